"""One glossary entry."""

import unicodedata
from dataclasses import dataclass, replace

import regex

from surtitle.api import Language, SurtitleError, msg

LONGEST_TERM = 500


@dataclass(frozen=True)
class Term:
    source: str
    target: str
    source_language: str = ""
    """A code; empty for any language."""
    target_language: str = ""
    part_of_speech: str = ""
    domain: str = ""
    pattern: str = ""
    """A regular expression that is matched in place of the source."""
    match_case: bool = False
    do_not_translate: bool = False
    enabled: bool = True

    @property
    def case_matters(self) -> bool:
        """IT and WHO are not "it" and "who"."""
        return self.match_case or (self.source.isupper() and not self.pattern)

    @property
    def identity(self) -> tuple[str, str, str]:
        """Two terms that share it claim the same words."""
        words = self.pattern or (self.source if self.case_matters else self.source.lower())
        return words, self.source_language, self.target_language

    def applies_to(self, source: Language, target: Language) -> bool:
        return self.source_language in ("", source.code) and self.target_language in ("", target.code)

    def checked(self) -> "Term":
        """Tidies the term, or says what is wrong with it."""
        source, target = (" ".join(unicodedata.normalize("NFC", each).split()) for each in (self.source, self.target))
        source = source or self.pattern
        if not source:
            raise SurtitleError("The source is empty.")
        if not (target or self.do_not_translate):
            raise SurtitleError("“{source}” has no translation.", source)
        if max(map(len, (source, target, self.pattern))) > LONGEST_TERM:
            raise SurtitleError("A term is longer than {limit} characters.", LONGEST_TERM)
        if self.pattern:
            # The engine unrolls counted repeats, so nested large ones would take all the memory.
            counts = [int(count) for count in regex.findall(r"\{(\d+)", self.pattern)]
            try:
                if sum(max(1, count).bit_length() - 1 for count in counts) > 16:
                    raise regex.error(msg("its repeat counts are too large"))
                regex.compile(self.pattern)
            except (regex.error, RecursionError) as error:
                raise SurtitleError(
                    "“{pattern}” is not a usable regular expression: {cause}.", self.pattern, error
                ) from error
        return replace(self, source=source, target=source if self.do_not_translate else target)
