import shutil

import pytest

from surtitle.models.signing import SigningKey
from surtitle_plugins.ocr.tesseract import TesseractRecogniser
from tests.models.samples import serving
from tests.support.needs import need


@pytest.fixture
def key(tmp_path):
    return SigningKey.create(tmp_path / "publisher.key")


@pytest.fixture
def tessdata_host(tmp_path, monkeypatch):
    """Tesseract is left with English alone, and a local server has Korean and script detection."""
    need("Tesseract")
    system = TesseractRecogniser(1).system_packs()
    for folder, packs in {"system": ["eng"], "host": ["kor", "osd"]}.items():
        (tmp_path / folder).mkdir()
        for pack in packs:
            shutil.copy(system[pack], tmp_path / folder)
    with serving(tmp_path / "host") as server:
        monkeypatch.setenv("TESSDATA_PREFIX", str(tmp_path / "system"))
        monkeypatch.setenv("SURTITLE_TESSDATA_URL", server.url)
        yield server
