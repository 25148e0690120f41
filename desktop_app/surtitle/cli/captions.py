"""The `captions` command."""

import json
import signal
import time
from collections.abc import Callable, Generator
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import Annotated

import typer

from surtitle.api import Notice, SurtitleError
from surtitle.app.captions import NO_SPEECH, LiveCaptions, find_speech_model, open_sources, require_spoken
from surtitle.app.choices import use_glossary
from surtitle.app.services import Services
from surtitle.cli import options
from surtitle.cli.console import tell
from surtitle.cli.options import UsageError, choose_config, install, target_languages
from surtitle.cli.printer import Printer
from surtitle.speech.events import Caption, CaptionEvent, Delayed, Ended, Listening, Removed, Trouble
from surtitle.speech.export import export_transcript, format_of, transcript_as

_SECONDS_BETWEEN_SAVES = 5


def captions(
    recording: Annotated[Path | None, typer.Option("--input", metavar="FILE", help="An audio or video file.")] = None,
    realtime: Annotated[bool, typer.Option("--realtime", help="Take the file at its own pace.")] = False,
    device: Annotated[
        str | None, typer.Option(metavar="NAME", help="microphone, system, both, or part of a device's name.")
    ] = None,
    output: Annotated[
        Path | None, typer.Option("-o", "--output", metavar="OUT.srt", help="Save as SRT, VTT, TXT or MD.")
    ] = None,
    as_json: options.Json = False,
    translate: Annotated[bool, typer.Option(help="With --no-translate, only write down what is said.")] = True,
    bilingual: Annotated[bool, typer.Option("--bilingual", help="Give the spoken words too.")] = False,
    speech_model: Annotated[str | None, typer.Option(metavar="ID", help="Such as whisper-base.")] = None,
    target: options.Targets = None,
    source: options.Source = None,
    model: options.ModelName = None,
    glossary: options.GlossaryPath = None,
    server: options.ServerUrl = None,
) -> None:
    """Caption and translate a recording, or a sound device until stopped."""
    if (recording is None) == (device is None) or (realtime and device is not None):
        raise UsageError("Give either --input, with or without --realtime, or --device.")
    if output:
        _check_output(output, recording)
    services = Services(_tell)
    pairs = [services.pair(source, each.code) for each in target_languages(services, target)]
    listening_model = find_speech_model(services, speech_model)
    require_spoken(listening_model, pairs[0].source)
    sources = open_sources(recording or device or "", realtime)
    with ExitStack() as stack:
        service = None
        if translate:
            config = choose_config(services, model, server, glossary, *pairs)
            service = stack.enter_context(closing(services.start_translation(config)))
            service.load()
        else:
            use_glossary(services, glossary)
        if listening_model.files:
            install(services, listening_model)
        live = LiveCaptions(services, listening_model, sources, pairs[0].source)
        live.session.translate_with(service, [pair.target for pair in pairs if translate])
        events = stack.enter_context(closing(_until_ended(live)))
        report = _Report(as_json, bilingual, output, live.hears_a_device)
        stack.callback(report.finish)
        for event in events:
            report.take(event)
    raise typer.Exit(report.failed)


def _check_output(output: Path, recording: Path | None) -> None:
    if recording and recording.exists() and output.exists() and output.samefile(recording):
        raise SurtitleError(f"{output} is the original, which Surtitle never changes. Choose another name.")
    format_of(output)


def _until_ended(live: LiveCaptions) -> Generator[CaptionEvent, None, None]:
    """The first Ctrl-C still gets the last words captioned. A second one does not wait."""
    interrupted = False

    def stop(*_: object) -> None:
        nonlocal interrupted
        interrupted = True
        _on_signals(abort)
        live.session.stop()

    def abort(*_: object) -> None:
        _on_signals(signal.SIG_DFL)
        live.session.abort()

    _on_signals(stop)
    with closing(live.run()) as events:
        for event in filter(None, events):
            cut_short = interrupted and event == Ended() and not live.hears_a_device
            yield Ended(Notice("Stopped before the recording's end.")) if cut_short else event


def _on_signals(handler: Callable[..., None] | signal.Handlers) -> None:
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, handler)


def _tell(notice: Notice) -> None:
    """Messages may go to a file on the disk that is full."""
    with suppress(OSError):
        tell(notice)


class _Report:
    def __init__(self, as_json: bool, bilingual: bool, output: Path | None, live: bool) -> None:
        self.failed = False
        self._as_json = as_json
        self._bilingual = bilingual
        self._output = output
        self._live = live
        self._finals: dict[int, Caption] = {}
        self._unprinted: list[Caption] = []
        self._awaited: set[int] = set()
        self._printer = Printer(self._warn)
        self._is_complete = self._has_unsaved = self._warned = False
        self._next_save = 0.0
        self._troubles = 0

    def take(self, event: CaptionEvent) -> None:
        match event:
            case Caption():
                self._take_caption(event)
            case Delayed(caption):
                self._finals[caption.id], self._has_unsaved = caption, True
                self._awaited.add(caption.id)
            case Removed():
                self._has_unsaved |= self._finals.pop(event.id, None) is not None
                self._awaited.discard(event.id)
                self._unprinted = [each for each in self._unprinted if each.id != event.id]
                if self._as_json:
                    self._print_json({"event": "remove", "id": event.id})
            case Listening() if self._live:
                _tell(Notice("Listening. Ctrl-C stops."))
            case Trouble():
                self._troubles += -1 if event.over else 1
                if not (event.over and self._troubles):
                    _tell(Notice("The captions are back to normal." if event.over else event.message))
            case Notice():
                _tell(event)
            case Ended():
                self._end(event.problem)
        self._printer.catch_up()
        if self._has_unsaved and time.monotonic() > self._next_save:
            try:
                self._save()
            except SurtitleError as error:
                self._warn(error)

    def finish(self) -> None:
        """Raises if there is still no room."""
        self._save()
        self._printer.finish()

    def _save(self) -> None:
        if self._output and (self._finals or self._is_complete or self._has_unsaved):
            try:
                export_transcript(self._output, self._finals.values(), self._bilingual)
            finally:
                self._next_save = time.monotonic() + _SECONDS_BETWEEN_SAVES
        self._has_unsaved = False

    def _warn(self, error: SurtitleError) -> None:
        if not self._warned:
            _tell(Notice(f"{error} The captions go on, and all of them are written as soon as that is possible."))
        self._warned = True

    def _take_caption(self, caption: Caption) -> None:
        if self._as_json:
            if caption.final or not self._printer.is_behind:
                self._print_json(caption.as_json())
        elif caption.final:
            # A printed line cannot be taken back, and a speaker who corrects themselves reopens the last one.
            if not self._awaited:
                self._print_lines()
            self._unprinted.append(caption)
            if self._live:
                self._print_lines()
        if caption.final:
            self._finals[caption.id], self._has_unsaved = caption, True
            self._awaited.discard(caption.id)
            self.failed |= any(each.error and not each.withheld for each in caption.translations)

    def _print_json(self, value: object) -> None:
        self._printer.print(json.dumps(value, ensure_ascii=False) + "\n")

    def _print_lines(self) -> None:
        self._printer.print(transcript_as(".txt", self._unprinted, self._bilingual))
        self._unprinted.clear()

    def _end(self, problem: Notice | None) -> None:
        self._print_lines()
        self._is_complete = not problem
        self.failed |= bool(problem)
        if problem or not self._finals:
            _tell(problem or NO_SPEECH)
