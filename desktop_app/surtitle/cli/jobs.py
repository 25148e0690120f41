"""Runs document jobs in the foreground."""

import os
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, nullcontext
from dataclasses import replace
from functools import cache
from pathlib import Path

import typer

from surtitle.api import Notice
from surtitle.app.documents import job_store, new_runner
from surtitle.app.services import Services, require_pair
from surtitle.cli.console import tell
from surtitle.documents.formats import digest_of
from surtitle.documents.jobs import FileJob, Order, Progress, State
from surtitle.documents.report import doubts_about
from surtitle.documents.runner import Runner
from surtitle.documents.store import Claimed
from surtitle.layout.canvas import start_painting
from surtitle.translation.service import EngineConfig, TranslationService

_PASSWORD = "SURTITLE_PDF_PASSWORD"
_PASSWORD_TRIES = 3
_SECONDS_BETWEEN_LINES = 10
_ADVICE = {
    State.OUTPUT_EXISTS: " --force replaces it.",
    State.NAME_TAKEN: " Translate that file alone, and give it another name with -o.",
    State.NEEDS_PASSWORD: f" Run the command on a terminal, or put the password in {_PASSWORD}.",
}


def work_through(
    services: Services, orders: Sequence[Order], config: EngineConfig, glossary: Path | None, force: bool = False
) -> None:
    for pair in {order.pair for order in orders}:
        require_pair(config.model, pair)
    command = f"{config.model.id} {config.model.fingerprint} {digest_of(glossary) if glossary else ''}"
    start_painting()
    with closing(services), closing(job_store(services)) as store:
        jobs = store.jobs_for(replace(order, command=command) for order in orders)
        with closing(services.start_translation(config)) as service:
            service.load()
            ended = list(_Batch(new_runner(services, store), service, jobs).run(force))
        # Last of all: until now, a kill must find the finished jobs and know their outputs as its own.
        store.remove([job for job in ended if not _is_worth_keeping(job)])
    if sum(job.state is State.DONE and not job.retryable for job in ended) < len(jobs):
        raise typer.Exit(1)


class _Batch:
    """However many targets a file has, its password is asked for once and its fault is told once."""

    def __init__(self, runner: Runner, service: TranslationService, jobs: Sequence[FileJob]) -> None:
        self._runner = runner
        self._service = service
        self._jobs = list(jobs)
        self._passwords: dict[Path, str] = {}
        self._guesses = cache(_passwords_for)
        self._tell_once = cache(lambda path, notice: tell(notice))

    def run(self, force: bool) -> Iterator[FileJob]:
        """Yields each job as it ended, except those that another copy has."""
        for index, job in enumerate(self._jobs):
            try:
                with self._runner.store.claim(job):
                    self._jobs[index] = job = self._run(job, force)
            except Claimed as error:
                tell(error.notice)
            else:
                self._announce(job)
                yield job

    def _run(self, job: FileJob, force: bool) -> FileJob:
        runner, store, path = self._runner, self._runner.store, job.order.path
        if not store.find(job.id):
            raise Claimed(f"Another copy of Surtitle has just dealt with {path.name}.")
        if job.order.deck and job.state is State.DONE and not job.retryable:
            store.drop_lines(job)
        while True:
            job = store.update(job, may_replace=force)
            with _progress_bar(f"{path.name} → {job.order.target}") as runner.on_progress:
                job = runner.run(job, self._service, self._passwords.get(path), self._jobs)
            if job.state is not State.NEEDS_PASSWORD or (guess := next(self._guesses(path), None)) is None:
                return job
            self._passwords[path] = guess

    def _announce(self, job: FileJob) -> None:
        order = job.order
        if failure := self._runner.failure:
            self._tell_once(order.path, replace(failure, message=failure.message + _ADVICE.get(job.state, "")))
            return
        remarks = [*job.report, *doubts_about(self._runner.store.lines(job).values() if job.flagged else ())]
        if job.retryable:
            remarks.append("The same command tries the failed passages again.")
        name = job.output.name if job.output else f"{order.path.name} → {order.target}"
        for remark in remarks:
            tell(Notice(f"{name}: {remark}"))
        prepared = f"Prepared {order.path.name} in {order.pair.target.name}. Review it on the window's Documents page."
        print(job.output or prepared, flush=True)


def _passwords_for(path: Path) -> Iterator[str]:
    if password := os.environ.get(_PASSWORD):
        yield password
    for tries in range(_PASSWORD_TRIES if sys.stdin.isatty() else 0):
        yield typer.prompt(f"{'That was wrong. ' * bool(tries)}Password for {path.name}", hide_input=True, err=True)


def _is_worth_keeping(job: FileJob) -> bool:
    """For the work that a second run would save, or for the flags on a deck."""
    if job.state is State.DONE:
        return job.order.deck or job.retryable > 0
    return job.fraction > 0


@contextmanager
def _progress_bar(name: str) -> Iterator[Callable[[Progress], None]]:
    from rich.console import Console
    from rich.progress import BarColumn, TextColumn
    from rich.progress import Progress as Bar

    console = Console(stderr=True)
    columns = TextColumn("{task.description}", markup=False), BarColumn(), TextColumn("{task.fields[stage]}")
    told_at = time.monotonic()
    with Bar(*columns, console=console, transient=True) if console.is_terminal else nullcontext() as bar:
        task = bar.add_task(name, total=1, stage="") if bar else None

        def report(progress: Progress) -> None:
            nonlocal told_at
            if bar and task is not None:
                bar.update(task, completed=progress.fraction, stage=str(progress))
            elif time.monotonic() - told_at > _SECONDS_BETWEEN_LINES:
                told_at = time.monotonic()
                tell(Notice(f"{name}: {progress.fraction:.0%}. {progress}"))

        yield report
