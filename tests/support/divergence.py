"""How far one model's predictions are from another's."""

import numpy as np

from surtitle_plugins.translators.llama.native import BatchRow, NativeContext


def log_probabilities(model, texts):
    """Of the next token, after each token of each text."""
    context, rows = NativeContext(model, 2, 256, 128, 1), []
    for tokens in texts:
        context.decode([BatchRow(token, at, 0, True) for at, token in enumerate(tokens)])
        scores = (each - each.max() for each in map(context.logits, range(len(tokens))))
        rows += [each - np.log(np.exp(each).sum()) for each in scores]
        context.forget(0)
    return np.array(rows)


def divergence(truth, other):
    """Kullback and Leibler's, in nats a token."""
    return float((np.exp(truth) * (truth - other)).sum(axis=1).mean())
