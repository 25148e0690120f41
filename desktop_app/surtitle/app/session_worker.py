"""The process behind a `Session`. It sends a `Reply` for each request, until it is sent None."""

import os
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NoReturn

from surtitle.api import Notice, SurtitleError, labelled, msg
from surtitle.api.errors import notice_for
from surtitle.app.batch import command_of, open_batch
from surtitle.app.choices import config_named, use_glossary
from surtitle.app.services import Services, require_pair, source_named
from surtitle.app.session import Reply, TextBlock
from surtitle.app.text import all_failed, one_line, translate_text
from surtitle.documents.jobs import Order
from surtitle.engines.worker_main import Parent
from surtitle.models.catalogue import CatalogueModel
from surtitle.models.languages import language_named
from surtitle.translation.results import Severity
from surtitle.translation.segments import LanguagePair, Translation


def serve(parent: Parent) -> None:
    os.environ.setdefault("QT_LOGGING_RULES", "qt.text.font.db=false")
    notices: list[Notice] = []
    services, calls = Services(notices.append), None
    parent.send(None)
    for choices, name, *arguments in iter(parent.receive, None):
        try:
            calls = calls or _Calls(services, *choices)
            result, error = getattr(calls, name)(*arguments), None
        except Exception as failure:
            result, error = None, notice_for(failure).message
        remarks = [notices.pop(0).message for _ in range(len(notices))]
        parent.send(Reply(result, error, list(dict.fromkeys(remarks))))
    if calls:
        calls.close()
    services.close()


class _Calls:
    def __init__(self, services: Services, model: str | None, glossary: Path | None) -> None:
        use_glossary(services, glossary)
        if not (model or services.settings.use_server or services.usual_model()):
            raise SurtitleError("No translation model is installed yet. `surtitle models list` shows what to get.")
        config = config_named(services, model, None, _refuse_to_fetch)
        self._services, self._command = services, command_of(config.model, glossary)
        self._service = services.start_translation(config)
        self.close = self._service.close

    def text(self, target: str, source: str | None, text: str) -> str:
        lines = translate_text(self._service, text, self._pair(source, target)).in_order()
        translations = [each for each in lines if each.final]
        self._judge(translations)
        ends = [*re.findall(r"\r\n?|\n", text), ""]
        return "".join(one_line(each) + end for each, end in zip(translations, ends, strict=False))

    def image(
        self, target: str, source: str | None, path: Path, output: Path | None, find_slide: bool
    ) -> list[TextBlock]:
        from surtitle.app.pictures import translate_picture
        from surtitle.layout.image_files import open_picture
        from surtitle.screen.pictures import writable_format

        pair, pixels = self._pair(source, target), open_picture(path)
        if output:
            writable_format(output, original=path)
        picture, translations = translate_picture(
            self._services, self._service, pair, pixels, output, self._judge, find_slide
        )
        return [
            TextBlock((x, y, width, height), block.text, translation.text)
            for block, box, translation in zip(picture.blocks, picture.boxes, translations, strict=True)
            for x, y, width, height in [map(int, box)]
        ]

    def document(self, target: str, source: str | None, path: Path, output: Path | None, force: bool) -> Path:
        pair = self._pair(source, target)
        order = Order(path, pair.target.code, pair.source.code if pair.source else None)
        if output:
            order = replace(order, folder=output.parent, name=output.name)
        with open_batch(self._services, [order], self._command) as batch:
            ((job, failure),) = batch.run(self._service, force)
        if failure:
            raise SurtitleError(failure.message)
        assert job and job.output
        flagged = [msg("{n:,} passage(s) flagged by the checks.", job.flagged)] if job.flagged else []
        for remark in (*job.report, *flagged):
            self._services.notify(Notice(labelled(path.name, remark)))
        return job.output

    def _pair(self, source: str | None, target: str) -> LanguagePair:
        pair = LanguagePair(source_named(source), language_named(target))
        require_pair(self._service.model, pair)
        return pair

    def _judge(self, translations: Sequence[Translation]) -> None:
        """Raises if something needed translating and nothing was. Lesser trouble becomes remarks."""
        errors = [each.error for each in translations if each.error and not each.segment.left_alone]
        if all_failed(translations):
            raise SurtitleError(errors[0].message)
        for error in errors:
            self._services.notify(error)
        for each in translations:
            for finding in each.result.findings:
                if finding.severity is not Severity.MINOR and not each.segment.left_alone:
                    self._services.notify(Notice(labelled(f"“{each.segment.text[:40]}”", finding.message)))


def _refuse_to_fetch(model: CatalogueModel) -> NoReturn:
    raise SurtitleError("{model} is not installed. `surtitle models get {id}` fetches it.", model.name, model.id)
