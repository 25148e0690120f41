"""Translates running text, line by line."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from surtitle.translation.plain_text import lines_of, stream_in_order
from surtitle.translation.segments import LanguagePair, Scope, Segment, Translation, segments_for
from surtitle.translation.service import TranslationService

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
        return stream_in_order(self._service, list(self.lines))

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


def one_line(translation: Translation) -> str:
    return " ".join(translation.text.splitlines())


def all_failed(translations: Sequence[Translation]) -> bool:
    """Something needed translating, and nothing was."""
    wanted = [each for each in translations if not each.segment.left_alone]
    return bool(wanted) and all(each.error for each in wanted)
