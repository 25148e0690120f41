import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from surtitle.ui.file_dialogs import ask_where_to_save

KINDS = "Subtitles (*.srt)", "Packs (*.surtitle-pack *.zip)"


@pytest.mark.parametrize(
    ("typed", "kind", "saved"),
    [
        ("talk", None, ["talk.srt"]),
        ("talk", KINDS[1], ["talk.surtitle-pack"]),
        ("a.md", None, ["a.md"]),
        ("", None, []),
    ],
)
def test_a_bare_name_gets_the_suffix_of_its_kind(qtbot, tmp_path, typed, kind, saved):
    def answer():
        dialog = QApplication.activeModalWidget()
        if kind:
            dialog.filterSelected.emit(kind)
        dialog.findChild(QLineEdit).setText(typed)
        (dialog.accept if typed else dialog.reject)()

    qtbot.addWidget(parent := QWidget())
    paths = []
    QTimer.singleShot(0, answer)
    ask_where_to_save(parent, "Save", paths.append, str(tmp_path / "transcript"), *KINDS)
    assert paths == [tmp_path / name for name in saved]
