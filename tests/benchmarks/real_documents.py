"""Real files through whole jobs: their reports, what reached the model, and their pages for a person to judge.

Usage: python -m tests.benchmarks.real_documents DATA_FOLDER OUT_FOLDER [NAME_OR_PATH]... [--set-aside] [--starter]

Every third file of DATA/real/documents, in order of name, is set aside: nothing is tuned on those.
"""

import argparse
import os
import subprocess
import tempfile
import time
import unicodedata
from collections import Counter
from contextlib import closing, nullcontext
from pathlib import Path

import cv2
import numpy as np
import pypdfium2
import regex

from surtitle.documents import checked_writing
from surtitle.documents.jobs import State
from surtitle.layout.canvas import start_painting
from tests.benchmarks.document_samples import contents_of
from tests.benchmarks.documents import start_starter, translate
from tests.benchmarks.measure import report, run
from tests.support.stand_in import StandInService

_PAGE_PIXELS = 1100
_SENTENCE = regex.compile(
    r"(?:\p{Lu}\p{Ll}|[AI] )(?:[^.!?。]|\.(?=\S)){30,600}[.!?](?=\s|$)|[^\s。！？.][^。！？.]{12,300}[。！？]"
)


def real_files(data, set_aside):
    files = sorted((Path(data) / "real" / "documents").iterdir())
    return [path for at, path in enumerate(files) if (at % 3 == 2) == set_aside]


def sentences_in(path):
    """As Poppler reads a PDF's paragraphs, and as an Office file stores them."""
    if path.suffix == ".pdf":
        html = subprocess.run(["pdftotext", "-bbox-layout", path, "-"], capture_output=True, check=True, text=True)
        blocks = regex.findall(r"(?s)<block.*?</block>", html.stdout)
        texts = [regex.sub(r"&\w+;", "", " ".join(full_size_words(block))) for block in blocks]
    else:
        texts = contents_of(path, None).texts if path.suffix in (".docx", ".xlsx", ".pptx") else []
    found = (sentence for text in texts for line in text.splitlines() for sentence in _SENTENCE.findall(line))
    return [sentence for sentence in found if "://" not in sentence]


def full_size_words(block):
    """A footnote's mark goes to the model as a placeholder."""
    for line in block.split("<line"):
        words = regex.findall(r'yMin="([-\d.]+)"[^>]*yMax="([-\d.]+)">([^<]*)</word>', line)
        heights = [float(bottom) - float(top) for top, bottom, _ in words]
        yield from (word[2] for word, height in zip(words, heights, strict=True) if height > 0.75 * max(heights))


def letters(text):
    return regex.sub(r"\P{L}", "", regex.sub(r"(?i)ﬁ|ﬂ|ﬀ|ﬃ|ﬄ", lambda found: found[0].casefold(), text))


def as_pdf(path, folder):
    if path.suffix == ".pdf":
        return path
    pdf = folder / "converted" / f"{path.stem}.pdf"
    if not pdf.exists() or pdf.stat().st_mtime < path.stat().st_mtime:
        profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
        command = "soffice", profile, "--convert-to", "pdf", "--outdir", pdf.parent, path
        subprocess.run(command, capture_output=True, timeout=300, check=True)
    return pdf


def draw_pages(original, output, folder, most):
    def pages(path):
        with closing(pypdfium2.PdfDocument(as_pdf(path, folder))) as pdf:
            pdf.init_forms()
            some = (pdf[at] for at in range(min(most, len(pdf))))
            return [
                page.render(_PAGE_PIXELS / page.get_height()).to_numpy()[:_PAGE_PIXELS, :, :3].copy() for page in some
            ]

    gutter = np.full((_PAGE_PIXELS, 12, 3), 128, np.uint8)
    for number, (before, after) in enumerate(zip(pages(original), pages(output), strict=False), 1):
        cv2.imwrite(str(folder / f"{original.name}-{number}.png"), np.hstack([before, gutter, after]))


def audit(original, output):
    """By Poppler, which neither the writer nor the check uses: the figures that went, and the words that stayed."""

    def text_of(path):
        if path.suffix != ".pdf":
            return "\n".join(contents_of(path, None).texts)
        return subprocess.run(["pdftotext", "-raw", path, "-"], capture_output=True, check=True, text=True).stdout

    before, after = text_of(original), text_of(output)
    old, new = (Counter(regex.findall(r"\d+", unicodedata.normalize("NFKC", each))) for each in (before, after))
    phrases = r"(?<![\w./@-])(?:\p{Ll}{2,} ){2,}\p{Ll}{2,}|[\p{Han}\p{Hiragana}\p{Katakana}]{2,}"
    return old - new, [each for each in regex.findall(phrases, after) if each in before]


def sentences_whole(path, stand_in, folder):
    sent = [each.text for each in stand_in.answered if not each.left_alone]
    (folder / f"{path.name}.sent.txt").write_text("\n".join(sent))
    everything = "\n".join(map(letters, sent))
    found = {sentence: letters(sentence) in everything for sentence in sentences_in(path)}
    (folder / f"{path.name}.cut.txt").write_text("\n".join(each for each in found if not found[each]))
    print(f"    [{sum(found.values())} of {len(found)} sentences whole]")
    return list(found.values())


def timed(function, times):
    def call(*arguments):
        started = time.perf_counter()
        try:
            return function(*arguments)
        finally:
            times.append(time.perf_counter() - started)

    return call


def main(*words):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("names", nargs="*", help="by default, all that are not set aside")
    parser.add_argument("--set-aside", action="store_true")
    parser.add_argument("--starter", action="store_true", help="instead of the stand-in")
    parser.add_argument("--pages", type=int, default=4, help="how many of each file to draw")
    options = parser.parse_intermixed_args(words)
    folder, whole, checking, shares, lost = options.folder.absolute(), [], [], [], Counter()
    folder.mkdir(parents=True, exist_ok=True)
    named = [(options.data / "real" / "documents" / name).absolute() for name in options.names]
    start_painting()
    checked = checked_writing._checked
    checked_writing._checked = timed(lambda *arguments: list(checked(*arguments)), checking)
    with tempfile.TemporaryDirectory() as home:
        os.environ["SURTITLE_HOME"] = home
        with closing(start_starter()) if options.starter else nullcontext() as starter:
            for path in named or real_files(options.data.absolute(), options.set_aside):
                checking.clear()
                stand_in, started = StandInService(), time.perf_counter()
                job = translate(path, folder, starter or stand_in, "fr" if path.name.startswith("de-") else "de")
                taken = time.perf_counter() - started
                print(f"{path.name}: {job.state} in {taken:.1f} s, {sum(checking):.1f} s of it checking. {job.message}")
                print("".join(f"    {remark}\n" for remark in job.report), end="", flush=True)
                whole += [] if starter else sentences_whole(path, stand_in, folder)
                if job.state is State.DONE:
                    shares.append((sum(checking), taken))
                    gone, left = audit(path, job.output)
                    print(f"    [figures gone: {dict(gone)}; {len(left)} phrases left: {left[:8]}]")
                    lost += gone
                    if options.pages:
                        draw_pages(path, job.output, folder, options.pages)
    if starter:
        worst = f"at worst {max(check / job for check, job in shares):.1%}"
        report("The check's share of the jobs", np.divide(*np.sum(shares, axis=0)), "{:.1%}", under=0.1, note=worst)
    else:
        report("Figures changed or lost", lost.total(), "{}", at_most=0)
    if whole:
        report("Sentences that reach the model whole", np.mean(whole), "{:.1%}", at_least=0.97, note=f"of {len(whole)}")


if __name__ == "__main__":
    run(main)
