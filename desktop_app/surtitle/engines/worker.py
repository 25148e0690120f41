"""A supervised child process, for native code that may crash or hang.

It is a fresh interpreter that never imports the parent's `__main__`, and it ends when its parent does.
"""

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from queue import Empty, SimpleQueue
from typing import IO, Any

from surtitle.engines.worker_main import BUNDLE_FLAG, OPENING, Ended, read_messages, write_message
from surtitle.engines.worker_stderr import StderrRecord
from surtitle.storage.log import log_error, log_event

_SECONDS_TO_EXIT = 1


class Worker:
    """One thread calls `start`, `receive` and `close`. Any may call `send` and `interrupt`.

    The child calls `serve`, a function or its "module:name", with a `Parent` and the arguments.
    With `on_fallback`, a child that cannot start with the GPU is started without it, and the cause is passed on.
    Give `public_start` only where the child knows no text and no key until it is sent something: what it writes to
    stderr until then goes into the log.
    """

    def __init__(
        self,
        serve: Callable[..., None] | str,
        *arguments: object,
        use_gpu: bool = False,
        on_fallback: Callable[[Ended], None] | None = None,
        public_start: bool = False,
    ) -> None:
        self.interrupted = False
        self._serve = serve if isinstance(serve, str) else f"{serve.__module__}:{serve.__qualname__}"
        self._arguments = arguments
        self._use_gpu = use_gpu
        self._on_fallback = on_fallback
        self._public_start = public_start
        self._gpu_failure: Ended | None = None
        self._child: _Child | None = None
        self._lock = threading.Lock()

    @property
    def is_running(self) -> bool:
        return self._child is not None

    def start(self, seconds: float | None) -> Any:
        """Returns the child's first message, as `receive` does. It may be started again after it has ended."""
        with self._lock:
            try:
                if not self.interrupted:
                    child = _Child(self._use_gpu, self._public_start)
                    child.write((self._serve, self._arguments, self._use_gpu))
                    self._child = child  # Only now may another thread send.
            except OSError as error:  # Out of memory or processes, which is told as a crash.
                log_error(error)
        first = self.receive(seconds)
        if isinstance(first, Ended):
            return self.start(seconds) if self.leave_gpu(first) else first
        if self._gpu_failure and self._on_fallback:
            failure, self._gpu_failure = self._gpu_failure, None
            self._on_fallback(failure)
        return first

    def leave_gpu(self, failure: Ended) -> bool:
        """Whether the next start will differ, by being on the CPU."""
        if self.interrupted or not (self._use_gpu and self._on_fallback):
            return False
        log_event(f"{self._serve} falls back from the GPU")
        self._use_gpu, self._gpu_failure = False, failure
        return True

    def send(self, message: object) -> None:
        if child := self._child:
            child.stderr.private = True
            child.write(message)

    def receive(self, seconds: float | None) -> Any:
        """`Ended` if the child has raised, died or said nothing in time."""
        if not (child := self._child):
            return Ended()
        try:
            content = child.messages.get(timeout=seconds)
        except Empty:
            log_event(f"{self._serve} said nothing for {seconds} s")
            self.close()
            return Ended()
        message = Ended() if content is None else pickle.loads(content)
        if isinstance(message, Ended):
            self.close(_SECONDS_TO_EXIT if content is None else 0)
            if not self.interrupted:
                log_event(f"{self._serve} failed" if content else f"{self._serve} died, status {child.process.poll()}")
        return message

    def interrupt(self) -> None:
        """Wakes the thread that is receiving. No child starts after it."""
        with self._lock:
            self.interrupted = True
            if self._child:
                self._child.process.kill()

    def close(self, seconds: float = 0) -> None:
        """The child has that long to end by itself."""
        with self._lock:
            child, self._child = self._child, None
        if child:
            child.close(seconds)
            if lines := child.stderr.lines():
                log_event("\n".join([f"{self._serve} [{child.process.pid}] wrote", *lines]))


def ask_once(
    serve: Callable[..., None], *arguments: object, seconds: float, use_gpu: bool = False, public_start: bool = False
) -> Any:
    """The first message of a worker that is not needed after it."""
    with closing(Worker(serve, *arguments, use_gpu=use_gpu, public_start=public_start)) as worker:
        return worker.start(seconds)


class _Child:
    """Threads always drain its pipes, so neither side can block the other. Windows cannot wait on a pipe otherwise."""

    def __init__(self, use_gpu: bool, public_start: bool) -> None:
        code = "from surtitle.engines.worker_main import main; main()"
        self.process = subprocess.Popen(
            [sys.executable, BUNDLE_FLAG] if getattr(sys, "frozen", False) else [sys.executable, "-P", "-c", code],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            env=_environment(use_gpu),
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        self.messages: SimpleQueue[bytes | None] = SimpleQueue()
        """None after the last."""
        self.stderr = StderrRecord(private=not public_start)
        self._writing = threading.Lock()
        self._readers = [
            threading.Thread(target=read, args=(pipe,), name="worker", daemon=True)
            for read, pipe in ((self._read, self.process.stdout), (self.stderr.read, self.process.stderr))
        ]
        for reader in self._readers:
            reader.start()

    def write(self, message: object) -> None:
        assert self.process.stdin
        with self._writing:
            write_message(self.process.stdin, message)

    def close(self, seconds: float) -> None:
        assert self.process.stdin
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(seconds)
        self.process.kill()
        self.process.wait()
        with self._writing, suppress(OSError):
            self.process.stdin.close()
        for reader in self._readers:
            if reader is not threading.current_thread():  # A finaliser may run on any thread.
                reader.join(_SECONDS_TO_EXIT)  # A program that the child started may hold its stderr.

    def _read(self, pipe: IO[bytes]) -> None:
        with pipe:
            if any(line.endswith(OPENING) for line in pipe):
                for content in read_messages(pipe):
                    self.messages.put(content)
        self.messages.put(None)


def _environment(use_gpu: bool) -> dict[str, str]:
    # While another thread imports OpenCV, that package's own folder is on sys.path, where it would hide `typing`.
    places = [each for each in map(str, sys.path.copy()) if not os.path.exists(f"{each}/__init__.py")]  # noqa: PTH110
    environment = os.environ | {
        "PYTHONPATH": os.pathsep.join(places),
        "GGML_NO_BACKTRACE": "1",  # Or a failed assertion attaches a debugger.
        "OPENBLAS_NUM_THREADS": "1",
    }
    # A broken driver can crash the process as soon as its devices are listed.
    return environment if use_gpu else environment | {"CUDA_VISIBLE_DEVICES": "-1", "GGML_DISABLE_VULKAN": "1"}
