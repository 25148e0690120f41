"""Has the first release write `recorded`. What is there is a promise to users, so add to it and change nothing.

Usage, in a clone with its history: python -m tests.release.record
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import gguf
import numpy as np
import pptx

from tests.release import surface
from tests.release.data_folder import (
    FINISHED_LINES,
    HERE,
    LETTER,
    RECORDED,
    STORED_PLACE,
    add_phrasebook,
    relocate,
    surtitle,
)

RELEASE = "36d757a"
SETTINGS = {
    "target": "de",
    "source": "en",
    "model": "phrasebook",
    "overlay_mode": "both",
    "smallest_text": 16,
    "follow_show": False,
    "use_gpu": False,
    "threads": 1,
    "download_source": "modelscope",
    "use_context": False,
    "idle_minutes": 45,
    "step_down": False,
    "server_model": "office-model",
    "speech_model": "whisper-base",
    "caption_source": "both",
    "caption_targets": ["fr"],
    "caption_original": True,
    "caption_size": 32,
    "caption_colour": "#ffee00",
    "caption_background": "#102030",
    "caption_opacity": 60,
    "caption_locked": True,
    "caption_box": [100, 500, 900, 120],
    "interface_language": "en",
    "theme": "dark",
    "hotkeys": {"snapshot": "Ctrl+Alt+K"},
    "close_to_tray": False,
    "regions": [[10, 20, 640, 360]],
    "disabled_plugins": ["surtitle-lyrics:formats:lrc"],
}


def main():
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", RELEASE], cwd=HERE.parents[1])
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        path = os.pathsep.join(f"{folder}/{each}" for each in ("desktop_app", "plugins", "resources"))
        variables = os.environ | {"PYTHONPATH": path, "SURTITLE_HOME": f"{folder}/home"}
        subprocess.run([sys.executable, "-m", __spec__.name, folder], env=variables, check=True)


def record(folder):
    """This runs on the release's code, so the internal modules named from here on are that commit's."""
    from surtitle.app.services import Services

    assert Path(sys.modules[Services.__module__].__file__).is_relative_to(folder)
    home, documents = folder / "home", folder / "documents"
    documents.mkdir()
    add_phrasebook(home)
    write_pack(folder, documents / "kit.surtitle-pack")
    with closing(Services(print)) as services:
        services.settings_file.update(**SETTINGS)
        write_what_the_window_would(services)
        surtitle("text", "The weather is good today.")
        write_deck(documents / "talk.pptx")
        write_unfinished_jobs(services, documents)
    relocate(home, documents, STORED_PLACE, documents.iterdir())
    shutil.rmtree(RECORDED, ignore_errors=True)
    shutil.copytree(home, RECORDED / "home", ignore=shutil.ignore_patterns("plugins", "*.locks", "incoming*"))
    shutil.copytree(documents, RECORDED / "documents")
    project = tomllib.loads((folder / "pyproject.toml").read_text())["project"]
    groups = {"console_scripts": project["scripts"], **project["entry-points"]}
    described = surface.describe() | {"entry_points": {group: list(names) for group, names in groups.items()}}
    for part, entries in described.items():
        lines = ",\n".join(f"  {json.dumps(name)}: {json.dumps(entry)}" for name, entry in entries.items())
        (RECORDED / f"{part}.json").write_text(f"{{\n{lines}\n}}\n")


def write_what_the_window_would(services):
    from surtitle.speech.events import Caption, Speaker, Wording
    from surtitle.speech.transcripts import TranscriptStore
    from surtitle.translation.glossary.terms import Term
    from surtitle.translation.memory.store import Entry

    for term in (
        Term("gear box", "Schaltgetriebe", "en", "de", "noun", "cars"),
        Term("Blue Harbour", "", match_case=True, do_not_translate=True),
        Term("colour chart", "Farbtafel", pattern="colou?r chart"),
        Term("garden", "Grünanlage", "en", "de", enabled=False),
    ):
        services.glossary.save(term)
    services.memory.correct([Entry("The house is very small.", "en", "de", "Das Häuschen ist winzig.", True)])
    with closing(TranscriptStore(services.paths.transcripts, print)) as store:
        meeting = store.begin("Budget call", 1_780_000_000)
        for number, speaker, *texts in (
            (1, Speaker.OTHERS, "Can you hear me?", "Hören Sie mich?", "Vous m’entendez ?"),
            (2, Speaker.YOU, "Yes, very well.", "Ja, sehr gut.", "Oui, très bien."),
        ):
            source, *translations = map(Wording.whole, ("en", "de", "fr"), texts)
            store.put(
                meeting, Caption(number, 61 * number, 61 * number + 2, source, tuple(translations), speaker, True)
            )


def write_deck(path):
    deck = pptx.Presentation()
    slide = deck.slides.add_slide(deck.slide_layouts[1])
    for shape, text in zip(
        slide.placeholders, ("Welcome to our yearly meeting", "Thank you all for coming"), strict=True
    ):
        shape.text = text
    for layout in list(deck.slide_layouts):
        if layout != slide.slide_layout:
            deck.slide_layouts.remove(layout)
    deck.save(path)
    surtitle("prepare", path)


def write_unfinished_jobs(services, documents):
    """Each is killed in mid-run. One is then made a paused job of the window's."""
    from surtitle.app.documents import job_store
    from surtitle.documents.jobs import State
    from tests.support.desktop import wait_for

    variables = os.environ | {"PHRASEBOOK_HANGS_AT": list(LETTER)[FINISHED_LINES]}
    with closing(job_store(services)) as store:
        for name in ("letter.txt", "notes.txt"):
            (path := documents / name).write_text("\n\n".join(LETTER) + "\n")
            with subprocess.Popen([sys.executable, "-m", "surtitle", "document", path], env=variables) as process:
                (job,) = wait_for(lambda path=path: [each for each in store.jobs() if each.order.path == path])
                wait_for(lambda job=job: len(store.lines(job)) == FINISHED_LINES)
                process.kill()
        store.update(job, order=replace(job.order, command=""), state=State.PAUSED, crashes=0, fraction=0.5)


def write_pack(folder, path):
    """The model is exported, removed and imported again. The private key is thrown away."""
    write_model(folder / "greeter.gguf")
    surtitle("models", "add", folder / "greeter.gguf")
    surtitle("models", "make-key", folder / "key")
    surtitle("models", "trust", folder / "key.pub")
    surtitle("models", "export", path, "greeter", "--key", folder / "key")
    surtitle("models", "remove", "greeter")
    surtitle("models", "import", path)


def write_model(path):
    """A chat model of 26 kB, with a token for each byte. It answers everything with a greeting."""
    printable = [*range(33, 127), *range(161, 173), *range(174, 256)]
    tokens = [*map(chr, printable), *map(chr, range(256, 256 + 256 - len(printable))), "ĠĠ"]
    script = ["<answer>", "Guten", "ĠMorgen", "Ġallerseits.", "<end>"]
    tokens += script
    writer, width = gguf.GGUFWriter(path, "llama"), 16
    writer.add_block_count(1)
    writer.add_context_length(4096)
    writer.add_embedding_length(width)
    writer.add_feed_forward_length(width)
    writer.add_head_count(1)
    writer.add_layer_norm_rms_eps(1e-5)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_merges(["Ġ Ġ"])
    kinds = gguf.TokenType
    writer.add_token_types([kinds.CONTROL if each in ("<answer>", "<end>") else kinds.NORMAL for each in tokens])
    writer.add_chat_template("{% for message in messages %}{{ message.content }}\n{% endfor %}<answer>")
    writer.add_eos_token_id(tokens.index("<end>"))
    writer.add_add_bos_token(False)
    embedding, output = np.zeros((2, len(tokens), width), np.float16)
    embedding[:, -1] = 0.01
    for state in range(len(script) - 1):
        embedding[tokens.index(script[state]), state] = output[tokens.index(script[state + 1]), state] = 4
    writer.add_tensor("token_embd.weight", embedding)
    writer.add_tensor("output.weight", output)
    for name in ("output_norm", "blk.0.attn_norm", "blk.0.ffn_norm"):
        writer.add_tensor(f"{name}.weight", np.ones(width, np.float32))
    for name in ("attn_q", "attn_k", "attn_v", "attn_output", "ffn_gate", "ffn_up", "ffn_down"):
        writer.add_tensor(f"blk.0.{name}.weight", np.zeros((width, width), np.float16))
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


if __name__ == "__main__":
    record(Path(sys.argv[1])) if sys.argv[1:] else main()
