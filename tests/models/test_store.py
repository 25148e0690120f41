import hashlib
import shutil
from dataclasses import replace

import pytest

from surtitle.api import Fix, SurtitleError
from surtitle.models.catalogue import DEFAULT, RemoteFile
from surtitle.models.download import url_for
from surtitle.models.store import ModelStore
from tests.support.gguf_models import HY_1_8B, scripted_hunyuan
from tests.support.hub import running_hub

CONTENT = bytes(range(256)) * 1000
ENTRY = replace(DEFAULT, files=(RemoteFile("m.gguf", len(CONTENT), hashlib.sha256(CONTENT).hexdigest()),))


@pytest.fixture
def hub(monkeypatch):
    with running_hub() as hub:
        hub.content = CONTENT
        monkeypatch.setenv("HF_ENDPOINT", hub.url + "/")
        yield hub


@pytest.fixture
def store(tmp_path):
    return ModelStore(tmp_path)


def fetch(store, progress=lambda held, total: None):
    return store.fetch(ENTRY, "huggingface", progress)


def test_a_download_reports_progress_and_happens_once(hub, store):
    progress = []
    assert fetch(store, lambda *counts: progress.append(counts)).path.read_bytes() == CONTENT
    assert progress[-1] == (len(CONTENT), len(CONTENT))
    fetch(store)
    assert hub.requests == [(f"/tencent/Hy-MT2-1.8B-GGUF/resolve/{DEFAULT.revision}/m.gguf", None)]


@pytest.mark.parametrize("honours_ranges", [True, False])
def test_a_cut_off_download_resumes(hub, store, honours_ranges):
    hub.cut_after, hub.honours_ranges = 100_000, honours_ranges
    with pytest.raises(SurtitleError, match="cut off"):
        fetch(store)
    assert store.installed() == []
    hub.cut_after = None
    assert fetch(store).path.read_bytes() == CONTENT
    assert hub.requests[-1][1] == "bytes=100000-"


def test_a_wrong_hash_installs_nothing(hub, store):
    hub.content = CONTENT[::-1]
    with pytest.raises(SurtitleError, match="wrong hash"):
        fetch(store)
    assert not list(store.folder_of(ENTRY.id).iterdir())


def test_a_refusal_names_the_cause_and_the_ways_out(hub, store):
    hub.status = 403
    with pytest.raises(SurtitleError, match="403 Forbidden") as failure:
        fetch(store)
    assert failure.value.notice.fixes == (Fix.USE_STARTER, Fix.USE_FILE)


def test_space_is_checked_before_the_download(hub, store, monkeypatch):
    usage = shutil.disk_usage(".")._replace(free=10)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    with pytest.raises(SurtitleError, match="too full"):
        fetch(store)
    assert hub.requests == []


def test_modelscope_has_its_own_names():
    assert url_for(DEFAULT, DEFAULT.files[0], "modelscope") == (
        "https://modelscope.cn/models/Tencent-Hunyuan/Hy-MT2-1.8B-GGUF/resolve/master/Hy-MT2-1.8B-Q4_K_M.gguf"
    )


@pytest.mark.parametrize(
    ("name", "family"), [("HY-MT1.5-1.8B-Q8_0", "hy-mt1-5"), ("Hy-MT3-7B", "hy-mt3"), ("mine", "hy-mt2")]
)
def test_an_added_file_gets_its_family_and_is_never_deleted(store, tmp_path, name, family):
    path = scripted_hunyuan(tmp_path / f"{name}.gguf", HY_1_8B, [])
    model = store.add(path)
    assert model.family.id == family
    assert store.installed() == [model] == [store.add(path)]
    store.remove(model.id)
    assert store.installed() == []
    assert path.exists()


@pytest.mark.parametrize(("length", "cause"), [(0, "not a GGUF"), (40, "cut-off"), (2_000_000, "cut-off")])
def test_a_broken_file_is_refused(store, tmp_path, starter, length, cause):
    path = tmp_path / "broken.gguf"
    with starter.path.open("rb") as whole:
        path.write_bytes(whole.read(length))
    with pytest.raises(SurtitleError, match=cause):
        store.add(path)


def test_remove_stays_inside_the_store(store):
    store.folder_of("house").mkdir(parents=True)
    with pytest.raises(SurtitleError, match="No model"):
        store.remove("..")
