"""Finding, choosing and surviving plugins."""

import shutil
import sys
from contextlib import closing

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTreeWidget

from surtitle import api
from surtitle.api import Hearing, Source, SurtitleError
from surtitle.app.captions import usual_speech_model
from surtitle.engines.plugin_index import find_packages
from surtitle.models.catalogue import CATALOGUE
from surtitle.models.languages import ENGLISH, LANGUAGES
from surtitle.screen.reader import Ocr
from surtitle.ui.pages.plugin_list import PluginList
from tests.engines.plugin_kit import EXAMPLE, add_plugin, examples_in, public_names_in
from tests.support.slides import Text, draw
from tests.support.voice import install_whisper, script
from tests.support.window import buttons, new_core

TRANSLATOR, OCR, _ = examples_in("plugins.md")
FORMAT = """
from surtitle.api import Passage, PlainDocument

class Notes(PlainDocument):
    passages = [Passage({content})]

    def write(self, *arguments):
        raise SystemExit
"""


@pytest.fixture
def note(tmp_path):
    (tmp_path / "note.txt").write_text("From the file")
    return Source(tmp_path / "note.txt")


@pytest.fixture
def read(services, ocr, monkeypatch):
    monkeypatch.setattr(Ocr, "load", lambda *_: ocr)
    line = draw([Text("Quarterly results", 20, 60)], size=(400, 90))
    return lambda code: services.picture_reader(LANGUAGES[code])(line).texts


def test_the_doc_lists_exactly_the_public_names():
    assert public_names_in("plugins.md") == sorted(api.__all__)


@pytest.mark.parametrize(
    ("points", "cause"),
    [
        ("[surtitle.formats]\nno equals sign", "metadata is wrong"),
        ("[surtitle.formats]\nabc = not a: target", "does not name a module"),
        ("[surtitle.format]\nabc = odd:load", "surtitle.format is not a kind"),
    ],
)
def test_an_installed_package_with_bad_metadata_spoils_no_other(points, cause, tmp_path, services, told, note):
    (info := tmp_path / "odd-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: odd\nVersion: 1\n")
    (info / "entry_points.txt").write_text(points)
    sys.path.append(str(tmp_path))
    assert services.plugins.open_document(note).passages[0].content == ("From the file",)
    assert len(told) == 1
    assert "odd is skipped" in told[0]
    assert cause in told[0]


@pytest.mark.parametrize("content", [b"[project", b"\xff\xfe", b"", b'[project]\nname = "a"\nentry-points = 3'])
def test_a_bad_pyproject_is_named(content, tmp_path):
    (tmp_path / "odd").mkdir()
    (tmp_path / "odd" / "pyproject.toml").write_bytes(content)
    assert [(each.name, bool(each.problem)) for each in find_packages(tmp_path)] == [("odd", True), ("surtitle", False)]


def test_a_format_goes_before_the_built_in_until_it_is_switched_off(home, services, note, tmp_path):
    add_plugin(home, "notes", FORMAT.format(content='("From the plugin",)'), formats="TXT=Notes")
    document = services.plugins.open_document(note)
    assert document.passages[0].content == ("From the plugin",)
    with pytest.raises(SurtitleError, match="The txt plugin of notes failed"):
        document.write([None], ENGLISH, False, tmp_path / "out")
    services.settings_file.update(disabled_plugins=["notes:formats:txt"])
    assert services.plugins.open_document(note).passages[0].content == ("From the file",)
    services.settings_file.update(disabled_plugins=["notes:formats:txt", "surtitle:formats:txt"])
    with pytest.raises(SurtitleError, match="switched off"):
        services.plugins.open_document(note)


@pytest.mark.parametrize(
    ("package", "code", "cause"),
    [
        ("needy", "import absent_library", "absent_library"),
        ("leaver", "raise SystemExit(2)", "SystemExit"),
        ("empty", "", "Notes"),
        ("sloppy", FORMAT.format(content='"no tuple"'), "must be a tuple"),
    ],
)
def test_a_broken_format_is_named_with_its_cause(package, code, cause, home, services, told, note):
    add_plugin(home, package, code, formats="txt=Notes")
    assert services.plugins.open_document(note).passages[0].content == ("From the file",)
    (message,) = told
    assert package in message
    assert cause in message


def test_a_text_recogniser_gets_only_its_own_languages(home, read):
    add_plugin(home, "german", OCR.replace('"en"', '"de"'), text_recognisers="greeter=Greeter")
    assert (read("de"), read("en")) == (["Good morning, everyone"], ["Quarterly results"])


def test_the_built_in_ocr_takes_over_from_plugins_that_fail(home, read, told):
    code = OCR.replace("return [Box", "return [1 / 0, Box").replace("for line in lines", "for line in ()")
    add_plugin(home, "blind", code, text_detectors="whole=WholePicture", text_recognisers="greeter=Greeter")
    assert read("en") == read("en") == ["Quarterly results"]
    assert sorted(message.partition(" failed")[0] for message in told) == [
        "The greeter plugin of blind",
        "The whole plugin of blind",
    ]


def test_whisper_takes_over_from_a_recogniser_that_crashes(home, services, told):
    code = "import os\nclass Deaf:\n device = 'CPU'\n def __init__(self, setup): ...\n def hear(*_): os._exit(1)"
    add_plugin(home, "deaf", code, recognisers="deaf=Deaf")
    install_whisper(home)
    with closing(services.recogniser(CATALOGUE["whisper-base"])) as ears:
        assert "weather" in ears.hear(Hearing(script("The weather is good today."), "en")).text
    assert ["plugin of deaf failed" in message for message in told] == [True]


@pytest.mark.parametrize("code", ["import absent_library", "def Deaf(setup): import absent_library"])
def test_a_recogniser_that_cannot_start_is_named_once(code, home, services, told):
    add_plugin(home, "deaf", code, recognisers="deaf=Deaf")
    with closing(services.recogniser(usual_speech_model(services))) as recogniser, pytest.raises(SurtitleError):
        recogniser.load()
    assert [(message.count("plugin of deaf"), "absent_library" in message) for message in told] == [(1, True)]


def test_a_saved_translator_that_cannot_be_imported_gives_way(home_with_starter, services, told):
    add_plugin(home_with_starter, "mute", "import absent_library", translators="mute=Mute")
    services.settings_file.update(model="mute")
    assert services.usual_model().id == services.usual_model().id == "starter"
    assert ["plugin of mute failed" in message for message in told] == [True]


def test_settings_lists_and_switches_plugins_without_importing_them(home, qtbot, tmp_path):
    shutil.copytree(EXAMPLE, home / "plugins" / EXAMPLE.name)
    imported = tmp_path / "imported"
    add_plugin(home, "phrases", f"open({str(imported)!r}, 'w')\n{TRANSLATOR}", translators="phrasebook=Phrasebook")
    with closing(new_core()) as core:
        qtbot.addWidget(widget := PluginList(core.services, core.translator))
        widget.show()
        tree = widget.findChild(QTreeWidget)
        lyrics, phrasebook = (tree.findItems(name, Qt.MatchFlag.MatchRecursive)[0] for name in (".lrc", "phrasebook"))
        lyrics.setCheckState(0, Qt.CheckState.Unchecked)
        assert core.services.settings.disabled_plugins == ("surtitle-lyrics:formats:lrc",)
        assert not imported.exists()
        tree.setCurrentItem(phrasebook)
        buttons(widget)["Translate with it"].click()
        assert (core.translator.service.model.id, phrasebook.text(2)) == ("phrasebook", "In use")
        phrasebook.setCheckState(0, Qt.CheckState.Unchecked)
        assert core.translator.service is None
