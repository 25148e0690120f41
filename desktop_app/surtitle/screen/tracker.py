"""Keeps a list of text blocks true to a changing frame, with as little reading as it can.

It has no thread and no clock: `see` takes each frame, `next_read` says what to read, and
`finish` takes the result.
"""

import math
import re
from collections import Counter, deque
from dataclasses import dataclass

import cv2
import numpy as np

from surtitle.api import Box, Pixels
from surtitle.layout.grouping import group_lines
from surtitle.layout.text import Block, Line
from surtitle.screen.line_snapshot import Comparison, LineSnapshot, LineState
from surtitle.screen.motion import TILE, Motion, box_around, clusters, differing, halved, tiles_under, tiles_with
from surtitle.screen.scrolling import carried_blocks, find_scroll, found_again
from surtitle.screen.seen_slides import FrameState, SeenSlides
from surtitle.screen.video import VideoWatch

_POINTER_TILES = 40
_SECONDS_IN_DOUBT = 0.7
_UNTIL_READ = math.inf
_SECONDS_TO_END_A_SCROLL = 0.3


@dataclass(frozen=True, eq=False)
class Read:
    pixels: Pixels
    areas: list[Box]
    known: list[Box]
    """Lines that need no reading."""
    started: float
    in_video: bool
    moving: Pixels
    """The tiles that had not settled."""


class SlideTracker:
    """For frames of one size."""

    def __init__(self, pixels: Pixels, now: float, history: SeenSlides) -> None:
        self._history = history
        self._frame = Box.of_shape(pixels.shape)
        self._take(pixels)
        self._motion = Motion(self._half, now)
        self._video = VideoWatch()
        nothing = self._motion.restless(now)
        self._known = FrameState(self._frame, np.zeros_like(self._half), ~nothing, [], [])
        self._doubts: dict[LineSnapshot, float] = {}
        """Touched lines stay up until this time, so that noise or a pointer causes no flicker."""
        self._pointed_at: set[LineSnapshot] = set()
        self._scrolled_at = -math.inf
        self.scrolling = False
        self._former_words: deque[str] = deque(maxlen=16)
        self._changed = ~nothing
        self._recall(nothing)

    @property
    def blocks(self) -> list[Block]:
        return self._known.blocks

    @property
    def waiting(self) -> bool:
        """Whether time alone may bring something to do."""
        return bool(self._doubts or self.scrolling or self._changed.any())

    def take_over(self, other: "SlideTracker", dx: int, dy: int) -> None:
        """Shows the lines of an earlier frame of another size, if they are still there, until this one is read."""
        if not self._known.snapshots:
            _, carried = found_again(other._known.snapshots, dx, dy, other._grey, self._grey)
            self._known.snapshots, self._known.blocks = (
                list(carried.values()),
                carried_blocks(other.blocks, carried, []),
            )

    def see(self, pixels: Pixels, now: float) -> None:
        before = self._grey
        self._take(pixels)
        restless = self._motion.restless(now)
        moved = self._motion.update(self._half, now)
        if not moved.any():
            return
        ignored = restless | self._motion.noisy()
        surprises = int(np.count_nonzero(moved & ~ignored))
        nearby = [each for each in self._known.snapshots if moved[tiles_under(each.box)].any()]
        comparisons = self._compared(nearby)
        if self._follow_scroll(comparisons, before, now):
            return
        self._check(comparisons, now, lenient=surprises <= _POINTER_TILES)
        self._changed = self._changes_from(self._known)
        if surprises and self._changed.any():
            self._recall(ignored)
        if surprises > 0.1 * moved.size:
            self._motion.forgive(self._frame)

    def expire(self, now: float) -> None:
        self.scrolling = now - self._scrolled_at < _SECONDS_TO_END_A_SCROLL
        self._drop([each for each, deadline in self._doubts.items() if deadline <= now])

    def next_read(self, now: float) -> Read | None:
        ready = self._motion.settled(self._changed, now)
        in_video = not ready.any()
        if in_video:
            restless = self._motion.restless(now)
            ready = self._video.still_detail(
                self._half, lambda: self._unexplained(self._known, self._half), restless, now
            )
        margin = 4 * TILE if in_video else 0
        areas = _merged(
            [self._with_lines(box_around(cluster).padded(margin, margin / 4)) for cluster in clusters(ready)]
        )
        if not areas:
            return None
        known = [each.line.box for each in self._known.snapshots if not _within(each.line, areas)]
        return Read(self._pixels, areas, known, now, in_video, self._changed & ~ready)

    def outdates(self, read: Read) -> bool:
        inside = np.zeros_like(self._changed)
        for area in read.areas:
            inside[tiles_under(area)] = True
        # A webcam tile that came along with a slide does not outdate the slide.
        moved = self._motion.moved_since(read.started) & ~read.moving
        return self._scrolled_at > read.started or (not read.in_video and bool(moved[inside].mean() > 0.12))

    def finish(self, read: Read, lines: list[Line], now: float) -> None:
        grey = cv2.cvtColor(read.pixels, cv2.COLOR_BGR2GRAY)
        known = self._known
        cut = [line for line in lines if not read.in_video and self._may_go_on(line, read.areas)]
        lines = [line for line in lines if line not in cut]
        replaced = [each for each in known.snapshots if each.line.box not in read.known]
        unchanged = [each for each in replaced if _is_read_again(each, lines, grey)]
        kept = unchanged + [each for each in replaced if self._is_under_pointer(each, lines)]
        lines = [line for line in lines if not any(line.box.overlaps(each.line.box) for each in kept)]
        # A slide recalled during the read may have brought lines that it was not told about.
        replaced = [each for each in replaced if _within(each.line, read.areas) and each not in kept]
        found_words = self._judge(read, lines, [each.line for each in replaced], now)
        fresh = [LineSnapshot(line, grey) for line in lines]
        known.snapshots = [each for each in known.snapshots if each not in replaced] + fresh
        self._doubts = {each: until for each, until in self._doubts.items() if each not in replaced + kept}
        half = halved(grey)
        for area in read.areas:
            part = area.in_cells(TILE).scaled(TILE / 2).slices
            known.reference[part] = half[part]
            known.unread[tiles_under(area)] = False
        for line in cut:
            known.unread[tiles_under(line.box.padded(4 * line.size, line.size / 2))] = True
        # A block that stays the same object is not laid out again.
        former = {block.lines: block for block in known.blocks}
        blocks = group_lines([each.line for each in known.snapshots], self._frame)
        known.blocks = [former.get(block.lines, block) if unchanged else block for block in blocks]
        if found_words and not (read.in_video or cut):
            self._history.remember(known)
        self._check(self._compared(fresh), now, lenient=False)
        self._check(self._compared(unchanged), now, lenient=True)
        self._changed = self._changes_from(known)

    def _take(self, pixels: Pixels) -> None:
        self._pixels = pixels
        self._grey = cv2.cvtColor(pixels, cv2.COLOR_BGR2GRAY)
        self._half = halved(self._grey)

    def _compared(self, snapshots: list[LineSnapshot]) -> dict[LineSnapshot, Comparison]:
        return {each: each.compare(self._grey) for each in snapshots}

    def _follow_scroll(self, comparisons: dict[LineSnapshot, Comparison], before: Pixels, now: float) -> bool:
        """Moves the lines that have scrolled, and leaves to be read only what has come into view."""
        lost = [each for each, comparison in comparisons.items() if comparison.verdict is not LineState.INTACT]
        if all(comparisons[each].spot for each in lost) or not (scroll := find_scroll(lost, before, self._grey)):
            return False
        known = self._known
        unread = self._unexplained(known, halved(before))
        unread[known.unread.repeat(TILE // 2, 0).repeat(TILE // 2, 1)] = 255
        not_staying, not_following = unread, unread.copy()
        for each in known.snapshots:
            if each in lost or each in self._doubts:
                not_staying[each.box.scaled(0.5).slices] = 255
            if each not in scroll.carried:
                not_following[each.box.scaled(0.5).slices] = 255
        self._drop([each for each in lost if each not in scroll.carried])
        # Where the reference is half the range of greys away, the frame differs from it until it is read.
        known.reference = self._half ^ (scroll.unexplained(before, self._grey, not_staying, not_following) & 128)
        known.unread = np.zeros_like(known.unread)
        known.blocks = carried_blocks(
            known.blocks, scroll.carried, [each for each in known.snapshots if each not in lost]
        )
        known.snapshots = [scroll.carried.get(each, each) for each in known.snapshots]
        self._doubts = {each: until for each, until in self._doubts.items() if each not in lost}
        self._scrolled_at, self.scrolling = now, True
        self._motion.excuse(now)
        self._changed = self._changes_from(known)
        return True

    def _check(self, comparisons: dict[LineSnapshot, Comparison], now: float, lenient: bool) -> None:
        lenient &= all(each.verdict is not LineState.GONE for each in comparisons.values())
        self._pointed_at.intersection_update(self._doubts)
        for snapshot, comparison in comparisons.items():
            if comparison.verdict is LineState.INTACT:
                self._doubts.pop(snapshot, None)
            elif not lenient:
                self._drop([snapshot])
            elif comparison.spot and self._is_pointer(comparison.spot, snapshot.line, now):
                self._doubts[snapshot] = _UNTIL_READ
                self._pointed_at.add(snapshot)
            elif comparison.verdict is LineState.FLANKED:
                self._doubts[snapshot] = _UNTIL_READ
            else:
                self._doubts[snapshot] = min(self._doubts.get(snapshot, math.inf), now + _SECONDS_IN_DOUBT)

    def _is_pointer(self, spot: Box, line: Line, now: float) -> bool:
        """A changed letter stays within its line and comes from nowhere."""
        sticks_out = spot.y < line.baseline - 1.05 * line.size or spot.bottom > line.baseline + 0.33 * line.size
        return (sticks_out and not line.vertical) or self._motion.has_trail(spot, now)

    def _is_under_pointer(self, snapshot: LineSnapshot, lines: list[Line]) -> bool:
        """Whether the new reading is just the old one, spoilt. A pointer hides letters; it adds none."""
        if snapshot not in self._pointed_at or self._doubts.get(snapshot) != _UNTIL_READ:
            return False
        old = snapshot.line.text
        new = "".join(
            line.text for line in sorted(lines, key=lambda line: line.box) if line.box.overlaps(snapshot.line.box)
        )
        added = Counter(filter(str.isalnum, new)) - Counter(old)
        return added.total() <= 1 and not any(map(str.isdigit, added)) and not (added and new.startswith(old))

    def _drop(self, snapshots: list[LineSnapshot]) -> None:
        if not snapshots:
            return
        known = self._known
        for snapshot in snapshots:
            known.snapshots.remove(snapshot)
            known.unread[tiles_under(snapshot.box)] = True
            self._doubts.pop(snapshot, None)
            self._former_words.append(_words(snapshot.line))
        lines = {snapshot.line for snapshot in snapshots}
        known.blocks = [block for block in known.blocks if lines.isdisjoint(block.lines)]

    def _unexplained(self, known: FrameState, half: Pixels) -> Pixels:
        """The pixels that differ from the reference. Known lines answer for their own pixels."""
        marks = differing(half, known.reference)
        for snapshot in known.snapshots:
            marks[snapshot.box.scaled(0.5).slices] = 0
        return marks

    def _changes_from(self, known: FrameState) -> Pixels:
        changed = tiles_with(self._unexplained(known, self._half), 3) | known.unread
        for snapshot in self._doubts:
            changed[tiles_under(snapshot.box)] = True
        return np.asarray(changed)

    def _recall(self, ignored: Pixels) -> None:
        """Switches to a slide seen before, if that leaves much less to read."""

        def to_read(known: FrameState) -> int:
            return int(
                np.count_nonzero((tiles_with(differing(self._half, known.reference), 1) | known.unread) & ~ignored)
            )

        best, to_beat = None, 0.5 * to_read(self._known)
        for slide in self._history.closer_than(self._known, self._half, ignored):
            if (count := to_read(slide)) < to_beat:
                best, to_beat = slide, count
                if not count:
                    break
        if best:
            self._known, self._doubts = best, {}
            self._drop([each for each in best.snapshots if each.compare(self._grey).verdict is not LineState.INTACT])
            self._changed = self._changes_from(best)

    def _with_lines(self, area: Box) -> Box:
        """Widens an area to take in whole lines, and a margin."""
        beside = (
            each.box
            for each in self._known.snapshots
            if area.overlap_y(each.line.box) > 0.5 * min(area.height, each.line.box.height)
            and area.overlap_x(each.line.box) > -1.2 * each.line.size
        )
        box = Box.around([area, *beside]).padded(TILE)
        return box.in_cells(TILE).scaled(TILE).clipped(self._frame)

    def _may_go_on(self, line: Line, areas: list[Box]) -> bool:
        """Whether the edge of what was read may have cut the line short."""
        return not any(
            area.contains(line.box.padded(min(TILE, line.size / 3), 2).clipped(self._frame)) for area in areas
        )

    def _judge(self, read: Read, lines: list[Line], replaced: list[Line], now: float) -> bool:
        """Areas that keep changing without new words are read less eagerly."""
        old = {"", *self._former_words, *map(_words, replaced)}
        news = [line for line in lines if _words(line) not in old]
        for area in read.areas:
            if any(line.box.overlaps(area) for line in news):
                self._motion.forgive(area)
            elif area.area < 0.25 * self._frame.area:
                self._motion.strike(area, now)
        if read.in_video:
            self._video.after_read(bool(news), now)
        return bool(news) or (bool(lines) and max(area.area for area in read.areas) > 0.1 * self._frame.area)


def _words(line: Line) -> str:
    """What makes a line news. A clock's or a counter's digits do not."""
    letters = "".join(filter(str.isalpha, line.text))
    return letters if len(letters) < 6 or re.search(r"\d:\d\d", line.text) else line.text


def _is_read_again(snapshot: LineSnapshot, lines: list[Line], grey: Pixels) -> bool:
    there = [line for line in lines if line.box.overlaps(snapshot.line.box)]
    return len(there) == 1 and snapshot.absorbs(there[0], grey)


def _within(line: Line, areas: list[Box]) -> bool:
    return any(area.contains(line.box) for area in areas)


def _merged(areas: list[Box]) -> list[Box]:
    merged: list[Box] = []
    for area in areas:
        while touching := [other for other in merged if other.overlaps(area)]:
            merged = [other for other in merged if other not in touching]
            area = Box.around([area, *touching])
        merged.append(area)
    return merged
