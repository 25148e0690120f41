"""When a caption is printed. A printed line cannot be taken back, or put before another."""

from surtitle.speech.events import Caption


class HeldLines:
    """Live sound's go at once. A recording's keep their order, and with speakers wait for its end."""

    def __init__(self, live: bool, speakers: bool) -> None:
        self._live, self._speakers = live, speakers
        self._held: dict[int, Caption] = {}
        self._awaited: set[int] = set()
        self._printed: set[tuple[str, float]] = set()

    def expect(self, caption: Caption) -> None:
        """Its translation is late."""
        self._awaited.add(caption.id)

    def add(self, caption: Caption) -> None:
        """Not again for another voice."""
        self._awaited.discard(caption.id)
        if (caption.speaker, caption.start) not in self._printed:
            self._held[caption.id] = caption

    def remove(self, caption_id: int) -> None:
        self._held.pop(caption_id, None)

    def release(self, at_the_end: bool = False) -> list[Caption]:
        if not (at_the_end or self._live) and (self._speakers or self._awaited):
            return []
        lines, self._held = list(self._held.values()), {}
        if self._speakers:
            self._printed |= {(each.speaker, each.start) for each in lines}
        return lines
