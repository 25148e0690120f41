"""The translator and the glossary that a command or a script names for one run."""

from collections.abc import Callable
from pathlib import Path

from surtitle.api import Notice, msg
from surtitle.app.server import leaving_notice, server_config
from surtitle.app.services import Services
from surtitle.models.catalogue import CatalogueModel
from surtitle.models.store import Model
from surtitle.translation.glossary.files import read_glossary, summarise
from surtitle.translation.service import EngineConfig


def use_glossary(services: Services, glossary: Path | None) -> None:
    if glossary:
        file = read_glossary(glossary)
        services.extra_terms = [term for _, term in file.rows]
        if file.problems:
            services.notify(Notice(msg("In {glossary}:\n{problems}", glossary.name, summarise(file.problems))))


def config_named(
    services: Services, name: str | None, server: str | None, install: Callable[[CatalogueModel], Model]
) -> EngineConfig:
    """With neither a name nor a server, it is the saved one."""
    config = server_config(server, name or "") if server else None if name else services.saved_server()
    if config and config.setup.server:
        services.notify(leaving_notice(config.setup.server))
        return config
    model = services.find_model(name)
    return services.config_for(install(model) if isinstance(model, CatalogueModel) else model)
