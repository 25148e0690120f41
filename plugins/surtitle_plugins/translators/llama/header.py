"""What must be known of a model before it is loaded."""

import ctypes
import os
from pathlib import Path
from typing import NamedTuple

import llama_cpp as llama


class Header(NamedTuple):
    layers: int = 0
    experts: int = 0
    file_type: int = 0


def read_header(path: Path) -> Header:
    """A file that cannot be read gives zeros. Loading it then says why."""
    params = llama.llama_model_default_params()
    params.vocab_only = True
    if not (model := llama.llama_model_load_from_file(os.fsencode(path), params)):
        return Header()

    def value(key: bytes) -> bytes:
        buffer = ctypes.create_string_buffer(128)
        llama.llama_model_meta_val_str(model, key, buffer, len(buffer))
        return buffer.value

    architecture = value(b"general.architecture")
    numbers = [*map(value, (architecture + b".block_count", architecture + b".expert_count", b"general.file_type"))]
    llama.llama_model_free(model)
    return Header(*(int(each) if each.isdigit() else 0 for each in numbers))
