import pytest

from surtitle.translation.emphasis_search import counterpart
from surtitle.translation.marks import find_marks

PHRASES = {
    "rose": "Rose",
    "in the north and": "im Norden und",
    "rose in the north and": "stieg im Norden und",
    "fell": "fiel",
    "in the south.": "im Süden.",
    "fell in the south.": "fiel im Süden.",
}


def search(translation, number):
    marked = find_marks("Sales *rose* in the north and *fell* in the south.")
    steps = counterpart(translation, marked.text, *marked.pairs_in(marked.text)[number])
    with pytest.raises(StopIteration) as end:
        phrase = next(steps)
        while True:
            phrase = steps.send(PHRASES[phrase])
    return end.value.value


def test_a_word_is_told_by_what_it_adds_or_by_its_neighbours():
    assert [search("Der Umsatz stieg im Norden und sank im Süden.", each) for each in (0, 1)] == ["stieg", "sank"]


def test_many_words_between_the_neighbours_are_not_taken_for_one():
    assert search("Der Umsatz stieg im Norden und ging dann aber leider im Süden zurück.", 1) == "fiel"
