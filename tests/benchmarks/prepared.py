"""A prepared deck in Impress, with the starter. Usage: python -m tests.benchmarks.prepared DATA_FOLDER [SLIDES] [SKIP]

SKIP is the number of sentences to pass over, which gives another deck.
"""

import tempfile
from pathlib import Path

from surtitle.models.store import ModelStore
from tests.benchmarks.measure import report, run
from tests.support import gguf_models
from tests.support.desktop import XDesktop
from tests.support.talk import Talk, prepare, rehearse


def main(data, slides=21, skip=0):
    sentences = (Path(data) / "text" / "en.txt").read_text().splitlines()[int(skip) :]
    with tempfile.TemporaryDirectory() as home, XDesktop(home) as desktop:
        ModelStore(Path(home)).add(gguf_models.starter().path)
        # With the memory on, it could answer for a block that the matcher had missed.
        # These are counts, and one thread gets them sooner on a busy machine.
        Path(home, "settings.json").write_text('{"use_memory": false, "threads": 1}')
        lines = prepare(desktop, Talk(sentences, int(slides)).save(desktop.folder / "talk.pptx"))
        talk = Talk(sentences, int(slides), edited=True)
        tally = rehearse(desktop, talk, lines)
    missed = [each for each in tally.afresh if each["source"] not in talk.edits]
    blocks = len(tally.prepared) + len(missed)
    print(f"Paragraphs in the deck: {sum(len(frame.paragraphs) for page in talk.pages for frame in page)}")
    share = len(tally.prepared) / blocks
    report("Blocks that needed no engine call", share, "{:.1%}", at_least=0.95, note=f"of {blocks}")
    changed = len(tally.afresh) - len(missed)
    report("Lines changed since preparing, and translated afresh", changed, "{}", note=f"of {len(talk.edits)}")
    report("Blocks given another block's text", len(tally.wrong), "{}", at_most=0)
    for name, events in (("missed", missed), ("wrong", tally.wrong)):
        for event in events:
            print(f"  {name}: {event['source']}")


if __name__ == "__main__":
    run(main)
