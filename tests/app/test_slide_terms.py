"""Which of a slide's words the recogniser is told of."""

from contextlib import closing

import pytest

from surtitle.api import Box
from surtitle.app.captions import spoken_terms
from surtitle.app.services import Services
from surtitle.app.slide_terms import SlideText
from surtitle.layout.runs import Style
from surtitle.layout.text import Line, Word
from surtitle.models.languages import LANGUAGES
from surtitle.translation.glossary.terms import Term

BOX = Box(0, 0, 10, 10)


def slide(*texts, language="en"):
    lines = (
        Line(text, BOX, None, 10, 10, (0, 0, 0), words=tuple(Word(each, BOX, Style()) for each in spaced(text)))
        for text in texts
    )
    return SlideText(tuple(lines), LANGUAGES[language])


def spaced(text):
    *first, last = text.split()
    return [*(f"{word} " for word in first), last]


def test_names_acronyms_and_rare_words_are_taken():
    shown = slide(
        "QUARTERLY RESULTS",
        "Maria Kowalczyk",
        "We moved (Kubernetes) to PostgreSQL, and EBITDA grew.",
        "Trials of semaglutide",
    )
    assert shown.terms("en") == ["Maria Kowalczyk", "Kubernetes", "PostgreSQL", "EBITDA", "semaglutide"]


@pytest.mark.parametrize(
    "text",
    [
        "The Next Steps For Our Team",
        "THANK YOU",
        "revenne custorner Incorne rnarket",
        "thehouse ofthe",
        "l0gin xkcdqrst |||",
        "www.acmecorp.example anna@acmecorp.example load_config(path)",
    ],
)
def test_common_words_misreadings_and_code_are_not(text):
    assert slide(text).terms("en") == []


def test_a_slide_in_another_language_gives_only_what_any_language_would_say():
    assert slide("Die Quartalsumsatzplanung mit SAP4 und OpenShift", language="de").terms("en") == ["SAP4", "OpenShift"]
    assert slide("Wyniki kwartalne OpenShift", language="pl").terms("pl") == ["OpenShift"]
    assert slide("我们使用Kubernetes部署服务", language="zh").terms("zh") == ["Kubernetes"]


def test_the_glossary_comes_first_and_the_terms_follow_the_slide():
    shown = [slide("Kubernetes at Zeta 39")]
    with closing(Services(print)) as services:
        services.extra_terms = [Term("Blue Harbour", ""), Term("kubernetes", "")]
        terms = spoken_terms(services, lambda: shown[-1])
        services.extra_terms = [Term(f"Zeta {number}", "") for number in range(10, 40)]
        crowded = spoken_terms(services, lambda: shown[-1])("en")
    assert len(crowded) == 30 and crowded[0] == "Zeta 39" and "Kubernetes" not in crowded
    assert terms("en") == ("kubernetes", "Blue Harbour")
    shown.append(slide("Now PostgreSQL"))
    assert terms("en") == ("Blue Harbour", "kubernetes", "PostgreSQL")
    shown.append(None)
    assert terms("en") == ("Blue Harbour", "kubernetes")
