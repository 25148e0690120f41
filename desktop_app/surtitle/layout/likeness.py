"""Whether what OCR has read is a known text. It forgives slips of the eye, and never counts edits."""

import unicodedata
from collections import defaultdict
from itertools import pairwise

import regex

LIST_MARKER = regex.compile(
    r"""[•●○◦▪▫■□◆◇►▶▸➢➤‣✓✔√☑★※·・∙①-⑳]\s* | [-–—*>→]\s+
      | \(?\d{1,2}[.)]\s*(?=\p{L}{2}|[AI]\ ) | \(?[a-z][.)]\s+(?=\p{L}{2}) | \d{1,2}[、．](?=\p{L})""",
    regex.VERBOSE,
)
TAKEN = "\0"
"""Blanks out a place that has been given away."""
# Only Latin, Greek and Cyrillic accents: the marks of other scripts are letters in all but name.
_ACCENT = regex.compile(r"[\u0300-\u0337\u0339-\u036f]")
_NOT_A_LETTER = regex.compile(r"[^\p{L}\p{M}\p{N}|]|[\u0300-\u036f\ufe00-\ufe0f]")
_STROKED = str.maketrans("łøđıŁØĐ", "lodiLOD")
_LOOK_ALIKES = _STROKED | str.maketrans("ilıł|oø", "1111100") | {ord("m"): "rn"}
_SAME_SHAPE = str.maketrans("Il|OoCKPSUVWXZ", "11100ckpsuvwxz")
_APART = r"(?<![\p{{Latin}}\d]){}(?![\p{{Latin}}\d])"
_DASH = regex.compile(r"[\p{Pd}−]")
_SIGN = regex.compile(r"[\p{Sc}\p{Sm}%‰#&\u0338]")
# A minus, an accountant's bracket, or the point of ".5".
_SIGN_OF_A_NUMBER = regex.compile(r"[-(](?=[\s\p{Sc}.]*$)|(?<=\s)\.$")


def without_marker(text: str) -> str:
    """As OCR reports a line: a typed bullet or list number is not part of it."""
    text = text.strip()
    return text[marker.end() :] if (marker := LIST_MARKER.match(text)) else text


def skeleton(text: str) -> str:
    """Texts that read alike have the same skeleton, and that of two joined texts is their two joined.

    Prepared decks are indexed by it, so a change needs a migration.
    """
    return _NOT_A_LETTER.sub("", unicodedata.normalize("NFKD", text).casefold()).translate(_LOOK_ALIKES)


def reads_as(seen: str, known: str) -> bool:
    """A skeleton alone would take "fall" for "fail", 15 for 1.5, and -3 for 3."""
    if skeleton(seen) != skeleton(known):
        return False
    one, other = _Spelling(seen), _Spelling(known)
    breaks = sorted({0, len(other.letters), *other.gaps})
    return (
        one.accents <= other.accents
        and all(_same_word(one.letters[start:stop], other.letters[start:stop]) for start, stop in pairwise(breaks))
        and all(_same_gap(one, other, place) for place in {*one.gaps, *other.gaps})
    )


class _Spelling:
    """A text laid out along its skeleton, so that two can be compared place by place."""

    def __init__(self, text: str) -> None:
        self.letters = ""
        self.accents: set[tuple[int, str]] = set()
        self.gaps: dict[int, str] = defaultdict(str)
        """The spaces and punctuation before a letter."""
        for character in unicodedata.normalize("NFKD", _DASH.sub("-", text)):
            bones, plain = skeleton(character), character.translate(_STROKED)
            if bones:
                self.letters += plain if len(bones) == 1 else bones.upper() if character.isupper() else bones
            if _ACCENT.match(character) or plain != character:
                self.accents.add((len(self.letters), character.lower()))
            elif not bones:
                self.gaps[len(self.letters)] += character

    def has_digit(self, place: int) -> bool:
        return 0 <= place < len(self.letters) and self.letters[place].isdigit()


def _same_word(seen: str, known: str) -> bool:
    """A slide may set a word in capitals, and then it has other look-alikes."""
    shapes = (each.translate(_SAME_SHAPE) for each in (known, known.upper(), known.capitalize(), known.lower()))
    return seen.casefold() == known.casefold() or seen.translate(_SAME_SHAPE) in shapes


def _same_gap(seen: _Spelling, known: _Spelling, place: int) -> bool:
    one, other = seen.gaps.get(place, ""), known.gaps.get(place, "")

    def digit(offset: int) -> bool:
        return seen.has_digit(place + offset) or known.has_digit(place + offset)

    if digit(-1) and digit(0):
        thousands = digit(1) and digit(2) and not digit(3)
        return one.replace(" ", "") == other.replace(" ", "") and (thousands or bool(one) == bool(other))
    before = "" if place else " "
    if digit(0) and _SIGN_OF_A_NUMBER.findall(before + one) != _SIGN_OF_A_NUMBER.findall(before + other):
        return False
    # OCR loses apostrophes but does not invent them: "we'll" is not "well".
    invented = one in ("'", "’") and not other and 0 < place < len(known.letters)
    return not invented and _SIGN.findall(one) == _SIGN.findall(other)


def places_of(words: str, text: str) -> list[range]:
    """Where `text` repeats these words that OCR has read, however it spaces them. Failing that, what reads as them."""
    pattern = r"\s*".join(map(regex.escape, regex.findall(r"\w+|\S", words)))
    places = [range(*found.span()) for found in regex.finditer(_APART.format(pattern), text)]
    wanted = skeleton(words)
    # Very short words look like too many others.
    if places or len(wanted) < 3:
        return places
    owners = [index for index, letter in enumerate(text) for _ in skeleton(letter)]
    inner = [index for index, letter in enumerate(words) if skeleton(letter)]
    before, after = words[: inner[0]], words[inner[-1] + 1 :]
    for found in regex.finditer(regex.escape(wanted), "".join(map(skeleton, text))):
        start, stop = owners[found.start()], owners[found.end() - 1] + 1
        start -= len(before) * text.endswith(before, 0, start)
        stop += len(after) * text.startswith(after, stop)
        there = text[start:stop]
        apart = regex.match(_APART.format(regex.escape(there)), text, pos=start)
        if apart and TAKEN not in there and reads_as(words, there):
            places.append(range(start, stop))
    return places


def is_wording(text: str) -> bool:
    """Unlike a formula or most code, it could be words of any sentence, and loses nothing by being typed."""
    return not regex.search(r"[^\p{L}\p{M}\s\p{Pd}\p{Quotation_Mark}\p{Terminal_Punctuation}&®™()]|\w\(", text)
