"""A small JSON file of values by key, for what can be measured or asked for again."""

from pathlib import Path
from typing import Any, Generic, Literal, TypeVar

from pydantic import ValidationError, create_model

from surtitle.storage.files import write_atomically

T = TypeVar("T")


class JsonTable(Generic[T]):
    """The file holds its version, and the table under `name`. One that is damaged or newer counts as empty."""

    def __init__(self, path: Path, name: str, kind: type[T]) -> None:
        fields: dict[str, Any] = {"version": (Literal[1], 1), name: (dict[str, kind], {})}  # type: ignore[valid-type]
        self._path, self._name, self._file = path, name, create_model("File", **fields)

    def all(self) -> dict[str, T]:
        try:
            return dict(getattr(self._file.model_validate_json(self._path.read_bytes()), self._name))
        except (OSError, ValidationError):
            return {}

    def keep(self, key: str, value: T) -> None:
        content = self._file.model_validate({self._name: self.all() | {key: value}})
        write_atomically(self._path, content.model_dump_json().encode())
