import json

import pytest

from surtitle.api import SurtitleError
from surtitle.app.updates import apply_update, find_updates
from surtitle.models.feed import Feed, FeedManifest
from surtitle.models.publishing import Release, publish
from surtitle.models.signing import SigningKey, public_key_from
from tests.models.samples import files_in, machine, noise, quietly, retrained, serving, write_model


@pytest.fixture
def base(tmp_path):
    return write_model(tmp_path / "house.gguf")


@pytest.fixture
def new(base, tmp_path):
    return retrained(base, tmp_path / "new.gguf")


@pytest.fixture
def source(tmp_path, base, new, key):
    publish(Release("house", new, [base]), tmp_path / "source", key)
    return tmp_path / "source"


@pytest.fixture
def user(home, base, source, key):
    services = machine(home)
    services.store.add(base)
    services.settings_file.update(update_source=str(source), update_keys=[key.public])
    return services


def update(services, source=None, progress=quietly):
    for each in find_updates(services, source):
        apply_update(services, each, progress)
    return services.store.find("house")


def refused(services, cause, **options):
    before = files_in(services), services.store.installed()
    with pytest.raises(SurtitleError, match=cause):
        update(services, **options)
    assert (files_in(services), services.store.installed()) == before


def test_an_update_changes_the_fingerprint_and_spares_the_users_file(user, base, new):
    old, content = user.store.find("house"), base.read_bytes()

    def old_model_still_works(done, total):
        assert user.store.find("house") == old

    model = update(user, progress=old_model_still_works)
    assert (model.revision, model.name, model.path.read_bytes()) == (1, "house", new.read_bytes())
    assert model.fingerprint != old.fingerprint
    assert find_updates(user) == []
    user.store.remove("house")
    assert base.read_bytes() == content
    assert not model.path.parent.exists()


def test_the_next_update_deletes_the_last(user, new, source, key, tmp_path):
    first = update(user)
    publish(Release("house", retrained(new, tmp_path / "newer.gguf", 1), [new], whole=False), source, key)
    second = update(user)
    assert second.revision == 2 and second.fingerprint != first.fingerprint
    assert list(second.path.parent.glob("*.gguf")) == [second.path]


@pytest.mark.parametrize("fetched", ["delta", "gguf"])
def test_a_url_gives_the_delta_if_it_fits_and_else_the_whole(user, base, new, source, fetched):
    if fetched == "gguf":
        retrained(base, base, 5)
    with serving(source) as server:
        assert update(user, server.url + "/").path.read_bytes() == new.read_bytes()
    assert [path.rpartition(".")[2] for path in server.requests] == ["json", fetched]


def test_a_copy_that_a_crash_cut_off_is_never_installed(user, base, new, source):
    retrained(base, base, 5)
    user.paths.incoming.mkdir(parents=True)
    (whole,) = source.glob("*.gguf")
    (user.paths.incoming / whole.name).write_bytes(whole.read_bytes()[:-100])
    with serving(source) as server:
        assert update(user, server.url).path.read_bytes() == new.read_bytes()


def test_a_first_release_record_opens_and_updates(user, base, new):
    folder = user.store.folder_of("house")
    (folder / "model.gguf").write_bytes(base.read_bytes())
    family = user.store.find("house").family.id
    (folder / "model.json").write_text(
        json.dumps({"version": 1, "name": "Old", "family": family, "file": "model.gguf"})
    )
    assert user.store.find("house").revision == 0
    assert update(user).path.read_bytes() == new.read_bytes()
    assert not (folder / "model.gguf").exists()


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda text: text.replace('"revision": 1', '"revision": 7'), "changed since it was signed"),
        (lambda text: text.replace('"signature"', '"remark"'), "not signed"),
        (lambda text: text.replace('"key": "', '"key": "zz'), "changed since it was signed"),
        (lambda text: text[:200], "cut off"),
        (lambda text: "[]", "not signed"),
        (lambda text: text + " " * 10**6, "too large"),
    ],
)
def test_a_bad_manifest_is_refused(user, source, edit, cause):
    manifest = source / "updates.json"
    manifest.write_text(edit(manifest.read_text()))
    refused(user, cause)
    with serving(source) as server:
        refused(user, cause, source=server.url)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_manifest_saved_again_keeps_its_signature(user, source, encoding):
    manifest = source / "updates.json"
    manifest.write_text(json.dumps(json.loads(manifest.read_text()), indent=4), encoding, newline="\r\n")
    assert update(user, str(manifest)).revision == 1


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda data: data[:-1] + b"?", "hash"),
        (lambda data: data[:-9], "cut off"),
        (lambda data: data + b"?", "changed|hash"),
    ],
)
def test_a_bad_delta_is_refused(user, source, edit, cause):
    (delta,) = source.glob("*.delta")
    delta.write_bytes(edit(delta.read_bytes()))
    refused(user, cause)
    with serving(source) as server:
        refused(user, cause, source=server.url)


def test_a_signed_delta_with_the_wrong_result_is_refused(user, source, key):
    (listed,) = Feed(str(source)).updates([key.public])
    wrong = listed.model_copy(update={"result": listed.result.model_copy(update={"sha256": "0" * 64})})
    (source / "updates.json").write_bytes(key.sign(FeedManifest(updates=[wrong])))
    refused(user, "patched model has been changed")


def test_another_key_is_refused(user, new, tmp_path):
    publish(Release("house", new), tmp_path / "other", SigningKey.create(tmp_path / "other.key"))
    refused(user, "not trusted", source=str(tmp_path / "other"))


def test_an_older_revision_is_refused(user, new, key, tmp_path):
    publish(Release("house", new, revision=5), tmp_path / "later", key)
    update(user, str(tmp_path / "later"))
    refused(user, "older .* revision 1 .* revision 5")


def test_a_delta_for_another_base_is_refused(user, new, source, key, tmp_path):
    publish(Release("house", retrained(new, tmp_path / "newer.gguf", 1), [new], whole=False), source, key)
    refused(user, "another base")


def test_another_kind_of_model_is_refused(user, source, key, tmp_path):
    publish(Release("house", write_model(tmp_path / "t5.gguf", architecture="t5")), source, key)
    refused(user, "another kind of model")


def test_cancelling_changes_nothing(user):
    def cancel(done, total):
        if done > 0.7 * total:
            raise SurtitleError("It was cancelled.")

    refused(user, "cancelled", progress=cancel)


def test_a_delta_is_published_only_where_it_is_smaller(base, key, tmp_path):
    unrelated = write_model(tmp_path / "unrelated.gguf", {"a": noise(7, 400_000)})
    assert publish(Release("house", unrelated, [base]), tmp_path / "out", key).deltas == ()
    assert sorted(path.suffix for path in (tmp_path / "out").iterdir()) == [".gguf", ".json"]


def test_keys(key, tmp_path):
    with pytest.raises(SurtitleError, match="exists"):
        SigningKey.create(tmp_path / "publisher.key")
    (tmp_path / "key.pub").write_text(f"{key.public.upper()}\r\n", "utf-16")
    assert public_key_from(str(tmp_path / "key.pub")) == public_key_from(f" {key.public} ") == key.public
    for wrong in (key.public[1:], str(tmp_path / "publisher.key"), "x" * 5000, ""):
        with pytest.raises(SurtitleError, match="A public key is"):
            public_key_from(wrong)
    with pytest.raises(SurtitleError, match="not an Ed25519 private key"):
        SigningKey(tmp_path / "key.pub")
