"""When a caption is printed. A printed line cannot be taken back, but a final caption can."""

from dataclasses import replace

from surtitle.speech.events import Caption, Wording

# A speaker who goes on with a sentence within this time reopens it.
_SECONDS_TO_GO_ON = 5
# No caption is longer, so none that is still to come can reach further back.
_LONGEST_CAPTION = 30
_CORRECTED = "[Corrected] "


class HeldLines:
    """Live sound's wait a few seconds. A recording's wait until they are sure, which with speakers is its end."""

    def __init__(self, live: bool, speakers: bool) -> None:
        self._live, self._speakers = live, speakers
        self._held: dict[int, tuple[Caption, float]] = {}
        """With the time at which each came."""
        self._unfinished: dict[int, float] = {}
        """Where each starts."""
        self._printed: dict[int, Caption] = {}
        self._taken_back: list[Caption] = []
        self._reached = 0.0

    def expect(self, caption: Caption) -> None:
        """Its final is still to come."""
        self._unfinished[caption.id] = caption.start

    def add(self, caption: Caption, now: float) -> None:
        self._unfinished.pop(caption.id, None)
        self._held[caption.id] = caption, now
        self._reached = max(self._reached, caption.end)

    def remove(self, caption_id: int) -> None:
        self._unfinished.pop(caption_id, None)
        self._held.pop(caption_id, None)
        if printed := self._printed.pop(caption_id, None):
            self._taken_back.append(printed)

    def release(self, now: float | None = None) -> list[Caption]:
        """Those to print, in spoken order. Without a time, all."""
        if now is not None and self._speakers and not self._live:
            return []
        lines = []
        for caption, came in sorted(self._held.values(), key=lambda each: each[0].start):
            if now is not None and not self._is_sure(caption, now - came):
                break
            self._printed[caption.id] = self._held.pop(caption.id)[0]
            lines += self._as_printed(caption)
        return lines

    def _is_sure(self, caption: Caption, waited: float) -> bool:
        starts = self._unfinished.values()
        if self._live:
            may_go_on = any(caption.start < each < caption.end + _SECONDS_TO_GO_ON for each in starts)
            return waited >= (_LONGEST_CAPTION if may_go_on else _SECONDS_TO_GO_ON)
        return caption.end + _LONGEST_CAPTION < self._reached and all(caption.start < each for each in starts)

    def _as_printed(self, caption: Caption) -> list[Caption]:
        """Not again for another voice alone, and marked if it takes the place of a printed line."""
        replaced = [
            each
            for each in self._taken_back
            if each.speaker is caption.speaker and each.start < caption.end and caption.start < each.end
        ]
        self._taken_back = [each for each in self._taken_back if each not in replaced]
        if not replaced:
            return [caption]
        if any(each.source.text == caption.source.text for each in replaced):
            return []
        source, *translations = (_marked(each) for each in (caption.source, *caption.translations))
        return [replace(caption, source=source, translations=tuple(translations))]


def _marked(wording: Wording) -> Wording:
    return replace(wording, text=_CORRECTED + wording.text)
