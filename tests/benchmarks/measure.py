"""Times contenders in turns, because the speed of a shared machine drifts, and holds figures to their targets."""

import operator
import sys
import time
from statistics import median

FLAT_MEMORY = 1.1
"""Memory counts as flat while it stays within this many times its first reading."""

_misses = []


def seconds(work, *arguments):
    started = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - started


def in_turns(rounds, *contenders):
    """Each contender takes the round's number and returns a time. The order reverses every round."""
    times = {contender: [] for contender in contenders}
    for number in range(rounds):
        for contender in contenders[:: -1 if number % 2 else 1]:
            times[contender].append(contender(number))
    return list(times.values())


def report(name, figure, form="{:.2f}", *, at_least=None, at_most=None, under=None, note=""):
    """Prints a figure and its target, if it has one, both in this form."""
    limits = ("at least", operator.ge, at_least), ("at most", operator.le, at_most), ("under", operator.lt, under)
    targets = {
        f"{words} {form.format(limit)}": meets(figure, limit) for words, meets, limit in limits if limit is not None
    }
    missed = not all(targets.values())
    if missed:
        _misses.append(name)
    verdict = "MISS" if missed else "met" if targets else ""
    target = f"target: {' and '.join(targets)}" if targets else "no target"
    print(f"{verdict:6}{name}: {form.format(figure)} ({target}) {note}".rstrip(), flush=True)


def report_ratio(name, numerators, denominators, **target):
    """The figure is the median of the pairs' ratios."""
    ratios = sorted(a / b for a, b in zip(numerators, denominators, strict=True))
    times = f"{median(numerators):.3f} s over {median(denominators):.3f} s"
    report(name, median(ratios), "{:.2f}×", note=f"from {ratios[0]:.2f} to {ratios[-1]:.2f}; {times}", **target)


def run(benchmark):
    """Gives it the command's arguments. A miss does not stop it, but makes the exit status 1."""
    _misses.clear()
    benchmark(*sys.argv[1:])
    sys.exit(f"Missed: {'; '.join(_misses)}" if _misses else 0)
