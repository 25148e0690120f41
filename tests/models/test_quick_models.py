"""Firefox's models, from a stand-in for Mozilla's list to a translation."""

import gzip
import subprocess
from itertools import product

import pytest

from surtitle.api import SurtitleError
from surtitle.app.model_list import list_quick_models
from surtitle.app.packs import examine_pack, export_pack, import_pack
from surtitle.app.quick_models import fetch_quick, installed_quick, to_fetch_for
from surtitle.app.sentence_test import is_a_translation, wordings_in
from surtitle.models import mozilla_list
from surtitle.models.catalogue import CATALOGUE, QUICK, entries_of
from surtitle.models.languages import ENGLISH, LANGUAGES
from tests.models.samples import machine, quietly
from tests.support.desktop import SURTITLE
from tests.support.marian_models import install, parrot, random_model
from tests.support.mozilla import LIST

EN_DE = CATALOGUE["firefox-en-de"]


@pytest.fixture
def services(home):
    return machine(home)


def surtitle(*arguments, status=0):
    result = subprocess.run([*SURTITLE, *map(str, arguments)], input="", capture_output=True, text=True)
    assert result.returncode == status and "Traceback" not in result.stderr, result.stderr
    return result


def test_a_pair_needs_its_directions_through_english(services, home):
    def needed(source, target):
        return [entry.id for entry in to_fetch_for(services, services.pair(source, target))]

    assert needed("de", "zh-Hant") == ["firefox-de-en", "firefox-en-zh-hant"]
    assert needed("en", "de") == needed(None, "de") == ["firefox-en-de"]
    assert needed("de", "bo") == needed("de", "de") == needed(None, "en") == []
    install(home / QUICK.folder, "de-en", random_model())
    assert needed("de", "fr") == ["firefox-en-fr"]
    with pytest.raises(SurtitleError, match="no quick model for these languages"):
        fetch_quick(services, services.pair("de", "bo"), quietly)
    with pytest.raises(SurtitleError, match="neither a model's id nor a file"):
        services.find_model("firefly")


def test_two_directions_come_under_one_bar_and_serve_as_one_model(services, mozilla, home_with_starter):
    mozilla.publish("de", "en"), mozilla.publish("en", "zh_hant")
    assert [each.id for each in installed_quick(services)] == ["starter"]
    progress = []
    model = fetch_quick(services, services.pair("de", "zh-Hant"), lambda *each: progress.append(each))
    assert progress == sorted(progress) and progress[-1] == (78 * 10**6, 78 * 10**6)
    assert sorted(model.family.pairs) == [["de", "en"], ["de", "zh-Hant"], ["en", "zh-Hant"]]
    assert [each.id for each in installed_quick(services)] == ["firefox", "starter"]
    with pytest.raises(SurtitleError, match="not installed"):
        services.find_model("firefox-en-fr")
    assert (
        services.find_model("Firefox") == services.find_model("firefox-de-en") == model
        and services.usual_model().id == "starter"
    )
    assert len(mozilla.requests) == 6  # The list, a vocabulary and a model for each.
    assert fetch_quick(services, services.pair("de", "zh-Hant"), quietly) == model and len(mozilla.requests) == 6


def test_the_commands_get_use_list_and_remove_a_pair(mozilla, home):
    mozilla.publish("de", "en"), mozilla.publish("en", "fr")
    told = surtitle("models", "get", "firefox-de-fr").stderr
    assert told.count("MPL-2.0") == told.count("passed its test") == 2
    german, french = (wordings_in(LANGUAGES[code])[0] for code in ("de", "fr"))
    assert surtitle("text", german, "--from", "de", "--to", "fr").stdout == f"{french}\n"
    assert "firefox " in next(line for line in surtitle("models", "list").stdout.splitlines() if "in use" in line)
    surtitle("models", "remove", "firefox-en-fr")
    assert [
        line.split()[0] for line in surtitle("models", "list", "--quick").stdout.splitlines() if "installed" in line
    ] == ["firefox-de-en"]
    assert "models list --quick" in surtitle("models", "get", "firefox-de-klingon", status=1).stderr


def test_marks_and_code_come_through_the_whole_service(home):
    files = parrot("We like the X1 red car", "Uns gefällt das rote Х1 Auto", [0, 1, 2, 4, 3, 5])
    install(home / QUICK.folder, "en-de", files)
    result = surtitle("text", "We like the `v8` <b>red</b> car", "--from", "en", "--to", "de", "--model", "firefox")
    assert result.stdout == "Uns gefällt das <b>rote</b> `v8` Auto\n"


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        (random_model, "It wrote"),
        (lambda: parrot("a", "Der Zug kommt morgen früh an."), "It wrote “Der Zug"),
        (lambda: (b"not a model at all", *random_model()[1:]), "not a Marian model"),
    ],
)
def test_a_model_that_fails_its_test_is_passed_over(services, mozilla, files, cause):
    mozilla.publish("en", "de", files())
    with pytest.raises(SurtitleError, match=f"failed its test.*{cause}.*carries on without it"):
        fetch_quick(services, services.pair("en", "de"), quietly)
    assert installed_quick(services) == [] and services.usual_model() is None
    assert [row.cells[1] for row in list_quick_models(services) if row.stored] == ["failed its test"]
    with pytest.raises(SurtitleError, match="failed its test"):
        fetch_quick(services, services.pair("en", "de"), quietly)
    services.store.remove(EN_DE.id)
    mozilla.models.clear(), mozilla.publish("en", "de")
    assert fetch_quick(services, services.pair("en", "de"), quietly).family.pairs == [["en", "de"]]


def test_every_direction_has_a_sentence_that_tells_right_from_wrong():
    for entry in entries_of(QUICK).values():
        source, target = (LANGUAGES[code] for code in entry.family.pairs[0])
        assert all(is_a_translation(each, source, target) for each in wordings_in(target))
        wrong = (
            wordings_in(source)[0],
            "",
            " ".join(wordings_in(target)[:1] * 4),
            "Thank you for coming to the meeting.",
        )
        assert not any(is_a_translation(each, source, target) for each in wrong), entry.id


def test_other_right_wordings_pass():
    others = {
        "ar": "الأطفال يشربون المياه كل يوم.",
        "bn": "শিশুরা রোজ জল পান করে।",
        "de": "Kinder trinken täglich Wasser.",
        "es": "Los chicos beben agua a diario.",
        "fa": "بچه ها روزانه آب می نوشند.",
        "fi": "Lapset juovat päivittäin vettä.",
        "fr": "Chaque jour, les enfants boivent de l’eau.",
        "he": "ילדים שותים מים בכל יום.",
        "hi": "बच्चे प्रतिदिन पानी पीते हैं.",
        "ja": "子供は毎日お水を飲んでいます。",
        "ko": "아이들이 매일 물을 마셔요.",
        "pt": "Os miúdos bebem água diariamente.",
        "ru": "Дети ежедневно пьют воду.",
        "sr": "Djeca svakodnevno piju vodu.",
        "th": "เด็กดื่มน้ำทุกวัน",
        "tl": "Araw-araw umiinom ng tubig ang mga bata.",
        "tr": "Çocuklar her gün su içiyorlar.",
        "vi": "Những đứa trẻ uống nước mỗi ngày.",
        "zh": "孩子每天喝水",
        "zh-Hant": "小朋友每天都會喝水。",
    }
    assert [code for code, text in others.items() if not is_a_translation(text, ENGLISH, LANGUAGES[code])] == []
    english = "Children drink water each day.", "Every day the kids are drinking water.", "Babies drink water daily."
    assert all(is_a_translation(text, LANGUAGES[code], ENGLISH) for text, code in product(english, ("af", "nl", "ja")))


@pytest.mark.parametrize(
    "text",
    [
        "Die Kinder.",
        "Die Kinder trinken",
        "Die Kinder Kinder Kinder trinken Wasser Wasser.",
        "Die Linie der drei Tagen war sehr.",
        "die der die den die das ist ein",
    ],
)
def test_what_a_broken_model_writes_fails(text):
    assert not is_a_translation(text, ENGLISH, LANGUAGES["de"])


def test_croatian_and_serbian_are_read_by_one_model(services, mozilla):
    mozilla.publish("sr", "en", (b"trial", b"v", b"v"), status="Nightly")
    mozilla.publish("hbs", "en", (b"both", b"v", b"v")), mozilla.publish("en", "sr", (b"Serbian", b"v", b"v"))
    models = (services.fetch(CATALOGUE[f"firefox-{each}"], quietly) for each in ("hr-en", "sr-en", "en-sr"))
    assert [each.files["model.bin"].read_bytes() for each in models] == [b"both", b"both", b"Serbian"]


def test_weights_without_a_hash_are_not_taken(services, mozilla):
    del mozilla.publish("en", "de", (b"weights", b"v", b"v"))["files"]["model"]["uncompressedHash"]
    with pytest.raises(SurtitleError, match="not in the form"):
        services.fetch(EN_DE, quietly)


def test_the_released_model_of_the_usual_shape_is_taken_with_both_its_vocabularies(services, mozilla):
    mozilla.publish("en", "de", (b"trial", b"v", b"v"), status="Nightly")
    mozilla.publish("en", "de", (b"none", b"v", b"v"), status=None)
    mozilla.publish("en", "de", (b"tiny", b"v", b"v"), architecture="tiny")
    mozilla.publish("en", "de", wanted := (b"wanted", b"source", b"target"), status="Release Android")
    mozilla.publish("en", "de", (b"base", b"v", b"v"), status="Release Desktop", architecture="base")
    mozilla.publish("en", "fr", wanted)["files"] = "a fault that is none of our business"
    model = services.fetch(EN_DE, quietly)
    assert tuple(path.read_bytes() for path in model.files.values()) == wanted
    assert {path.name for path in model.path.iterdir()} == {*EN_DE.contents, "model.json"}


@pytest.mark.parametrize("was_complete", [False, True])
def test_a_download_resumes(services, mozilla, was_complete):
    path = "/" + mozilla.publish("en", "de", files := random_model())["files"]["model"]["path"]
    mozilla.cut_after = held = len(mozilla.files[path]) if was_complete else 70_000

    def stop_at_the_end(done, total):
        if done == total:
            raise SurtitleError("It was cut off.")

    with pytest.raises(SurtitleError, match="cut off"):
        services.fetch(EN_DE, stop_at_the_end)
    assert services.store.installed(QUICK) == []
    mozilla.cut_after, mozilla.requests = None, []
    assert services.fetch(EN_DE, quietly).files["model.bin"].read_bytes() == files[0]
    assert mozilla.requests == [(LIST, None), (path, f"bytes={held}-")]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("model", gzip.compress(b"other weights"), "wrong hash"),
        ("vocab", gzip.compress(b"words")[:-6], "arrived damaged"),
        ("vocab", b"<html>Please log in</html>", "arrived damaged"),
        ("vocab", gzip.compress(bytes(10**6 + 1)), "too large. The limit is 1 MB"),
        ("vocab", bytes(10**6 + 1), "too large. The limit is 1 MB"),
        ("model", None, "refused the download"),
        ("list", b"<html>Please log in</html>", "not in the form"),
        ("list", b'{"models": {}}', "released no model for English to German"),
    ],
    ids=range(8),
)
def test_a_bad_download_installs_nothing_and_can_be_tried_again(services, mozilla, monkeypatch, name, content, cause):
    monkeypatch.setattr(mozilla_list, "_MOST_VOCABULARY_BYTES", 10**6)
    listed, good = mozilla.publish("en", "de", random_model())["files"], dict(mozilla.files)
    mozilla.files[LIST if name == "list" else "/" + listed[name]["path"]] = content
    with pytest.raises(SurtitleError, match=f"Could not get Firefox Translations .English to German.*{cause}"):
        services.fetch(EN_DE, quietly)
    assert {path.name for path in services.store.folder_of(EN_DE.id, QUICK).iterdir()} <= {"download"}
    mozilla.files = good
    assert services.fetch(EN_DE, quietly) in services.store.installed(QUICK)


def test_the_list_cannot_name_a_file_outside_its_folder(services, mozilla):
    mozilla.publish("en", "de", random_model())["files"]["model"]["path"] = "../other/model.gz"
    with pytest.raises(SurtitleError, match="not in the form"):
        services.fetch(EN_DE, quietly)
    assert mozilla.requests == [(LIST, None)]


def test_a_pack_carries_a_direction(services, mozilla, tmp_path):
    mozilla.publish("en", "de", files := random_model(two_vocabularies=True))
    export_pack(services, [services.fetch(EN_DE, quietly)], pack := tmp_path / "a.surtitle-pack", quietly)
    remote = machine(tmp_path / "remote")
    import_pack(remote, examine_pack(remote, pack), quietly)
    assert tuple(path.read_bytes() for path in remote.firefox().files.values()) == files
