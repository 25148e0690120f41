"""What each model's self-test found on this machine. It can always be run again."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from surtitle.storage.files import write_atomically


class DeviceTimes(BaseModel, frozen=True):
    """Seconds for the same work on an integrated GPU and on the CPU."""

    gpu_name: str
    gpu: float
    cpu: float


class SelfTestResult(BaseModel, frozen=True):
    forms: dict[str, bool]
    """Whether each form of prompt came through."""
    times: DeviceTimes | None = None

    @property
    def failed_forms(self) -> frozenset[str]:
        return frozenset(form for form, came_through in self.forms.items() if not came_through)

    @property
    def prefers_cpu(self) -> bool:
        return bool(self.times and self.times.cpu < self.times.gpu)


class _File(BaseModel):
    version: Literal[1] = 1
    models: dict[str, SelfTestResult] = {}


class SelfTestResults:
    """By the model's fingerprint."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def all(self) -> dict[str, SelfTestResult]:
        try:
            return _File.model_validate_json(self._path.read_bytes()).models
        except (OSError, ValidationError):
            return {}

    def keep(self, fingerprint: str, result: SelfTestResult) -> None:
        write_atomically(self._path, _File(models=self.all() | {fingerprint: result}).model_dump_json().encode())
