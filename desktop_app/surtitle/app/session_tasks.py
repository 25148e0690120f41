"""What the Python API does, in its worker process."""

import re
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from surtitle.api import Notice, SurtitleError
from surtitle.app.server import leaving_notice
from surtitle.app.services import Services, require_pair, source_named
from surtitle.app.session import TextBlock
from surtitle.documents.formats import digest_of
from surtitle.models.catalogue import CatalogueModel
from surtitle.models.languages import language_named
from surtitle.translation.glossary.files import read_glossary, summarise
from surtitle.translation.plain_text import lines_of
from surtitle.translation.results import Severity
from surtitle.translation.segments import LanguagePair, Translation, segments_for
from surtitle.translation.service import EngineConfig, TranslationService


class Tasks:
    def __init__(self) -> None:
        self._notices: list[Notice] = []
        self._services = Services(self._notices.append)
        self._started: TranslationService | None = None
        self._command = ""

    def start(self, model: str | None, glossary: Path | None) -> None:
        if self._started:
            return
        if glossary:
            file = read_glossary(glossary)
            self._services.extra_terms = [term for _, term in file.rows]
            if file.problems:
                self._remark(f"In {glossary.name}:\n{summarise(file.problems)}")
        config = self._config(model)
        self._command = f"{config.model.id} {config.model.fingerprint} {digest_of(glossary) if glossary else ''}"
        self._started = self._services.start_translation(config)

    def text(self, target: str, source: str | None, text: str) -> str:
        translations = self._service.translate(segments_for(lines_of(text), self._pair(source, target)))
        self._judge(translations)
        ends = [*re.findall(r"\r\n?|\n", text), ""]
        return "".join(" ".join(each.text.splitlines()) + end for each, end in zip(translations, ends, strict=False))

    def image(self, target: str, source: str | None, path: Path, output: Path | None) -> list[TextBlock]:
        from surtitle.layout.image_files import open_picture
        from surtitle.screen.pictures import save_picture, writable_format
        from surtitle.screen.visible_blocks import segments_of

        pair, pixels = self._pair(source, target), open_picture(path)
        if output:
            writable_format(output, original=path)
        self._service.load()
        picture = self._services.picture_reader(pair.source)(pixels)
        translations = self._service.translate(segments_of(picture.blocks, pair))
        self._judge(translations)
        if output:
            save_picture(picture.draw_checked(translations, pair.target), output)
        return [
            TextBlock((x, y, width, height), block.text, translation.text)
            for block, translation in zip(picture.blocks, translations, strict=True)
            for x, y, width, height in [map(int, block.box)]
        ]

    def document(self, target: str, source: str | None, path: Path, output: Path | None, force: bool) -> Path:
        from surtitle.app.documents import job_store, new_runner
        from surtitle.documents.jobs import Order, State
        from surtitle.documents.report import counted
        from surtitle.layout.canvas import start_painting

        pair = self._pair(source, target)
        order = Order(path, pair.target.code, pair.source.code if pair.source else None, command=self._command)
        if output:
            order = replace(order, folder=output.parent, name=output.name)
        start_painting()
        with closing(job_store(self._services)) as store:
            runner, (job,) = new_runner(self._services, store), store.jobs_for([order])
            with store.claim(job):
                job = runner.run(store.update(job, may_replace=force), self._service, None, [])
            if not (job.retryable if job.state is State.DONE else job.fraction):  # Or the next call resumes it.
                store.remove([job])
        if runner.failure:
            raise SurtitleError(runner.failure.message)
        flagged = [f"{counted(job.flagged, 'passage')} flagged by the checks."] if job.flagged else []
        for remark in (*job.report, *flagged):
            self._remark(f"{path.name}: {remark}")
        assert job.output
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

    def _config(self, name: str | None) -> EngineConfig:
        if not name and (config := self._services.saved_server()) and config.setup.server:
            self._notices.append(leaving_notice(config.setup.server))
            return config
        if not (name or self._services.usual_model()):
            raise SurtitleError("No translation model is installed yet. `surtitle models list` shows what to get.")
        model = self._services.find_model(name)
        if isinstance(model, CatalogueModel):
            raise SurtitleError(f"{model.name} is not installed. `surtitle models get {model.id}` fetches it.")
        return self._services.config_for(model)

    def _pair(self, source: str | None, target: str) -> LanguagePair:
        pair = LanguagePair(source_named(source), language_named(target))
        require_pair(self._service.model, pair)
        return pair

    def _judge(self, translations: Sequence[Translation]) -> None:
        """Raises if something needed translating and nothing was. Lesser trouble becomes remarks."""
        wanted = [each for each in translations if not each.segment.left_alone]
        errors = [each.error for each in wanted if each.error]
        if errors and len(errors) == len(wanted):
            raise SurtitleError(errors[0].message)
        self._notices += errors
        for each in wanted:
            for finding in each.result.findings:
                if finding.severity is not Severity.MINOR:
                    self._remark(f"“{each.segment.text[:40]}”: {finding.message}")

    def _remark(self, message: str) -> None:
        self._notices.append(Notice(message))
