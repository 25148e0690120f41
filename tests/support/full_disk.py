"""Makes the system refuse every write to a file, as it does on a full disk."""

from contextlib import contextmanager

import pytest


@contextmanager
def full_disk(process_id=0):
    """For this process, unless another is named."""
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("It needs Linux.")
    before = resource.prlimit(process_id, resource.RLIMIT_FSIZE)
    resource.prlimit(process_id, resource.RLIMIT_FSIZE, (0, before[1]))
    try:
        yield
    finally:
        resource.prlimit(process_id, resource.RLIMIT_FSIZE, before)
