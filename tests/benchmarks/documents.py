"""Document jobs against their targets.

Usage: python -m tests.benchmarks.documents DATA_FOLDER [markers|real|rate|growth|kills]... [OPTIONS]
"""

import argparse
import multiprocessing
import os
import random
import re
import shutil
import signal
import subprocess
import tempfile
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, suppress
from pathlib import Path
from queue import SimpleQueue
from statistics import median

from surtitle.app.documents import job_store, new_runner
from surtitle.app.services import Services
from surtitle.documents.jobs import Order, State
from surtitle.engines.translator_process import Command, EngineProcess
from surtitle.layout.canvas import start_painting
from surtitle.translation.detection import load_detector
from surtitle.translation.preferences import Preferences
from surtitle.translation.prose import is_prose
from surtitle.translation.service import TranslationService
from tests.benchmarks.document_samples import PARAGRAPHS_A_PAGE, SAVERS, contents_of, paragraphs, save_docx
from tests.benchmarks.measure import in_turns, report, report_ratio, run, seconds
from tests.support.desktop import SURTITLE
from tests.support.documents import MarkerService
from tests.support.gguf_models import starter

PASSWORD = "openpassword"
"""That of the one locked sample."""
_MARKERS = re.compile("[⟦⟧]")


def translate(path, folder, service, target="de"):
    """As a new job."""
    with closing(Services(print)) as services, closing(job_store(services)) as store:
        (job,) = store.jobs_for([Order(path, target, folder=folder)])
        password = PASSWORD if "password" in path.name else None
        job = new_runner(services, store).run(store.update(job, may_replace=True), service, password, ())
        store.remove([job])
    return job


def start_starter(start_engine=EngineProcess):
    service = TranslationService(Services(print).config_for(starter()), print, start_engine=start_engine)
    service.configure(lambda: Preferences(step_down=False))
    return service


def translated_samples(options, folder, service, target):
    for path in sorted((options.data / "documents").glob("*/*"))[:: 6 if options.small else 1]:
        job = translate(path, folder, service, target)
        if job.state is State.DONE:
            yield job
        else:
            print(f"no output  {job.message}")


def markers(options, folder):
    """Through a translator that only wraps each segment in a marker. Every difference is listed."""
    clean = []
    for job in translated_samples(options, folder, MarkerService(), "ro"):
        password = PASSWORD if "password" in job.output.name else None
        before, after = contents_of(job.order.path, password), contents_of(job.output, password)
        # A PDF's paragraphs and a subtitle's sentences run on from one text to the next.
        outside = re.sub("⟦[^⟦]*?⟧", "\0", "\0".join(after.texts)).split("\0")
        old, new = (re.sub(r"[\s⟦⟧\ufffe]", "", "".join(each.texts)) for each in (before, after))
        if job.output.suffix == ".pdf":  # The new text is drawn after the old, and wraps without hyphens.
            old, new = (Counter(each.replace("-", "")) for each in (old, new))
        faults = {
            "unmarked": [text.strip()[:40] for text in outside if is_prose(text)][:6],
            "other text": old != new,
            "other structure": list((before.structure - after.structure) + (after.structure - before.structure))[:6],
            "changed without a marker": [
                name
                for name, part in before.parts.items()
                if after.parts.get(name) != part
                and not name.endswith(".xlsx")  # A chart's data, which is packed again.
                and not _MARKERS.search(after.parts.get(name, b"").decode(errors="ignore"))
            ],
        }
        found = {name: fault for name, fault in faults.items() if fault}
        clean.append(not found)
        print(f"{'differs' if found else 'same':11}{job.order.path.name}", found or "", flush=True)
    report("Outputs that differ", clean.count(False), "{}", at_most=0, note=f"of {len(clean)} files with an output")


def real(options, folder):
    """Each output is opened by another program. With --keep, its pages stay there as pictures."""
    with closing(start_starter()) as service:
        outputs = [job.output for job in translated_samples(options, folder, service, "de")]
    opened = 0
    for output in outputs:
        pdf = output if output.suffix == ".pdf" else folder / "pages" / f"{output.stem}.pdf"
        if output.suffix in (".docx", ".pptx", ".xlsx"):
            profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
            command = "soffice", profile, "--convert-to", "pdf", "--outdir", pdf.parent, output
            subprocess.run(command, capture_output=True, timeout=300, check=False)
        if output.suffix in (".srt", ".vtt", ".ass", ".ssa"):
            opens = bool(contents_of(output, None).texts)
        else:
            unlock = ["-upw", PASSWORD] * ("password" in output.name)
            command = "pdftoppm", *unlock, "-r", "60", "-png", pdf, folder / output.name
            opens = subprocess.run(command, capture_output=True, check=False).returncode == 0
        opened += opens
        print(f"{'opens' if opens else 'FAILS':11}{output.name}", flush=True)
    report("Outputs that do not open", len(outputs) - opened, "{}", at_most=0, note=f"of {len(outputs)}")


def rate(options, folder):
    """A whole job, from reading to writing, beside the bare engine given all the same prompts at once."""
    pages = 1 if options.small else options.pages
    save_docx(path := folder / "long.docx", paragraphs(options.data, pages * PARAGRAPHS_A_PAGE))
    load_detector()
    prompts = []

    class Recorded(EngineProcess):
        def send(self, command):
            prompts.extend(command.submit)
            super().send(command)

    def as_a_job(_):
        with closing(start_starter(Recorded)) as service:
            service.load()
            while not service.status.state.device:
                time.sleep(0.01)
            prompts.clear()
            return seconds(translate, path, folder, service)

    def bare(_):
        events = SimpleQueue()
        with closing(EngineProcess(Services(print).config_for(starter()).setup, events.put)) as engine:
            events.get()
            started, left = time.perf_counter(), len(prompts)
            engine.send(Command(tuple(prompts), ()))
            while left:
                left -= sum(output.finished for output in events.get())
            return time.perf_counter() - started

    jobs, engines = in_turns(1, as_a_job, bare)
    report_ratio(f"{pages} pages ({len(prompts)} prompts), share of the engine's rate", engines, jobs, at_least=0.9)


SMALLER_SIZES = {"xlsx": 2000, "csv": 2000, "pdf": 5 * PARAGRAPHS_A_PAGE}


def _cost(warm_up, path):
    """In a process of its own, after a tiny file has loaded every library."""

    def peak():
        return 1024 * int(re.search(r"VmHWM:\s+(\d+)", Path("/proc/self/status").read_text())[1])

    start_painting()
    translate(warm_up, path.parent, MarkerService())
    Path("/proc/self/clear_refs").write_text("5")  # Resets the peak.
    started = time.perf_counter()
    job = translate(path, path.parent, MarkerService())
    assert job.state is State.DONE, job.message
    return time.perf_counter() - started, peak()


def growth(options, folder):
    """With the marker translator, so that the engine's steady rate hides nothing."""

    def cost(warm_up, path):
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
            return pool.submit(_cost, warm_up, path).result()

    for suffix, save in SAVERS.items():
        if options.only and suffix not in options.only.split(","):
            continue
        count = 8 if options.small else SMALLER_SIZES.get(suffix, 50 * PARAGRAPHS_A_PAGE)
        tiny, small, large = paths = [folder / f"{name}.{suffix}" for name in ("tiny", "small", "large")]
        for path, size in zip(paths, (2, count, 10 * count), strict=True):
            save(path, paragraphs(options.data, size))
        contenders = (lambda _, path=path, tiny=tiny: cost(tiny, path) for path in (large, small))
        (times, peaks), (base_times, base_peaks) = (
            zip(*costs, strict=True) for costs in in_turns(1 if options.small else 3, *contenders)
        )
        sizes = f"{10 * count} paragraphs or rows against {count}"
        report_ratio(f"{suffix}, time for {sizes}", times, base_times, at_most=11)
        peak, base = median(peaks) / 1e6, median(base_peaks) / 1e6
        report(f"{suffix}, peak memory", peak / base, "{:.2f}×", at_most=10, note=f"{peak:.0f} MB over {base:.0f} MB")


def kills(options, folder):
    """The real command with the memory off, killed at a seeded moment of its run and then run again."""
    save_docx(path := folder / "a.docx", paragraphs(options.data, 2 if options.small else 5))
    output, chance, finished = folder / "a.de.docx", random.Random(5), 0
    Services(print).settings_file.update(use_memory=False, threads=int(options.small))
    command = [*SURTITLE, "document", path, "--to", "de", "--model", starter().path]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    whole = seconds(lambda: subprocess.run(command, check=True, **quiet))
    original = contents_of(path, None).texts

    def is_complete():
        texts = contents_of(output, None).texts
        return len(texts) == len(original) and all(new != old for new, old in zip(texts, original, strict=True) if old)

    for _ in range(rounds := 2 if options.small else 20):
        output.unlink(missing_ok=True)
        moment = chance.uniform(0, whole)
        with subprocess.Popen(command, start_new_session=True, **quiet) as process:
            time.sleep(moment)
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
        with closing(job_store(Services(print))) as store:
            jobs = store.jobs()
            saved = sum(len(store.lines(job)) for job in jobs)
        was_over, no_partial_file = output.exists() and not jobs, not output.exists() or is_complete()
        resumed = was_over or subprocess.run(command, check=False, **quiet).returncode == 0
        good = no_partial_file and resumed and is_complete() and set(folder.iterdir()) == {path, output}
        finished += good
        state = "it had ended" if was_over else f"{saved} texts saved"
        print(f"{'finished' if good else 'FAILED':11}killed at {moment:.1f} of {whole:.1f} s; {state}", flush=True)
    report("Jobs that finished, with no partial or scratch file", finished, "{}", at_least=rounds)


def main(*words):
    parts = {part.__name__: part for part in (markers, real, rate, growth, kills)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("parts", nargs="*", default=list(parts), metavar="|".join(parts))
    parser.add_argument("--small", action="store_true", help="only check that the script works")
    parser.add_argument("--pages", type=int, default=50, help="the length of the document for `rate`")
    parser.add_argument("--only", metavar="pdf,csv", help="the formats for `growth`")
    parser.add_argument("--keep", type=Path, help="copy the outputs here")
    options = parser.parse_args(words)
    options.data = options.data.absolute()
    start_painting()
    for name in options.parts:
        with tempfile.TemporaryDirectory() as home, tempfile.TemporaryDirectory() as folder:
            os.environ["SURTITLE_HOME"] = home
            parts[name](options, Path(folder))
            if options.keep:
                shutil.copytree(
                    folder, options.keep / name, dirs_exist_ok=True, ignore=shutil.ignore_patterns("profile")
                )


if __name__ == "__main__":
    run(main)
