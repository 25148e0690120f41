"""Holds what the reader found on a slide against what the deck's file says."""

from collections import Counter, defaultdict
from statistics import median

import numpy as np
import regex

from surtitle.layout.likeness import LIST_MARKER
from surtitle.models.languages import LANGUAGES
from surtitle.translation.segments import LanguagePair, segments_for

_SIZE_TOLERANCE = 0.08
_LETTERED = regex.compile(r"[A-Z]\.")


def glyphs_in(slide, box):
    """Their numbers."""
    x, y = slide.centres.T
    return np.flatnonzero((x >= box.x) & (x <= box.right) & (y >= box.y) & (y <= box.bottom)).tolist()


def letters_of(slide):
    """The numbers of the letters and digits, without those that number a list."""
    words = defaultdict(list)
    for number, glyph in enumerate(slide.glyphs):
        words[glyph.paragraph, glyph.word].append(number)
    letters, begun = set(), set()
    for (paragraph, _), numbers in words.items():
        text = "".join(slide.glyphs[each].text for each in numbers)
        marker = paragraph not in begun and (LIST_MARKER.match(f"{text} Text") or _LETTERED.fullmatch(text))
        letters |= {each for each in numbers[marker.end() if marker else 0 :] if slide.glyphs[each].text.isalnum()}
        begun.add(paragraph)
    return letters


def paragraph_verdicts(slide, blocks):
    """For each paragraph with words, its text and whether it was "whole", "split", "joined" or "unread"."""
    letters, paragraphs = letters_of(slide), defaultdict(set)
    for number in letters:
        paragraphs[slide.glyphs[number].paragraph].add(number)
    held = [letters.intersection(n for line in block.lines for n in glyphs_in(slide, line.box)) for block in blocks]
    for paragraph, own in paragraphs.items():
        text = "".join(slide.glyphs[each].text for each in sorted(own))
        if paragraph is not None and sum(map(str.isalpha, text)) >= 2:
            parts = [each for each in held if len(each & own) >= min(2, len(own))]
            found = own.intersection(set().union(*parts))
            if any(len(each - own) >= 2 for each in parts):
                yield text, "joined"
            else:
                yield text, "unread" if len(found) < 0.9 * len(own) else "split" if len(parts) > 1 else "whole"


def score(slide, blocks):
    """Counts, by the measure's name and whether it was right."""
    counts = Counter(("paragraph", verdict == "whole") for _, verdict in paragraph_verdicts(slide, blocks))
    letters, words = letters_of(slide), defaultdict(Counter)
    segments = segments_for([block.source for block in blocks], LanguagePair(None, LANGUAGES["pl"]))
    changed = set()
    for block, segment in zip(blocks, segments, strict=True):
        for line in block.lines:
            glyphs = [slide.glyphs[each] for each in glyphs_in(slide, line.box) if each in letters]
            if sizes := [each.size for each in glyphs if not each.is_maths]:
                counts["size", bool(abs(block.size / median(sizes) - 1) <= _SIZE_TOLERANCE)] += 1
            if not segment.left_alone:
                kept = {each for word in line.words if word.kept for each in glyphs_in(slide, word.box.padded(1))}
                changed |= set(glyphs_in(slide, line.box)) - kept
            for word in line.words:
                for number in letters.intersection(glyphs_in(slide, word.box)):
                    words[slide.glyphs[number].word][word.style.face, slide.glyphs[number]] += 1
    for (face, glyph), _ in (each.most_common(1)[0] for each in words.values()):
        if not glyph.is_maths:
            counts["weight", face.bold == glyph.face.bold] += 1
            counts["slant", face.italic == glyph.face.italic] += 1
            counts["font", (face.mono, face.serif) == (glyph.face.mono, glyph.is_serif and not glyph.face.mono)] += 1
    for number, glyph in enumerate(slide.glyphs):
        if glyph.face.mono or glyph.is_maths:
            counts["kept", number not in changed] += 1
    return counts
