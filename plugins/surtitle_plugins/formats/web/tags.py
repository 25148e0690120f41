"""Finds HTML's tags and attributes, with their positions, and knows what the elements are for."""

import html
from typing import NamedTuple

import regex

# Whatever is left open runs to the end of the text, as in a browser. That also keeps the search linear.
MARKUP = regex.compile(
    r"""<!--.*?(?:--!?>|\Z) | <!\[CDATA\[.*?(?:\]\]>|\Z) | <\?(?:php|=).*?(?:\?>|\Z) | <%.*?(?:%>|\Z)
      | <!(?i:doctype)[^\[>]*+(?:\[.*?(?:\]\s*>|\Z)|>?) | <[!?][^>]*+>?
      | <(?P<close>/?)(?P<name>[A-Za-z][^\s/>]*+)
        (?:[\s/]++
          | (?P<key>[^\s/>][^\s/>=]*+) (?:\s*+=\s*+)?+ (?P<value>(?<==\s*)(?:"[^"]*+"?|'[^']*+'?|[^\s>]*+)|)
        )*+>?""",
    regex.VERBOSE | regex.DOTALL,
)


def _names(names: str) -> frozenset[str]:
    return frozenset(names.split())


VOID = _names("area base basefont br col embed frame hr img input keygen link meta param source track wbr")
RAW = _names("script style textarea title xmp")
KEPT = RAW - {"title"} | _names("code kbd math pre rp rt rtc samp svg tt var")
UNSEEN = _names("rp rt rtc script style svg textarea")
"""What they hold takes no word's place in a sentence."""
INSETS = _names("audio button canvas datalist iframe label meta noscript object optgroup option select template video")
"""Their words stand apart, but the paragraph around them stays open."""
BLOCKS = INSETS | _names(
    """address article aside blockquote body caption center colgroup dd details dialog dir div dl dt fieldset figcaption
    figure footer form frameset h1 h2 h3 h4 h5 h6 head header hgroup hr html legend li main menu nav noframes ol p pre
    section summary table tbody td tfoot th thead title tr ul xmp"""
)
RUBY = _names("rb rbc rp rt rtc ruby")
EMPHASIS = _names("b big cite dfn em font i mark small span strong u")
LOOKS = _names("class color face size style")
_CELLS, _HEADINGS = _names("td th"), _names("h1 h2 h3 h4 h5 h6")
IMPLIED_ENDS = {
    "a": (_names("a"), BLOCKS),
    "body": (_names("head"), _names("")),
    "li": (_names("li"), _names("dir menu ol ul table")),
    "option": (_names("option"), _names("select")),
    "optgroup": (_names("optgroup"), _names("select")),
    "tr": (_names("tr"), _names("table")),
    **dict.fromkeys(("dd", "dt"), (_names("dd dt"), _names("dl"))),
    **dict.fromkeys(("rp", "rt"), (_names("rp rt"), _names("rtc ruby"))),
    **dict.fromkeys(("rb", "rtc"), (_names("rp rt rtc"), _names("ruby"))),
    **dict.fromkeys(("tbody", "tfoot"), (_names("tbody thead"), _names("table"))),
    **dict.fromkeys(_CELLS, (_CELLS, _names("table tr"))),
    **dict.fromkeys(_HEADINGS, (_HEADINGS, BLOCKS)),
}
"""For a start tag: the open elements that it ends, and those past which it does not look."""

_PROSE = _names("abbr alt aria-description aria-label aria-placeholder label placeholder summary title")
_PROSE_META = regex.compile(r"(?i)(?:\w+[:.])*(?:description|keywords|title|alt)")


class Attribute(NamedTuple):
    start: int
    end: int
    """These take in its quotes."""
    value: str
    quote: str


def attributes_of(tag: regex.Match[str], offset: int) -> dict[str, Attribute]:
    attributes: dict[str, Attribute] = {}
    for key, raw, (start, end) in zip(tag.captures("key"), tag.captures("value"), tag.spans("value"), strict=True):
        quote = raw[:1] if raw.startswith(("'", '"')) else ""
        if raw:
            value = html.unescape(raw.strip(quote))
            attributes.setdefault(key.lower(), Attribute(offset + start, offset + end, value, quote or '"'))
    return attributes


def value_of(attributes: dict[str, Attribute], key: str) -> str:
    return attributes[key].value.lower() if key in attributes else ""


def prose_keys(name: str, attributes: dict[str, Attribute]) -> frozenset[str]:
    if name == "meta":
        described = _PROSE_META.fullmatch(value_of(attributes, "name") or value_of(attributes, "property"))
        return _names("content" if described else "")
    if name == "input" and value_of(attributes, "type") in ("button", "reset", "submit"):
        return _PROSE | {"value"}
    return _names("") if name == "link" else _PROSE
