import pytest

from tests.layout.drawn_blocks import Slide


@pytest.fixture
def slide():
    return Slide()
