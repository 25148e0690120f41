"""Builds the prompt for a piece of text."""

from dataclasses import dataclass

from surtitle.api import Language, Prompt
from surtitle.models.families import Family
from surtitle.translation.context import Turn

REVISION = 2
"""Part of the memory's key. Raise it when what the earlier prompts or checks let through must not be reused."""

_CHINESE = ("zh", "zh-Hant", "yue")


@dataclass(frozen=True)
class Extras:
    """What a prompt may carry beside the text, in the order in which they claim the main template."""

    notes: str = ""
    terms: tuple[tuple[str, str], ...] = ()
    marks: bool = False
    style: str = ""
    turns: tuple[Turn, ...] = ()


PLAIN = Extras()


def build_prompt(family: Family, text: str, source: Language, target: Language, extras: Extras = PLAIN) -> Prompt:
    wanted = [purpose for purpose, value in vars(extras).items() if value and family.has_prompt_for(purpose)]
    preferred = "zh" if source.code in _CHINESE or target.code in _CHINESE else "en"

    def merit(written_in: str) -> tuple[int, bool]:
        return sum(purpose in family.prompts[written_in] for purpose in wanted), written_in == preferred

    written_in = max(family.prompts, key=merit)
    templates = family.prompts[written_in]
    main = next((purpose for purpose in wanted if purpose in templates), "plain")
    blocks = "".join(templates.get(f"with_{purpose}", "") for purpose in wanted if purpose != main)
    before, _, after = (blocks + templates[main]).partition("{text}")
    terms = (templates.get("term", "").format(source_term=one, target_term=other) for one, other in extras.terms)
    name = family.name_of(target, written_in)
    opening = before.format(
        source=source.code, target=name, notes=extras.notes, terms="\n".join(terms), style=extras.style
    )
    # A bare text as a turn would be obeyed, if it reads like a request.
    asked = ((build_prompt(family, earlier, source, target), answer) for earlier, answer in extras.turns)
    turns = tuple((each.instruction + each.text, answer) for each, answer in asked) if family.takes_turns else ()
    if "terms" in wanted:  # No other job will have this opening.
        return Prompt("", opening + text + after, turns)
    return Prompt(opening, text + after, turns)
