import importlib
import math
import subprocess
import sys
from pathlib import Path

import pytest

from tests.benchmarks import measure
from tests.benchmarks.measure import in_turns, report, report_ratio, run

BENCHMARKS = [each.stem for each in sorted(Path(__file__).parent.glob("*.py")) if "\nif __name__" in each.read_text()]


def ending_of(benchmark):
    with pytest.raises(SystemExit) as ending:
        run(lambda *_: benchmark())
    return ending.value.code


@pytest.mark.parametrize(
    ("figure", "target", "line"),
    [
        (1.5, {"at_least": 1.5}, "met   Load: 1.5 s (target: at least 1.5 s)"),
        (1.4, {"at_least": 1.5}, "MISS  Load: 1.4 s (target: at least 1.5 s)"),
        (0, {"at_most": 0}, "met   Load: 0.0 s (target: at most 0.0 s)"),
        (1, {"at_most": 0}, "MISS  Load: 1.0 s (target: at most 0.0 s)"),
        (1.9, {"under": 2}, "met   Load: 1.9 s (target: under 2.0 s)"),
        (2, {"under": 2}, "MISS  Load: 2.0 s (target: under 2.0 s)"),
        (math.nan, {"under": 2}, "MISS  Load: nan s (target: under 2.0 s)"),
        (9, {"at_most": None, "note": "of {ten}"}, "      Load: 9.0 s (no target) of {ten}"),
    ],
)
def test_a_figure_stands_beside_its_target(capsys, figure, target, line):
    ending = ending_of(lambda: report("Load", figure, "{:.1f} s", **target))
    assert capsys.readouterr().out == f"{line}\n"
    assert ending == ("Missed: Load" if line.startswith("MISS") else 0)


def test_a_ratio_is_the_median_of_its_pairs(capsys):
    assert ending_of(lambda: report_ratio("Speed", [1, 4, 90], [1, 2, 10], at_least=3))
    printed = "MISS  Speed: 2.00× (target: at least 3.00×) from 1.00 to 9.00; 4.000 s over 2.000 s\n"
    assert capsys.readouterr().out == printed


@pytest.mark.parametrize(("figure", "status"), [("1", 0), ("3", 1)])
def test_a_miss_lets_the_rest_run_and_sets_the_exit_status(figure, status):
    code = "run(lambda figure: [report('First', int(figure), at_most=2), report('Second', 1, at_most=2)])"
    command = [sys.executable, "-c", f"from measure import *; {code}", figure]
    done = subprocess.run(command, cwd=Path(measure.__file__).parent, capture_output=True, text=True)
    assert (done.returncode, "met   Second" in done.stdout) == (status, True)


def test_contenders_take_turns_at_going_first():
    clock = iter(range(6))
    assert in_turns(3, lambda _: next(clock), lambda _: next(clock)) == [[0, 3, 4], [1, 2, 5]]


@pytest.mark.parametrize("name", BENCHMARKS)
def test_every_benchmark_imports_and_is_held_to_its_targets(name):
    assert importlib.import_module(f"tests.benchmarks.{name}").run is run
