"""The process behind a `Session`. It sends a `Reply` for each request, until it is sent None."""

import os
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NoReturn

from surtitle.api import Notice, SurtitleError, msg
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
from surtitle.translation.service import TranslationService


def serve(parent: Parent) -> None:
    os.environ.setdefault("QT_LOGGING_RULES", "qt.text.font.db=false")
    calls = _Calls()
    parent.send(None)
    for choices, name, *arguments in iter(parent.receive, None):
        try:
            calls.start(*choices)
            result, error = getattr(calls, name)(*arguments), None
        except Exception as failure:
            result, error = None, notice_for(failure).message
        parent.send(Reply(result, error, calls.take_remarks()))
    calls.close()


class _Calls:
    def __init__(self) -> None:
        self._notices: list[Notice] = []
        self._services = Services(self._notices.append)
        self._started: TranslationService | None = None
        self._command = ""

    def start(self, model: str | None, glossary: Path | None) -> None:
        if self._started:
            return
        services = self._services
        use_glossary(services, glossary)
        if not (model or services.settings.use_server or services.usual_model()):
            raise SurtitleError("No translation model is installed yet. `surtitle models list` shows what to get.")
        config = config_named(services, model, None, _refuse_to_fetch)
        self._command = command_of(config.model, glossary)
        self._started = self._services.start_translation(config)

    def text(self, target: str, source: str | None, text: str) -> str:
        lines = translate_text(self._service, text, self._pair(source, target)).in_order()
        translations = [each for each in lines if each.final]
        self._judge(translations)
        ends = [*re.findall(r"\r\n?|\n", text), ""]
        return "".join(one_line(each) + end for each, end in zip(translations, ends, strict=False))

    def image(self, target: str, source: str | None, path: Path, output: Path | None) -> list[TextBlock]:
        from surtitle.app.pictures import translate_picture
        from surtitle.layout.image_files import open_picture
        from surtitle.screen.pictures import writable_format

        pair, pixels = self._pair(source, target), open_picture(path)
        if output:
            writable_format(output, original=path)
        picture, translations = translate_picture(self._services, self._service, pair, pixels, output, self._judge)
        return [
            TextBlock((x, y, width, height), block.text, translation.text)
            for block, translation in zip(picture.blocks, translations, strict=True)
            for x, y, width, height in [map(int, block.box)]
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
            self._remark(f"{path.name}: {remark}")
        return job.output

    def take_remarks(self) -> list[str]:
        return list(dict.fromkeys([self._notices.pop(0).message for _ in range(len(self._notices))]))

    def close(self) -> None:
        if self._started:
            self._started.close()
        self._services.close()

    @property
    def _service(self) -> TranslationService:
        assert self._started
        return self._started

    def _pair(self, source: str | None, target: str) -> LanguagePair:
        pair = LanguagePair(source_named(source), language_named(target))
        require_pair(self._service.model, pair)
        return pair

    def _judge(self, translations: Sequence[Translation]) -> None:
        """Raises if something needed translating and nothing was. Lesser trouble becomes remarks."""
        wanted = [each for each in translations if not each.segment.left_alone]
        errors = [each.error for each in wanted if each.error]
        if all_failed(wanted):
            raise SurtitleError(errors[0].message)
        self._notices += errors
        for each in wanted:
            for finding in each.result.findings:
                if finding.severity is not Severity.MINOR:
                    self._remark(f"“{each.segment.text[:40]}”: {finding.message}")

    def _remark(self, message: str) -> None:
        self._notices.append(Notice(message))


def _refuse_to_fetch(model: CatalogueModel) -> NoReturn:
    raise SurtitleError("{model} is not installed. `surtitle models get {id}` fetches it.", model.name, model.id)
