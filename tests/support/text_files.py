"""Opens text formats through their entry points, and stands in for a translator."""

from dataclasses import replace
from importlib.metadata import entry_points

from hypothesis import strategies as st

from surtitle.api.documents import Anchor, Source, Span, words_of
from surtitle.models.languages import find_language

_OPENERS = {point.name: point for point in entry_points(group="surtitle.formats")}
_SIGNS = (
    r"""<b> </b> <!-- {\an8} { } \N \ --> # | =1+1 @ + - " ' * ** _ ` [ ] ( ) ! &amp; & 1. ~~ $ : ; , > === x ü 字"""
)
hostile = (
    st.lists(st.sampled_from([*_SIGNS.split(), " ", " ", "word"]), min_size=1, max_size=30)
    .map("".join)
    .filter(str.strip)
)


def marked(content):
    return ("⟦", *content, "⟧")


def marks_of(content):
    """Each mark that must come back, with one word in it."""
    for part in content:
        if isinstance(part, Anchor):
            yield part
        elif isinstance(part, Span):
            yield replace(part, content=("x", *marks_of(part.content)))


class Sample:
    def __init__(self, folder, name, content, **options):
        self.path = folder / name
        self.path.write_bytes(content.encode() if isinstance(content, str) else content)
        self.document = _OPENERS[self.path.suffix[1:].lower()].load()(Source(self.path, **options))
        self.texts = [words_of(passage.content) for passage in self.document.passages]

    def written(self, translate=marked, to="de", bilingual=False):
        """`translate` is a function of a passage's content, or a list of translations."""
        if callable(translate):
            translate = [translate(passage.content) for passage in self.document.passages]
        output = self.path.with_stem("output")
        contents = [(each,) if isinstance(each, str) else each for each in translate]
        self.remarks = self.document.write(contents, find_language(to), bilingual, output)
        return output.read_bytes()

    def text(self, *arguments, **options):
        return self.written(*arguments, **options).decode("utf_8_sig")
