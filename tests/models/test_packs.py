import json
import zipfile

import pytest

from surtitle.api import SurtitleError
from surtitle.app.packs import examine_pack, export_pack, exportable, import_pack
from surtitle.models.blobs import chunks_of, describe
from surtitle.models.catalogue import DEFAULT, SPEECH
from surtitle.models.feed import FeedManifest
from surtitle.models.pack_file import Item, PackManifest
from tests.models.samples import files_in, machine, noise, quietly, write_model

IDS = "house", "whisper-tiny", "ocr-tha"
SPEECH_FILES = "config.json", "model.bin", "tokenizer.json", "vocabulary.json"


@pytest.fixture
def office(tmp_path):
    services = machine(tmp_path / "office")
    services.store.add(write_model(tmp_path / "house.gguf", {"a": noise(0, 600)}))
    for path in (
        services.paths.data / "tessdata" / "tha.traineddata",
        *(services.paths.data / "speech-models" / "whisper-tiny" / name for name in (*SPEECH_FILES, "model.json")),
    ):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"The content of {path.name}")
    return services


@pytest.fixture
def pack(office, tmp_path):
    return export(office, tmp_path / "all.surtitle-pack")


@pytest.fixture
def remote(tmp_path):
    return machine(tmp_path / "remote")


def export(services, path, ids=IDS):
    export_pack(services, [each for each in exportable(services) if each.id in ids], path, quietly)
    return path


def take(services, path):
    return import_pack(services, examine_pack(services, path), quietly)


def refused(services, path, cause):
    before = files_in(services)
    with pytest.raises(SurtitleError, match=cause):
        take(services, path)
    assert files_in(services) == before


def repack(path, edit):
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    edit(members)
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)


def sign_again(path, key, **changes):
    """Changes the first item, as someone with a key of their own could."""

    def edit(members):
        first, *rest = PackManifest.model_validate_json(members["manifest.json"]).items
        items = first.model_copy(update=changes), *rest
        members[f"{items[0].id}/model.gguf"] = members.pop(f"{first.id}/model.gguf")
        members["manifest.json"] = key.sign(PackManifest.model_construct(items=items))

    repack(path, edit)


def contents(services):
    chosen = (each for each in exportable(services) if each.id in IDS)
    return {Item.of(each): [describe(chunks_of(path)) for path in each.files.values()] for each in chosen}


def test_a_pack_carries_all_three_kinds(office, pack, remote):
    assert take(remote, pack) == "Installed house, Whisper tiny and Thai reading pack."
    assert contents(remote) == contents(office) and len(contents(remote)) == 3
    assert "installed already" in take(remote, pack)
    assert not remote.paths.incoming.exists()


def test_many_reading_packs_are_counted(office, remote, tmp_path):
    codes = "ara", "heb", "kor", "tha"
    for code in codes:
        (office.paths.data / "tessdata" / f"{code}.traineddata").write_text("Another build")
    pack = export(office, tmp_path / "many.surtitle-pack", ["house", *(f"ocr-{code}" for code in codes)])
    assert take(remote, pack) == "Installed house and 4 reading packs."


def test_only_a_known_key_is_trusted(office, pack, remote, key):
    assert examine_pack(office, pack).trusted and not examine_pack(remote, pack).trusted
    sign_again(pack, key)
    remote.settings_file.update(update_keys=[key.public])
    assert examine_pack(remote, pack).trusted


def test_a_restricted_licence_is_named_for_a_users_own_copy_too(office, pack, remote, tmp_path):
    assert examine_pack(remote, pack).terms == ""
    model = office.store.add(write_model(tmp_path / "HY-MT1.5-mine.gguf", architecture="hunyuan-dense"))
    assert "not valid in the EU" in examine_pack(remote, export(office, pack, [model.id])).terms


def unsigned(members):
    members["manifest.json"] = json.dumps(json.loads(members["manifest.json"]) | {"signature": None})


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda members: members.update({"ocr-tha/tha.traineddata": b"The content of the.traineddata"}), "its hash"),
        (lambda members: members.update({"ocr-tha/tha.traineddata": b"The"}), "cut off"),
        (lambda members: members.update({"../elsewhere": b""}), "added to it"),
        (lambda members: members.pop("whisper-tiny/model.bin"), "taken out"),
        (lambda members: members.pop("manifest.json"), "no manifest"),
        (
            lambda members: members.update({"manifest.json": members["manifest.json"].replace(b"house", b"mouse")}),
            "since it was signed",
        ),
        (unsigned, "not signed"),
    ],
)
def test_a_changed_pack_is_refused(pack, remote, edit, cause):
    repack(pack, edit)
    refused(remote, pack, cause)


@pytest.mark.parametrize("share", [0, 0.01, 0.5, 0.999])
def test_a_cut_off_pack_is_refused(pack, remote, share):
    pack.write_bytes(pack.read_bytes()[: int(share * pack.stat().st_size)])
    refused(remote, pack, "cut off")


@pytest.mark.needs("time")
def test_damage_anywhere_is_refused_or_harmless(office, pack):
    whole, before, refusals = pack.read_bytes(), files_in(office), 0
    for place in range(0, len(whole), 7):
        pack.write_bytes(whole[:place] + bytes([whole[place] ^ 0x81]) + whole[place + 1 :])
        try:
            take(office, pack)
        except SurtitleError:
            refusals += 1
    assert refusals > 0.8 * len(whole) / 7
    assert files_in(office) == before


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"id": "../house"}, "cannot use"),
        ({"id": "House"}, "cannot use"),
        ({"id": "whisper-tiny"}, "listed twice"),
        ({"kind": "future"}, "does not know"),
        ({"kind": "speech"}, "does not know"),
        ({"family": "future"}, "does not know"),
        ({"family": "t5"}, "another kind of model"),
        ({"id": DEFAULT.id, "family": DEFAULT.family.id}, "not the catalogue's"),
    ],
)
def test_a_signature_does_not_excuse_a_bad_item(pack, remote, key, changes, cause):
    sign_again(pack, key, **changes)
    refused(remote, pack, cause)


def test_an_updates_manifest_is_no_pack(pack, remote, key):
    repack(pack, lambda members: members.update({"manifest.json": key.sign(FeedManifest(updates=()))}))
    refused(remote, pack, "cannot use .format")


def test_a_newer_pack_replaces_and_an_older_is_refused(office, pack, remote, key, tmp_path):
    take(remote, pack)
    sign_again(pack, key, revision=3)
    assert take(remote, pack) == "Installed house."
    assert [path.name for path in remote.store.folder_of("house").glob("*.gguf")] == ["house-3.gguf"]
    refused(remote, export(office, tmp_path / "old.surtitle-pack"), "older .* revision 0 .* revision 3")


def test_a_namesake_is_not_overwritten(pack, remote, tmp_path):
    remote.store.add(write_model(tmp_path / "other" / "house.gguf"))
    refused(remote, pack, "another model named house")


def test_a_failure_at_the_last_item_undoes_the_others(pack, remote):
    remote.paths.data.mkdir(exist_ok=True)
    (remote.paths.data / "tessdata").write_text("A file, where the folder should be")
    refused(remote, pack, "Cannot write")
    assert remote.store.installed() == remote.store.installed(SPEECH) == []
