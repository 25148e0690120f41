"""Puts other authors' speech recognisers in front of the built-in, which takes over from any that fails."""

from collections.abc import Callable
from typing import TypeVar

from surtitle.api import Fix, SurtitleError
from surtitle.api.speech import Heard, Hearing, RecogniserSetup
from surtitle.engines.plugin_faults import PluginFault
from surtitle.engines.plugins import Plugins
from surtitle.engines.recogniser_process import RecogniserProcess
from surtitle.models.languages import LANGUAGES

T = TypeVar("T")


class ChosenRecogniser:
    """Used as a `RecogniserProcess` is."""

    def __init__(self, setup: RecogniserSetup, plugins: Plugins, engine: str | None) -> None:
        """`engine` runs the installed speech model. With none, there are only the plugins."""
        self._plugins = plugins
        self._built_in = RecogniserProcess(setup, plugins.notify, engine) if engine else None
        self._added = {each: RecogniserProcess(setup, plugins.notify, each.id) for each in plugins.added("recognisers")}
        self._processes = [*self._added.values(), *filter(None, [self._built_in])]
        self._interrupted = False

    def load(self) -> None:
        self._first_that_works(RecogniserProcess.load)

    def hear(self, hearing: Hearing) -> Heard | None:
        def ask(process: RecogniserProcess) -> Heard | None:
            heard = process.hear(hearing)
            if heard and process is not self._built_in and heard.text and heard.language not in LANGUAGES:
                raise SurtitleError("“{language}” is not one of Surtitle's language codes.", heard.language)
            return heard

        return self._first_that_works(ask)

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

    def _first_that_works(self, ask: Callable[[RecogniserProcess], T]) -> T:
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
        if not self._built_in:
            raise SurtitleError("No speech model is installed to take over.", Fix.GET_SPEECH_MODEL)
        return ask(self._built_in)
