"""Giving OCR back, while another thread loads it."""

import threading
import weakref
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from surtitle.app.desktop import DesktopServices
from surtitle.screen.reader import Ocr


@pytest.mark.parametrize("release", [DesktopServices.release_memory, DesktopServices.close])
def test_releasing_neither_waits_for_a_load_nor_is_undone_by_it(release, monkeypatch):
    loading, released = threading.Event(), threading.Event()

    def load(*_):
        loading.set()
        assert released.wait(60)
        return Ocr(object(), ())

    monkeypatch.setattr(Ocr, "load", load)
    with closing(DesktopServices(print)) as services:
        with ThreadPoolExecutor() as pool:
            reader = pool.submit(lambda: weakref.ref(services.ocr()))
            assert loading.wait(60)
            release(services)
            released.set()
        assert reader.result()() is None
        assert services.ocr() is services.ocr()
