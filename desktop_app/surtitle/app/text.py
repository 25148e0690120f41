"""Translates running text, line by line."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace

from surtitle.api import SurtitleError
from surtitle.translation.segments import LanguagePair, Scope, Segment, Translation, segments_for
from surtitle.translation.service import TranslationService

MOST_CHARACTERS = 5_000_000

_Listener = Callable[[Translation], None]


class TextTranslation:
    """Nothing is translated until the caller waits for it `in_order`, or follows it with `start`."""

    def __init__(self, service: TranslationService, segments: Sequence[Segment]) -> None:
        self._service = service
        self._unfinished = set(segments)
        self.lines: dict[Segment, Translation | None] = dict.fromkeys(segments)

    @property
    def is_finished(self) -> bool:
        return not self._unfinished

    def in_order(self) -> Iterator[Translation]:
        """A line appears only once all the lines before it are final."""
        latest: dict[Segment, Translation] = {}
        segments, position = list(self.lines), 0
        with closing(self._service.stream(segments)) as translations:
            for translation in translations:
                latest[translation.segment] = translation
                while position < len(segments) and (ready := latest.pop(segments[position], None)):
                    yield ready
                    position += ready.final

    def start(self, to: Callable[[_Listener], _Listener], on_change: _Listener) -> None:
        """`to` carries each translation to the thread that reads `lines`."""

        def take(translation: Translation) -> None:
            if translation.segment in self._unfinished:
                self.lines[translation.segment] = translation
                if translation.final:
                    self._unfinished.remove(translation.segment)
                on_change(translation)

        self._service.submit(list(self.lines), to(take))

    def cancel(self) -> None:
        self._service.cancel(self._unfinished)
        self._unfinished = set()


def translate_text(
    service: TranslationService,
    text: str,
    pair: LanguagePair,
    earlier: Sequence[str] = (),
    scope: Scope | None = None,
    being_typed: bool = False,
) -> TextTranslation:
    """It detects the languages, which takes a while."""
    segments = segments_for(lines_of(text), pair, earlier, scope)
    if being_typed and (text[-1].isalnum() or text[-1] in " ,"):  # Half a sentence is not worth keeping.
        segments[-1] = replace(segments[-1], scope=Scope(segments[-1].scope.id, private=True))
    return TextTranslation(service, segments)


def lines_of(text: str) -> list[str]:
    if len(text) > MOST_CHARACTERS:
        raise SurtitleError("The text is too long. The limit is {limit:,} characters.", MOST_CHARACTERS)
    return text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\n").split("\n") if text else []


def one_line(translation: Translation) -> str:
    return " ".join(translation.text.splitlines())


def all_failed(translations: Sequence[Translation]) -> bool:
    """Something needed translating, and nothing was."""
    wanted = [each for each in translations if not each.segment.left_alone]
    return bool(wanted) and all(each.error for each in wanted)
