from contextlib import ExitStack

import pytest

from tests.support.service_bench import Bench


@pytest.fixture
def bench(tmp_path):
    with ExitStack() as stack:
        yield Bench(tmp_path, stack)
