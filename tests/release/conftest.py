import pytest

from tests.release.data_folder import unpack
from tests.ui.conftest import open_window  # noqa: F401


@pytest.fixture
def documents(home, tmp_path):
    """The user's files. Asking for them also fills the data folder with what the first release wrote."""
    unpack(home, folder := tmp_path.resolve() / "documents")
    return folder
