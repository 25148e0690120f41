"""Puts speech recognisers in a row, where each takes over from the one before: other authors' first, Whisper last."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from surtitle.api import Fix, Notice, SurtitleError, listed, msg, sentences
from surtitle.api.speech import Heard, Hearing, RecogniserSetup
from surtitle.engines.plugin_faults import PluginFault
from surtitle.engines.plugins import Plugins
from surtitle.engines.recogniser_process import RecogniserProcess
from surtitle.models.catalogue import CatalogueModel
from surtitle.models.languages import LANGUAGES

T = TypeVar("T")
_NO_OTHER = msg("No speech model is installed to take over.")


class ChosenRecogniser:
    """Used as a `RecogniserProcess` is."""

    def __init__(
        self,
        setup: RecogniserSetup,
        plugins: Plugins,
        models: Sequence[tuple[CatalogueModel, RecogniserSetup]],
        problem: str = "",
    ) -> None:
        """`setup` is for the plugins. `problem` says why the model that was asked for is not among `models`."""
        self._plugins = plugins
        self._built_in = [(model, RecogniserProcess(its, plugins.notify, model.engine)) for model, its in models]
        self._added = {each: RecogniserProcess(setup, plugins.notify, each.id) for each in plugins.added("recognisers")}
        self._processes = [*self._added.values(), *(process for _, process in self._built_in)]
        self._problem = problem
        self._told_its_languages = False
        self._interrupted = False

    def load(self) -> None:
        self._first_that_works(RecogniserProcess.load)

    def hear(self, hearing: Hearing) -> Heard | None:
        def ask(process: RecogniserProcess) -> Heard | None:
            heard = process.hear(hearing)
            return _public_part(heard) if heard and process in self._added.values() else heard

        return self._first_that_works(ask, hearing)

    def abandon(self) -> None:
        for process in self._processes:
            process.abandon()

    def interrupt(self) -> None:
        self._interrupted = True
        for process in self._processes:
            process.interrupt()

    def close(self) -> None:
        for process in self._processes:
            process.close()

    def _first_that_works(self, ask: Callable[[RecogniserProcess], T], hearing: Hearing | None = None) -> T:
        for plugin, process in self._added.items():
            try:
                if plugin not in self._plugins.faults:
                    return ask(process)
            except SurtitleError as error:
                if self._interrupted:
                    raise
                process.close()
                named = isinstance(error, PluginFault)
                fault = error if named else PluginFault("{plugin} failed. {cause}", plugin.title, error)
                self._plugins.skip(plugin, fault)
        while self._built_in:
            model, process = self._built_in[0]
            if self._problem:
                self._plugins.notify(Notice(sentences(self._problem, msg("{model} takes over.", model.name))))
                self._problem = ""
            try:
                if hearing:
                    self._check_languages(model, hearing)
                return ask(process)
            except SurtitleError as error:
                if self._interrupted or model.is_whisper:
                    raise
                process.close()
                self._problem = str(error)
                del self._built_in[0]
        raise SurtitleError(sentences(self._problem, _NO_OTHER), Fix.GET_SPEECH_MODEL)

    def _check_languages(self, model: CatalogueModel, hearing: Hearing) -> None:
        """A model writes nonsense, and gives no sign, for a language that it does not know."""
        named = hearing.languages or ((hearing.language,) if hearing.language else ())
        if lacking := [LANGUAGES[code].name for code in named if not model.takes([code])]:
            raise SurtitleError("{model} cannot recognise spoken {language}.", model.name, listed(lacking))
        if not (named or model.is_whisper or self._told_its_languages):
            self._told_its_languages = True
            self._plugins.notify(Notice(msg("{model} knows only {coverage}.", model.name, model.coverage)))


def _public_part(heard: Heard) -> Heard:
    """Of another author's answer. Sound is cut at the times in the rest, so wrong ones would lose words."""
    if heard.text and heard.language not in LANGUAGES:
        raise SurtitleError("“{language}” is not one of Surtitle's language codes.", heard.language)
    return Heard(heard.text, heard.language, heard.certainty)
