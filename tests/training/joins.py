"""Grows the trees that join lines, on the decks that are not set aside. It needs `pip install scikit-learn`.

Usage: python -m tests.training.joins DATA_FOLDER
"""

import sys
from collections import Counter

import numpy as np

from surtitle.api import Box
from surtitle.layout.joining_model import DEPTH, WEIGHTS
from surtitle.layout.line_pairs import pairs_in
from surtitle.screen.reader import Ocr, SlideReader
from tests.slides.decks import slides_in
from tests.slides.scores import glyphs_in
from tests.training.made_up_pages import FRAME, PageMaker

MADE_UP_PAGES, MADE_UP_WEIGHT = 1400, 0.5
MOST_SLIDES_A_DECK = 45


def real_examples(slide, reader):
    pixels = slide.pixels
    lines = reader.read_lines(pixels, [Box.of_shape(pixels.shape)], [], lambda: None)
    owners = {}
    for line in lines:
        paragraphs = Counter(slide.glyphs[each].paragraph for each in glyphs_in(slide, line.box))
        owners[line] = paragraphs.most_common(1)[0][0] if paragraphs else None
    pairs = pairs_in([line for line in lines if not (line.vertical or line.turn)], len(pixels))
    for (above, line), evidence in zip(pairs.lines, pairs.evidence, strict=True):
        joined = owners[above] == owners[line]
        if None not in (owners[above], owners[line]) and not _misleads(above, line, joined):
            yield evidence, joined


def _misleads(above, line, joined):
    """Some authors press Enter in mid-sentence, and some type a whole listing or list as one paragraph."""
    if joined:
        return line.bulleted or all(word.kept for word in (*above.words, *line.words))
    in_step = abs(above.size / line.size - 1) < 0.1 and line.baseline - above.baseline < 1.5 * line.size
    goes_on = line.text[0].islower() and above.text[-1].isalpha() and " " in above.text
    return in_step and goes_on and not (line.bulleted or line.ruled_above or any(word.kept for word in line.words))


def made_up_examples(data):
    maker = PageMaker(data, 0)
    for _ in range(MADE_UP_PAGES):
        owners = maker.make()
        pairs = pairs_in(list(owners), FRAME.height)
        yield from ((row, owners[a] is owners[b]) for (a, b), row in zip(pairs.lines, pairs.evidence, strict=True))


def grown(real, made_up):
    from sklearn.ensemble import HistGradientBoostingClassifier

    evidence, joined = zip(*real, *made_up, strict=True)
    weights = [1] * len(real) + [MADE_UP_WEIGHT] * len(made_up)
    settings = {"max_iter": 300, "learning_rate": 0.07, "max_features": 0.12, "max_bins": 63}
    settings |= {"min_samples_leaf": 40, "l2_regularization": 10, "random_state": 0}
    return HistGradientBoostingClassifier(max_depth=DEPTH, early_stopping=False, **settings).fit(
        evidence, joined, weights
    )


def save(model):
    inner = 2**DEPTH - 1
    trees = [predictor.nodes for (predictor,) in model._predictors]
    columns, thresholds = np.zeros((len(trees), inner), np.uint8), np.zeros((len(trees), inner), np.float32)
    leaves = np.zeros((len(trees), inner + 1), np.float32)
    for number, nodes in enumerate(trees):
        heap = [nodes[0]]
        for place in range(inner):
            node = heap[place]
            columns[number, place], thresholds[number, place] = node["feature_idx"], node["num_threshold"]
            heap += [node, node] if node["is_leaf"] else [nodes[node["left"]], nodes[node["right"]]]
        leaves[number] = [node["value"] for node in heap[inner:]]
    leaves[0] += model._baseline_prediction.item()
    np.savez_compressed(WEIGHTS, columns=columns, thresholds=thresholds, leaves=leaves)


def main(data):
    reader = SlideReader(Ocr.load(2), None, print)
    tagged = (
        each for each in slides_in(data, False, MOST_SLIDES_A_DECK) if any(g.paragraph is not None for g in each.glyphs)
    )
    slides = (each for slide in tagged for each in (slide, slide.in_a_call()))
    save(grown([each for slide in slides for each in real_examples(slide, reader)], list(made_up_examples(data))))


if __name__ == "__main__":
    main(*sys.argv[1:])
