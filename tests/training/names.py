"""Writes the lists of people's names. It needs `pip install faker`.

Usage: python -m tests.training.names DATA_FOLDER
"""

import importlib
import pkgutil
import sys
from pathlib import Path

import regex
from faker.providers import person

from surtitle_resources import FOLDER

CREDIT = "# From Faker (github.com/joke2k/faker), Copyright (c) 2012 Daniele Faraglia, under the MIT licence."
_LOCALES = regex.compile(
    r"(en_(US|GB|IN|NZ|IE|PK)|de_DE|fr_FR|es_(ES|MX)|it_IT|nl_NL|pt_BR|pl_PL|sv_SE|tr_TR|ja_JP|zh_CN)"
)


def names(*attributes):
    for module in pkgutil.iter_modules(person.__path__):
        if _LOCALES.fullmatch(module.name):
            provider = importlib.import_module(f"{person.__name__}.{module.name}").Provider
            yield from (name for attribute in attributes for name in _listed(getattr(provider, attribute, ())))


def _listed(values):
    return [each for each in values if regex.fullmatch(r"\p{Lu}[\p{Ll}&&\p{Latin}]{2,}", each, regex.V1)]


def main(data):
    texts = " ".join(Path(data, f"text/{code}.txt").read_text() for code in ("en", "de", "fr", "es"))
    words = {each.title() for each in regex.findall(r"\b\p{Ll}+", texts)}
    given = names("first_names_female", "first_names_male", "first_romanized_names")
    family = names("last_names", "last_romanized_names")
    for kind, found in ("given", given), ("family", family):
        listed = "\n".join(sorted(set(found) - words))
        (FOLDER / "reading" / f"{kind}_names.txt").write_text(f"{CREDIT}\n{listed}\n", "utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
