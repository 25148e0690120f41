"""What the log may keep of a child's standard error."""

import os
import re
from collections import deque
from contextlib import suppress
from typing import IO

_MOST_LINES, _LONGEST_LINE = 40, 500
_KNOWN_FAULTS = re.compile(
    rb"\b(?:ggml|llama)[a-z-]{0,20}\.(?:c|cpp|cu|m):\d{1,5}\b|GGML_ASSERT|CUDA error|CUBLAS_STATUS_ALLOC_FAILED|"
    rb"ErrorDeviceLost|ErrorOutOfDeviceMemory|out of memory|std::bad_alloc|terminate called|OMP: Error|double free"
)


class StderrRecord:
    """A child can quote only what it has been given, so its lines are kept whole until it becomes `private`.

    After that they are counted, and only the native libraries' fixed names for their faults are kept.
    """

    def __init__(self, private: bool) -> None:
        self.private = private
        self._kept: deque[bytes] = deque(maxlen=_MOST_LINES)
        self._withheld = 0

    def read(self, pipe: IO[bytes]) -> None:
        with pipe:
            while line := pipe.readline(_LONGEST_LINE):
                if os.environ.get("SURTITLE_DEBUG"):
                    with suppress(OSError):
                        os.write(2, line)
                self._withheld += self.private
                self._kept += _KNOWN_FAULTS.findall(line) if self.private else [line]

    def lines(self) -> list[str]:
        kept = [f"  stderr: {line.decode(errors='replace').rstrip()}" for line in self._kept.copy()]
        return kept + [f"  stderr_lines_withheld={self._withheld}"] * bool(self._withheld)
