import numpy as np
import pytest

from surtitle.api.speech import SAMPLE_RATE
from surtitle.speech.sources import Chunk
from surtitle.speech.timeline import Gap, Timeline

BLOCK = 0.04


def spoken(*spans):
    """The true times of the blocks that a device recorded."""
    return np.concatenate([np.arange(round(start / BLOCK), round(end / BLOCK)) * BLOCK for start, end in spans])


def place(true_times, arrivals=None, size=640):
    """Returns the gaps, and how far from its true time each block was put. A block's samples hold that time."""
    timeline, items = Timeline(), []
    for true, arrived in zip(true_times, true_times if arrivals is None else arrivals, strict=True):
        items += timeline.place(arrived, np.full(size, true, np.float32))
    items += timeline.flush()
    errors = [each.start - each.samples[0] for each in items if isinstance(each, Chunk) and each.samples[0]]
    assert len(errors) == len(true_times)
    return [(round(each.start, 1), round(each.seconds, 1)) for each in items if isinstance(each, Gap)], np.abs(errors)


@pytest.mark.parametrize("seconds", [0.4, 0.8, 5, 600])
def test_a_loss_is_one_gap_and_what_follows_keeps_its_time(seconds):
    gaps, errors = place(spoken((1, 5), (5 + seconds, 9 + seconds)))
    assert gaps == [(5, seconds)] and errors.max() < 0.01


def test_a_short_gap_is_filled_so_that_no_track_overlooks_it():
    timeline = Timeline()
    items = [item for each in spoken((1, 3), (3.4, 5)) for item in timeline.place(each, np.ones(640, np.float32))]
    assert sum(len(each.samples) for each in items if isinstance(each, Chunk)) == pytest.approx(4 * SAMPLE_RATE, abs=9)


def test_blocks_that_waited_in_a_buffer_are_no_gap():
    times = spoken((1, 12))
    gaps, errors = place(times, np.where((times > 4) & (times < 7), 7, times))
    assert not gaps and errors.max() < 0.01


def test_a_server_that_delivers_in_bursts_has_no_gaps():
    times = spoken((2, 20))
    gaps, errors = place(times, times // 2 * 2 + 2 - BLOCK)
    assert not gaps and errors.max() < 0.05


def test_an_overrun_counts_only_what_the_buffer_lost():
    times = spoken((1, 4), (6, 12))
    gaps, errors = place(times, np.where((times > 5) & (times < 7), 7, times))
    assert gaps == [(4, 2)] and errors.max() < 0.01


def test_small_losses_are_told_once_they_add_up():
    gaps, errors = place(spoken(*((start, start + 0.88) for start in range(1, 11))))
    assert sum(seconds for _, seconds in gaps) == pytest.approx(1.1, abs=0.15) and errors.max() < 0.3


def test_words_just_after_a_gap_keep_their_time_when_the_recording_stops():
    gaps, errors = place(spoken((1, 3), (60, 60.32)))
    assert gaps == [(3, 57)] and errors.max() < 0.01


@pytest.mark.parametrize("pace", [0.9995, 1.0005])
def test_a_drifting_device_stays_on_the_clock_without_a_gap(pace):
    gaps, errors = place(spoken((1, 1200)) * pace)
    assert not gaps and errors.max() < 0.11
