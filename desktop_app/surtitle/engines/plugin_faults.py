"""Keeps another author's mistakes from becoming Surtitle's."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager

from surtitle.api import SurtitleError, msg
from surtitle.engines.plugin_index import Plugin
from surtitle.engines.worker import ask_once
from surtitle.engines.worker_main import Ended, Parent

_SECONDS_TO_IMPORT = 60
_AROUND_PLUGINS = ("surtitle.api", "surtitle.layout", "surtitle.engines")


class PluginFault(SurtitleError):
    """The plugin is at fault, not what it was given. The message names it."""


@contextmanager
def blaming(plugin: Plugin, passing: type[Exception] = PluginFault) -> Iterator[None]:
    """Whatever the plugin raises becomes a PluginFault, apart from `passing`."""
    try:
        yield
    except passing:
        raise
    except (Exception, SystemExit) as error:
        if _raised_by_the_app(error):
            raise
        cause = str(error) if isinstance(error, SurtitleError) else f"{type(error).__name__}: {error}"
        raise PluginFault("{plugin} failed ({cause}).", plugin.title, cause.rstrip(".")) from error


def try_import(plugin: Plugin) -> None:
    """In a child, because a library that does not suit this machine may end or hang whoever imports it."""
    reply = ask_once(_import, plugin, seconds=_SECONDS_TO_IMPORT, use_gpu=True)
    if isinstance(reply, Ended):
        crash = msg("{plugin} crashed or hung while it was imported.", plugin.title)
        raise PluginFault(reply.notice.message if reply.notice else crash)


def _import(parent: Parent, plugin: Plugin) -> None:
    with blaming(plugin):
        plugin.load()
    parent.send(None)


def _raised_by_the_app(error: BaseException) -> bool:
    """Ctrl-C and a stopped job raise from inside whatever code is running."""
    *_, (frame, _) = traceback.walk_tb(error.__traceback__)
    module: str = frame.f_globals.get("__name__", "")
    return module.startswith("surtitle.") and not module.startswith(_AROUND_PLUGINS)
