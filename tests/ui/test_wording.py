import re

import pytest
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QLineEdit, QListWidget, QTabBar, QWidget

from surtitle.app.services import Services
from surtitle.ui.overlay import standalone
from surtitle.ui.wording import LOCALES, tr, use_language
from tests.support.interface_texts import interface_texts, translations_in

CHINESE = translations_in(LOCALES / "zh_CN.ts")


@pytest.fixture(autouse=True)
def _in_chinese():
    use_language("zh")
    yield
    use_language("en")


def test_every_text_has_a_compiled_translation():
    """`python -m tests.support.interface_texts` adds the new texts to the file, and compiles it."""
    assert [text for text in interface_texts() if not CHINESE.get(text)] == []
    for text, chinese in CHINESE.items():
        assert sorted(re.findall(r"%\d", text)) == sorted(re.findall(r"%\d", chinese))
        assert tr(text) == chinese


@pytest.mark.parametrize(
    ("english", "chinese"),
    [
        ("Sales and Costs.docx is empty.", "Sales and Costs.docx 是空的。"),
        ("Cannot write Download list.txt: the disk is full.", "无法写入 Download list.txt：磁盘已满。"),
        ("“Stop” has no translation.", "“Stop”没有译文。"),
        ("Hy cannot translate German to Thai. It covers 38 languages.", "Hy 无法翻译德语译泰语。它支持38 种语言。"),
        ("a.pdf is empty. The translation was stopped.", "a.pdf 是空的。翻译已停止。"),
        ("Words that nobody knows, and more.", "Words that nobody knows, and more."),
    ],
)
def test_a_message_is_translated_around_the_users_words(english, chinese):
    assert tr(english) == chinese


@pytest.mark.parametrize("text", [". " * 499 + ".", "a to " * 190], ids=["dots", "phrases"])
def test_a_text_of_very_many_parts_stays_as_it_is(text):
    assert tr(text) == text


@pytest.mark.parametrize("text", ["No GPU.", "Language", "On", "Script detection reading pack"])
def test_texts_that_the_extractor_cannot_find_are_translated(text):
    assert tr(text) != text


class StartedError(Exception):
    pass


@pytest.mark.parametrize("source", [(), None], ids=["overlay", "demo"])
def test_a_commands_windows_follow_the_setting(home, qapp, monkeypatch, source):
    def stop(*_):
        raise StartedError

    use_language("en")
    services = Services(print)
    services.settings_file.update(interface_language="zh")
    monkeypatch.setattr(standalone, "start_application", lambda: qapp)
    monkeypatch.setattr(services, "start_translation", stop)
    monkeypatch.setattr(standalone, "DeckWindow", stop)
    with pytest.raises(StartedError):
        standalone.run_overlay(services, None, None, source)
    assert tr("Surtitle mirror") == CHINESE["Surtitle mirror"]


def shown_texts(window):
    for widget in window.findChildren(QWidget):
        yield from (widget.toolTip(), widget.accessibleName())
        if isinstance(widget, QLabel | QAbstractButton):
            yield widget.text()
        elif isinstance(widget, QLineEdit):
            yield widget.placeholderText()
        elif isinstance(widget, QComboBox):
            yield from (widget.placeholderText(), *map(widget.itemText, range(widget.count())))
        elif isinstance(widget, QTabBar):
            yield from map(widget.tabText, range(widget.count()))
        elif isinstance(widget, QListWidget):
            yield from (widget.item(row).text() for row in range(widget.count()))


def test_the_window_shows_no_english_that_has_a_translation(home_with_starter, open_window):
    (home_with_starter / "settings.json").write_text('{"interface_language": "zh"}')
    texts = set(shown_texts(open_window()))
    assert "开始字幕" in texts
    assert {text for text in texts if tr(text) != text} == set()
