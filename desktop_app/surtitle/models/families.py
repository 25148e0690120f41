"""Model families: which languages each knows and how it is prompted."""

import re
import tomllib
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from typing import Any

from surtitle.api import Language, listed_with_and, msg
from surtitle.models.languages import CORE_CODES, LANGUAGES
from surtitle_resources import FOLDER


@dataclass(frozen=True)
class Family:
    id: str
    languages: str
    prompts: dict[str, dict[str, str]]
    """Templates by the language that they are written in, then by purpose."""
    architecture: str | None = None
    name_pattern: str = ""
    pairs: list[list[str]] = field(default_factory=list)
    """The only pairs that the family translates; empty where any two of its languages pair."""
    stop_tokens: list[str] = field(default_factory=list)
    repetition_penalty: float = 1.0
    by_sentence: bool = False
    alphabet: str = ""
    """The inside of a character class; empty where the model can write anything."""
    missing_letters: dict[str, dict[str, str]] = field(default_factory=dict)
    """By target and letter: a pattern of the places where the unknown token, written _, stands for that letter."""
    takes_turns: bool = False
    placeholders: tuple[str, ...] = ("X", "QZ")
    """How they begin, best first. Models copy codes such as X1, and leave the sentence around them intact."""
    labels: dict[str, str] = field(default_factory=dict)
    """By code, for the languages that it writes in another script than most of their readers use."""
    marks_targets: list[str] = field(default_factory=list)
    """The only targets that its prompt for marks is published for; empty for all."""
    names_by_code: bool = False
    language_names: dict[str, dict[str, str]] = field(default_factory=dict)

    def writes(self, target: Language) -> bool:
        if self.pairs:
            return any(target.code == pair[1] for pair in self.pairs)
        return self._knows(target)

    def translates(self, source: Language, target: Language) -> bool:
        if self.pairs:
            return [source.code, target.code] in self.pairs
        return self._knows(source) and self._knows(target)

    @property
    def coverage(self) -> str:
        """For example, 'English to German, French and Romanian'."""
        if not self.pairs:
            return msg("{n} language(s)", sum(map(self._knows, LANGUAGES.values())))
        sides = (dict.fromkeys(LANGUAGES[code].name for code in side) for side in zip(*self.pairs, strict=True))
        return msg("{source} to {target}", *map(listed_with_and, sides))

    def has_prompt_for(self, purpose: str) -> bool:
        return any(purpose in each or f"with_{purpose}" in each for each in self.prompts.values())

    def takes_marks(self, target: Language) -> bool:
        return self.has_prompt_for("marks") and (not self.marks_targets or target.code in self.marks_targets)

    def without(self, forms: Collection[str]) -> "Family":
        """A form is a prompt's purpose, "turns", or a placeholder's prefix. The plain prompt always stays."""
        if not (forms := set(forms) - {"plain"}):
            return self
        prompts = {
            written_in: {purpose: text for purpose, text in each.items() if purpose.removeprefix("with_") not in forms}
            for written_in, each in self.prompts.items()
        }
        placeholders = tuple(each for each in self.placeholders if each not in forms)
        return replace(
            self, prompts=prompts, takes_turns=self.takes_turns and "turns" not in forms, placeholders=placeholders
        )

    def label_of(self, target: Language) -> str:
        return msg(self.labels.get(target.code, target.name))

    def name_of(self, language: Language, written_in: str) -> str:
        usual = language.chinese_name if written_in == "zh" else language.name
        own_names = self.language_names.get(written_in, {})
        return own_names.get(language.code, language.code if self.names_by_code else usual)

    def _knows(self, language: Language) -> bool:
        return self.languages == "all" or language.code in CORE_CODES


def _load() -> dict[str, Family]:
    tables: dict[str, dict[str, Any]] = tomllib.loads((FOLDER / "families.toml").read_text("utf-8"))
    return {name: Family(id=name, **(tables.get(table.pop("like", ""), {}) | table)) for name, table in tables.items()}


FAMILIES = _load()


def family_for(architecture: str, name: str) -> Family:
    return next(
        family
        for family in FAMILIES.values()
        if family.architecture in (None, architecture) and re.search(family.name_pattern, name, re.IGNORECASE)
    )
