"""The user's choices that shape a translation."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from surtitle.translation.glossary.matching import Glossary


@dataclass(frozen=True)
class Preferences:
    glossary: Glossary = field(default_factory=Glossary)
    style: str = ""
    notes: str = ""
    use_context: bool = True
    use_memory: bool = True
    step_down: bool = True
    idle_seconds: float = float("inf")
    fixed_length: int | None = None
    """For measuring speed on models that write nonsense: the checks run, but cause no retry."""
    failed_forms: Mapping[str, frozenset[str]] = field(default_factory=dict)
    """By a model's fingerprint: the forms of prompt that did not come through its self-test."""
