"""What looks like markup in a document is its text, and is never lost."""

from contextlib import closing

import docx
import pytest

from surtitle.app.documents import job_store, new_runner
from tests.support.documents import run


@pytest.mark.parametrize(
    ("text", "literals"),
    [
        ("Type <b> before the word and </b> after it.", ["<b>", "</b>"]),
        ("You should <b>do</b> it like that.", ["<b>", "</b>"]),
        ("It is *so* that we **do** go.", ["*"]),
        ("Put the word between <i></i> and save the file.", ["<i></i>"]),
    ],
)
def test_a_docx_keeps_tags_that_are_its_text(services, starter, tmp_path, text, literals):
    document = docx.Document()
    paragraph = document.add_paragraph(f"{text} The house is ")
    paragraph.add_run("small").bold = True
    paragraph.add_run(".")
    document.save(path := tmp_path / "guide.docx")
    with (
        closing(job_store(services)) as store,
        closing(services.start_translation(services.config_for(starter))) as service,
    ):
        job = run(new_runner(services, store), path, service, source="en")
    (written,) = docx.Document(job.output).paragraphs
    assert [written.text.count(each) for each in literals] == [text.count(each) for each in literals], written.text
    assert [each.text for each in written.runs if each.bold] == ["klein"]
