"""Starts ONNX Runtime in the one way that all plugins share."""

import os
from collections.abc import Mapping
from typing import Any

from numpy.typing import NDArray


def open_session(
    model: str | bytes,
    threads: int,
    weights: Mapping[str, NDArray[Any]] | None = None,
    frugal: bool = False,
    keeps_memory: bool = True,
) -> Any:
    """Takes a file's path or its content, and any weights that it leaves out, which are copied.

    A frugal session is run as it is written, and leaves a core to others while it waits.
    One that keeps its memory between runs is spared the page faults, but holds what its largest run needed.
    """
    # ONNX Runtime reports to Microsoft unless this is set before it loads.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = 3
    # Plans are kept for each input shape, and no two texts have the same.
    options.enable_mem_pattern = False
    options.enable_cpu_mem_arena = keeps_memory
    # Another engine needs the cores as soon as a run ends.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    values = [onnxruntime.OrtValue.ortvalue_from_numpy(each) for each in (weights or {}).values()]
    if weights:
        options.add_external_initializers(list(weights), values)
    if frugal:
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        options.add_session_config_entry("session.use_device_allocator_for_initializers", "1")
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
