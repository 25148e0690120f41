from hypothesis import given
from hypothesis import strategies as st

from surtitle.translation.mark_repair import repair_marks, without_broken_pairs
from surtitle.translation.marks import MARK, Kind, find_marks

WORDS = st.sampled_from(["house", "green tree", "`code`", "{name}", "%s", "word[1]", "<br/>", "www.example.org"])
WRAPPERS = st.sampled_from(["<b>{}</b>", "<a href='x'>{}</a>", "<g1>{}</g1>", "<i>{}</i>"])
MARKED = st.recursive(
    WORDS,
    lambda inner: st.builds(str.format, WRAPPERS, inner) | st.lists(inner, min_size=2).map(" ".join),
    max_leaves=6,
)


@given(MARKED | st.text("ab *[]()<>/`{}%1", max_size=30).map(lambda text: " ".join(text.split())))
def test_marks_come_back_as_they_were_written(text):
    marked = find_marks(text)
    assert marked.spelled(marked.text) == text


@given(MARKED, st.data())
def test_whatever_the_model_does_only_emphasis_is_lost(text, data):
    marked = find_marks(text)
    parts = data.draw(st.permutations([*MARK.findall(marked.text), " Haus ", " Baum "]))
    answer = "Das " + "".join(part for part in parts if data.draw(st.booleans()))
    mended, findings = repair_marks(without_broken_pairs(answer, marked.text, marked), marked.text, marked, {})
    lost = [mark for key, mark in marked.marks.items() if key not in mended]
    assert all(mark.kind is Kind.EMPHASIS for mark in lost)
    assert len(lost) == 2 * sum("was lost" in finding.message for finding in findings)
    opened = []
    for key in MARK.findall(mended):
        if marked.marks[key].closer:
            opened.append(marked.marks[key].closer)
        elif key in opened:
            assert opened.pop() == key
    assert opened == []


def test_a_lost_address_is_not_put_back_inside_a_figure():
    marked = find_marks("For 4,300,000 https://example.com/x pay the whole sum")
    mended, _ = repair_marks("Zahlen Sie 4.300.000 ganz", marked.text, marked, {})
    assert "4.300.000" in marked.spelled(mended)


def test_a_roman_note_is_a_mark_as_a_numbered_one_is():
    assert find_marks("the rules[iii] and data[v].").text == find_marks("the rules[3] and data[5].").text
    assert not find_marks("[x] he said [i]t was [ill] luck").marks
