"""Chooses among the plugins and loads them. Nothing is imported until it is asked for."""

import sys
import threading
from collections.abc import Callable, Collection
from contextlib import redirect_stdout
from functools import cached_property
from pathlib import Path
from typing import Any

from surtitle.api import Notice, SurtitleError, msg, sentences
from surtitle.api.documents import Document, Source
from surtitle.engines.plugin_faults import PluginFault, blaming, try_import
from surtitle.engines.plugin_formats import GuardedDocument
from surtitle.engines.plugin_index import Package, Plugin, find_packages
from surtitle.storage.log import log_event
from surtitle.storage.paths import Paths


class Plugins:
    def __init__(
        self, disabled: Callable[[], Collection[str]] = tuple, notify: Callable[[Notice], None] = lambda notice: None
    ) -> None:
        self.folder: Path = Paths.for_user().data / "plugins"
        self.faults: dict[Plugin, str] = {}
        """Those that are skipped until Surtitle starts again, and why."""
        self.notify = notify
        self._disabled = disabled
        self._tried: set[Plugin] = set()
        self._trying = threading.Lock()

    @cached_property
    def packages(self) -> list[Package]:
        packages = find_packages(self.folder)
        for package in packages:
            if package.problem:
                log_event("a package of plugins is malformed, and is skipped")
                self.notify(Notice(msg("The plugin {name} is skipped. {problem}", package.name, package.problem)))
        return packages

    def is_on(self, plugin: Plugin) -> bool:
        return plugin.essential or plugin.id not in self._disabled()

    def of_kind(self, kind: str) -> list[Plugin]:
        """In order of preference, so the built-in ones come last."""
        return [plugin for package in self.packages for plugin in package.plugins if plugin.kind == kind]

    def added(self, kind: str) -> list[Plugin]:
        """Other people's that are switched on and have not failed."""
        return [
            each for each in self.of_kind(kind) if not each.built_in and self.is_on(each) and each not in self.faults
        ]

    def skip(self, plugin: Plugin, fault: SurtitleError) -> None:
        if plugin not in self.faults:
            self.faults[plugin] = str(fault)
            log_event(f"{plugin.id} {plugin.version} is skipped")
            self.notify(Notice(sentences(str(fault), msg("It is skipped."))))

    def imports(self, plugin: Plugin) -> bool:
        """Whether it is safe to. If not, it is named and skipped."""
        with self._trying:
            try:
                if plugin not in self._tried:
                    self._tried.add(plugin)
                    try_import(plugin)
            except PluginFault as fault:
                self.skip(plugin, fault)
        return plugin not in self.faults

    def open_document(self, source: Source) -> Document:
        """With the first format that copes. A plugin that trips on one file is still offered the next."""
        suffix = source.path.suffix.lower()[1:]
        problem = msg("The plugin for .{suffix} files is switched off in Settings.", suffix)
        for plugin in self.of_kind("formats"):
            if plugin.name != suffix or not self.is_on(plugin):
                continue
            if plugin.built_in:
                document: Document = _load(plugin)(source)
                return document
            problem = msg("No working plugin reads .{suffix} files.", suffix)
            if self.imports(plugin):
                try:
                    return GuardedDocument(plugin, _load(plugin), source)
                except PluginFault as fault:
                    self.notify(Notice(sentences(str(fault), msg("It is skipped for {name}.", source.path.name))))
        raise SurtitleError(problem)

    def load(self, kind: str, name: str) -> Any:
        """Takes a plugin's id, or a name, which means the built-in one if there is one."""
        for plugin in reversed(self.of_kind(kind)):
            if name in (plugin.id, plugin.name):
                return _load(plugin)
        raise SurtitleError("The {name} plugin is not installed.", name)


def _load(plugin: Plugin) -> Any:
    if not plugin.built_in:
        with blaming(plugin), redirect_stdout(sys.stderr):  # Libraries greet, and stdout is for results.
            return plugin.load()
    try:
        return plugin.load()
    except (ImportError, OSError, RuntimeError) as error:
        raise SurtitleError("{plugin} cannot start: {cause}", plugin.title, error) from error
