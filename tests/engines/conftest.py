import sys
from contextlib import closing

import pytest

from surtitle.app.services import Services


@pytest.fixture(autouse=True)
def _no_plugin_outlives_its_test(monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))


@pytest.fixture
def told():
    return []


@pytest.fixture
def services(told):
    with closing(Services(lambda notice: told.append(notice.message))) as services:
        yield services
