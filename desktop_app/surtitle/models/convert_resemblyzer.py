"""Takes the tensors out of Resemblyzer's checkpoint, without PyTorch and without running its pickles.

The checkpoint is known by its hash, so this reads only as much of PyTorch's old format as that one file uses: five
pickles, of which the last lists the storages, and then each storage as a count and that many 32-bit floats.
"""

import math
import pickletools
from pathlib import Path
from typing import IO, Any

import numpy as np
from safetensors.numpy import save

_LITERALS = ("BINUNICODE", "BININT", "BININT1", "BININT2")


def convert_resemblyzer(checkpoint: Path, output: Path) -> None:
    with (checkpoint / "pretrained.pt").open("rb") as file:
        *_, state, keys = (_literals(file) for _ in range(5))
        storages = {key: np.frombuffer(file.read(4 * int.from_bytes(file.read(8), "little")), "<f4") for key in keys}
    tensors = {}
    for index, name in enumerate(state):
        if str(name).startswith(("lstm.", "linear.")):
            # After its name come its storage's key and size, its offset there, and its shape.
            storage = next(storages[each] for each in state[index:] if each in storages)
            _, offset, *sizes = (each for each in state[index:] if isinstance(each, int))
            shape = sizes[: 2 if "weight" in name else 1]
            tensors[name] = storage[offset : offset + math.prod(shape)].reshape(shape)
    (output / "model.safetensors").write_bytes(save(tensors))


def _literals(file: IO[bytes]) -> list[Any]:
    """The strings and whole numbers of the next pickle."""
    return [value for operation, value, _ in pickletools.genops(file) if operation.name in _LITERALS]
