"""A thin layer over llama.cpp's model and context."""

import ctypes
import os
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

import llama_cpp as llama
import numpy as np
from numpy.typing import NDArray

from surtitle.api import EngineSetup, Fix, SurtitleError, msg
from surtitle_plugins.translators.llama.gpus import find_gpus, layers_that_fit, start_backends
from surtitle_plugins.translators.llama.header import read_header
from surtitle_plugins.translators.llama.kernels import kernel_for, new_multiplier
from surtitle_plugins.translators.llama.row_planner import RowPlanner

_LOG_ERROR = 4
_ABORTED = 2
_errors: list[str] = []


def _keep_first_error(level: int, text: bytes, _user_data: object) -> None:
    if level == _LOG_ERROR and not _errors:
        _errors.append(text.decode(errors="replace").split(": ", 1)[-1].strip())


_log_callback = llama.llama_log_callback(_keep_first_error)


def _cause() -> str:
    return _errors.pop() if _errors else msg("there may be too little memory")


class NativeModel:
    def __init__(self, setup: EngineSetup) -> None:
        llama.llama_log_set(_log_callback, None)
        start_backends(setup.use_gpu)
        params = llama.llama_model_default_params()
        params.n_gpu_layers = 0
        self.device = "CPU"
        if setup.use_gpu and (gpus := find_gpus()):
            layers = read_header(setup.model_path).layers
            params.n_gpu_layers = layers_that_fit(gpus, setup.model_path.stat().st_size, layers, setup.low_memory)
            name, share = gpus[0].name, params.n_gpu_layers
            split = msg("{name} ({share} of {total} layers)", name, share, layers + 1)
            self.device = name if share > layers else split if share else "CPU"
        if not params.n_gpu_layers:
            self._no_devices = (ctypes.c_void_p * 1)()
            params.devices = ctypes.addressof(self._no_devices)
        self.kernel = None if params.n_gpu_layers else kernel_for(setup.model_path)
        # llama.cpp's kernels are faster on repacked weights, a private copy; mapping them too would hold them twice.
        # A build with AMX repacks for that instead, and may crash on it (see `installer/lean_build.cmake`).
        has_amx = b"AMX_INT8 = 1" in llama.llama_print_system_info()
        params.use_extra_bufts = not (self.kernel or setup.low_memory or has_amx)
        params.load_mode = llama.LLAMA_LOAD_MODE_MMAP if setup.low_memory else llama.LLAMA_LOAD_MODE_NONE
        self.handle = llama.llama_model_load_from_file(os.fsencode(setup.model_path), params)
        if not self.handle:
            raise SurtitleError("Cannot load {name}: {cause}.", setup.model_path.name, _cause(), Fix.CHOOSE_MODEL)
        self.vocab = llama.llama_model_get_vocab(self.handle)
        self.vocab_size: int = llama.llama_vocab_n_tokens(self.vocab)
        self.has_encoder: bool = llama.llama_model_has_encoder(self.handle)
        self.decoder_start = max(0, int(llama.llama_model_decoder_start_token(self.handle)))
        self.chat_template = (llama.llama_model_chat_template(self.handle, None) or b"").decode(errors="replace")
        # A recurrent state cannot be cut back to a shorter prefix.
        self.can_rewind = not (llama.llama_model_is_recurrent(self.handle) or llama.llama_model_is_hybrid(self.handle))


class AbortedError(Exception):
    """None of the step's rows is in the cache."""


class BatchRow(NamedTuple):
    """One token in a batch."""

    token: int
    position: int
    slot: int
    wants_logits: bool = False


class NativeContext:
    """One cache that all sequences ("slots") share. Not thread-safe."""

    def __init__(self, model: NativeModel, threads: int, cells: int, batch_size: int, slots: int) -> None:
        params = llama.llama_context_default_params()
        params.n_ctx = cells
        params.n_batch = params.n_ubatch = batch_size
        params.n_seq_max = slots + 1
        params.n_threads = params.n_threads_batch = threads
        params.kv_unified = True
        # T5 aborts with a unified cache and flash attention.
        if model.has_encoder:
            params.flash_attn_type = llama.LLAMA_FLASH_ATTN_TYPE_DISABLED
        if model.kernel:
            self._multiplier = multiplier = new_multiplier(model.kernel)
            params.cb_eval = ctypes.cast(multiplier.callback, llama.ggml_backend_sched_eval_callback)
            params.cb_eval_user_data = multiplier.user_data
        self._handle = llama.llama_init_from_model(model.handle, params)
        if not self._handle:
            raise SurtitleError("Cannot start the model: {cause}.", _cause(), Fix.CHOOSE_MODEL)
        self._model = model
        self.can_rewind = model.can_rewind
        self.planner = RowPlanner() if model.device == "CPU" else None
        """On a GPU, a few more rows cost nothing."""
        self._spare_slot = slots
        self._memory = llama.llama_get_memory(self._handle)
        self._batch_size = batch_size
        self._batch = llama.llama_batch_init(batch_size, 0, 1)

    def encode(self, rows: Sequence[BatchRow]) -> None:
        self._run(llama.llama_encode, rows)

    def decode(self, rows: Sequence[BatchRow]) -> None:
        padded = bool(self.planner and self.planner.pads(len(rows)) and not self._model.has_encoder)
        started = time.perf_counter()
        self._run(llama.llama_decode, [*rows, BatchRow(rows[0].token, 0, self._spare_slot)] if padded else rows)
        # A prompt's rows skip the output layer, so their time is no guide to the others'.
        if self.planner and all(row.wants_logits for row in rows):
            self.planner.note_step(len(rows) + padded, time.perf_counter() - started)
        if padded:
            self.forget(self._spare_slot)

    @contextmanager
    def aborting(self, when: Callable[[], bool]) -> Iterator[None]:
        """A step on the CPU asks after each of its operations, and raises AbortedError."""
        callback = llama.ggml_abort_callback(lambda _: when())
        llama.llama_set_abort_callback(self._handle, callback, None)
        try:
            yield
        finally:
            llama.llama_set_abort_callback(self._handle, llama.ggml_abort_callback(), None)

    def logits(self, row: int) -> NDArray[np.float32]:
        """A view that lasts until the next decode."""
        return np.ctypeslib.as_array(llama.llama_get_logits_ith(self._handle, row), (self._model.vocab_size,))

    def share(self, source_slot: int, slot: int, length: int) -> None:
        llama.llama_memory_seq_cp(self._memory, source_slot, slot, 0, length)

    def forget(self, slot: int, start: int = 0) -> None:
        llama.llama_memory_seq_rm(self._memory, slot, start, -1)

    def _run(self, step: Callable[..., int], rows: Sequence[BatchRow]) -> None:
        if len(rows) > self._batch_size:
            raise ValueError(f"{len(rows)} rows would overrun a batch of {self._batch_size}")
        batch = self._batch
        batch.n_tokens = len(rows)
        for index, row in enumerate(rows):
            batch.token[index] = row.token
            batch.pos[index] = row.position
            batch.n_seq_id[index] = 1
            batch.seq_id[index][0] = row.slot
            batch.logits[index] = row.wants_logits
        if (status := step(self._handle, batch)) == _ABORTED:
            _errors.clear()
            raise AbortedError
        if status != 0:
            raise SurtitleError("The model failed while translating: {cause}.", _cause())
