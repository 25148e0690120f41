"""Opens the models that RapidOCR's wheel carries."""

from importlib.metadata import distribution
from typing import Any

import numpy as np

from surtitle.api import Pixels
from surtitle_plugins.onnx_runtime import open_session


def open_model(name: str, threads: int) -> Any:
    path = distribution("rapidocr").locate_file(f"rapidocr/models/{name}.onnx")
    return open_session(str(path), threads)


def run_model(model: Any, image: Pixels) -> Pixels:
    scaled = image.transpose(2, 0, 1)[np.newaxis].astype(np.float32, order="C") / 127.5 - 1
    return np.asarray(model.run(None, {"x": scaled})[0][0])
