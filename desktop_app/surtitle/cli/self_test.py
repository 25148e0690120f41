"""Tests models from the command line."""

from collections.abc import Iterator
from contextlib import contextmanager

from surtitle.api import Notice, SurtitleError
from surtitle.app.clip_test import prove, proving_models
from surtitle.app.self_test import describe, is_untested, self_test
from surtitle.app.services import Services
from surtitle.cli.console import tell


@contextmanager
def testing_new_models(services: Services) -> Iterator[None]:
    """Tests what is installed meanwhile. It stays installed whatever comes of that."""
    known = services.store.installed() + proving_models(services)
    yield
    for model in proving_models(services):
        if model not in known:
            tell(prove(services, model))
    for model in services.store.installed():
        if model not in known and is_untested(services, model):
            tell(Notice(f"Testing {model.name} on this computer. That takes up to a minute."))
            try:
                tell(Notice(describe(model, self_test(services, model))))
            except SurtitleError as error:
                tell(Notice(f"{model.name} could not be tested. {error}"))
