import re
from itertools import pairwise

from hypothesis import given, settings
from hypothesis import strategies as st

from surtitle_plugins.formats.splicing.tokens import Kind, Token, tokenise


@settings(derandomize=True, max_examples=100, deadline=None, database=None)
@given(st.text("ab字 \t\r\n*", min_size=1), st.integers(0, 50))
def test_tokens_cover_the_text_once_and_keep_its_markup(text, offset):
    markup = [Token(Kind.ATOM, offset + found.start(), offset + found.end()) for found in re.finditer(r"\*", text)]
    tokens = list(tokenise(text, offset, markup))
    assert (tokens[0].start, tokens[-1].end) == (offset, offset + len(text))
    assert all(before.end == after.start for before, after in pairwise(tokens))
    assert [token for token in tokens if token.kind is Kind.ATOM] == markup
    assert all(text[each.start - offset : each.end - offset] == each.words for each in tokens if each.kind is Kind.TEXT)
