import pytest

from surtitle_plugins.translators.llama.row_planner import RowPlanner

# Milliseconds for a step of one to eight rows.
RECENT_CPU = (62, 100, 145, 132, 190, 252, 300, 270)
OLD_CPU = (199, 379, 560, 692, 875, 1055, 1235, 1386)
MANY_CORES = (30, 31, 33, 32, 34, 35, 37, 35)


def planner_for(milliseconds):
    planner = RowPlanner()
    for rows, time in [*enumerate(milliseconds, 1)] * 2:
        planner.note_step(rows, time / 1000)
    return planner


@pytest.mark.parametrize(
    ("milliseconds", "at_once", "pads"), [(RECENT_CPU, 4, True), (OLD_CPU, 6, False), (MANY_CORES, 6, True)]
)
def test_it_tries_each_size_and_settles_on_the_quickest(milliseconds, at_once, pads):
    planner = RowPlanner()
    for _ in range(5):
        for rows in (planner.at_once(6), 3 + planner.pads(3)):
            planner.note_step(rows, milliseconds[rows - 1])
    assert (planner.at_once(6), planner.pads(3), planner.at_once(3)) == (at_once, pads, 3)


@pytest.mark.parametrize(
    ("milliseconds", "right", "spare"), [(RECENT_CPU, 60, 2), (RECENT_CPU, 0, 0), (OLD_CPU, 60, 0), (MANY_CORES, 5, 2)]
)
def test_drafts_get_spare_rows_while_enough_of_them_are_right(milliseconds, right, spare):
    planner = planner_for(milliseconds)
    planner.note_draft(100, right)
    assert planner.spare_for_drafts(2) == spare


def test_a_size_that_lost_on_a_busy_machine_is_tried_again():
    planner = planner_for([9999 if rows == 4 else time for rows, time in enumerate(RECENT_CPU, 1)])
    assert planner.at_once(6) == 6
    for _ in range(200):
        rows = planner.at_once(6)
        planner.note_step(rows, RECENT_CPU[rows - 1] / 1000)
    assert planner.at_once(6) == 4
