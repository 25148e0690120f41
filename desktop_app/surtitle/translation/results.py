"""A finished translation's text, and what is known about how far to trust it."""

from dataclasses import dataclass
from enum import StrEnum

from surtitle.api.documents import Content

# With one of these, the text is not a translation with a flaw, but no translation.
_UNUSABLE = ("loop", "leak", "chatter", "cut-off")


class Severity(StrEnum):
    CRITICAL = "critical"
    MAJOR = "major"
    MINOR = "minor"


@dataclass(frozen=True)
class Finding:
    kind: str
    severity: Severity
    message: str
    source_words: str = ""
    words: str = ""
    """The words of the translation that it is about, if any."""


@dataclass(frozen=True)
class Candidate:
    text: str
    reason: str
    confidence: float | None


@dataclass(frozen=True)
class Result:
    text: str
    findings: tuple[Finding, ...] = ()
    confidences: tuple[tuple[str, float], ...] = ()
    """Each word that the model wrote, with the probability of its least likely token."""
    candidates: tuple[Candidate, ...] = ()
    """Where the glossary and the model disagree: the wording in use, then the other."""
    content: Content = ()
    """The text with its spans and anchors, if the segment had them."""

    def count(self, severity: Severity) -> int:
        return sum(finding.severity is severity for finding in self.findings)

    @property
    def faults(self) -> tuple[int, int]:
        """Less is better."""
        return self.count(Severity.CRITICAL), self.count(Severity.MAJOR)

    @property
    def unusable(self) -> Finding | None:
        """Why the model's text must not be shown, if so."""
        return next((each for each in self.findings if each.kind in _UNUSABLE), None)

    @property
    def confidence(self) -> float | None:
        return sum(each for _, each in self.confidences) / len(self.confidences) if self.confidences else None

    def as_json(self) -> dict[str, object]:
        """The keys that JSON output has beside the text."""
        findings = [vars(each) | {"span": span_of(each.words, self.text)} for each in self.findings]
        words = [{"word": word, "confidence": confidence} for word, confidence in self.confidences]
        return {"findings": findings, "words": words, "candidates": [vars(each) for each in self.candidates]}


def span_of(words: str, text: str) -> tuple[int, int] | None:
    start = text.find(words) if words else -1
    return (start, start + len(words)) if start >= 0 else None
