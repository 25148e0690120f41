"""Mozilla's Firefox Translations models. Each translates in one direction, and together they serve as one model."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from surtitle.api import Language
from surtitle.models.catalogue import CATALOGUE, QUICK, CatalogueModel, direction_id
from surtitle.models.families import FAMILIES
from surtitle.models.languages import ENGLISH, LANGUAGES
from surtitle.models.store import Model

FIREFOX = "firefox"


@dataclass(frozen=True, kw_only=True)
class Directions(Model):
    parts: tuple[Model, ...]

    @property
    def files(self) -> dict[str, Path]:
        return {f"{part.id}/{name}": path for part in self.parts for name, path in part.files.items()}


def as_one(parts: Sequence[Model]) -> Directions:
    """Whatever can be put into English can be put into each language that English can."""
    direct = [pair for part in parts for pair in part.family.pairs]
    sources, targets = (dict.fromkeys([ENGLISH.code, *side]) for side in zip(*direct, strict=True))
    pairs = [[source, target] for source in sources for target in targets if source != target]
    fingerprint = hashlib.sha256("\n".join(part.fingerprint for part in parts).encode()).hexdigest()
    family, folder = replace(FAMILIES[FIREFOX], pairs=pairs), parts[0].path.parent
    return Directions(FIREFOX, "Firefox Translations", family, folder, fingerprint, kind=QUICK, parts=tuple(parts))


def route(source: Language, target: Language) -> list[CatalogueModel]:
    """The one direction, or the two that pass through English. Empty if the catalogue lacks one."""
    legs = [leg for leg in ((source, ENGLISH), (ENGLISH, target)) if leg[0] != leg[1] and source != target]
    ids = [direction_id(FIREFOX, start.code, end.code) for start, end in legs]
    return [CATALOGUE[each] for each in ids] if CATALOGUE.keys() >= set(ids) else []


def route_named(spelling: str) -> list[CatalogueModel]:
    """For an id such as firefox-de-fr."""
    pairs = ((source, target) for source in LANGUAGES.values() for target in LANGUAGES.values())
    named = (pair for pair in pairs if direction_id(FIREFOX, pair[0].code, pair[1].code) == spelling.casefold())
    return next((route(*pair) for pair in named), [])
