"""Captions of real meetings with whisper-base and Resemblyzer, beside faster-whisper on each whole file.

Usage: python -m tests.benchmarks.meetings DATA_FOLDER [clean|music|babble|noise]... [--partials SECONDS] [--show]

The sound's own clock drives a live track, so the figures do not depend on the machine's speed. Every third meeting,
from the first, is set aside. Thresholds for voices are chosen on two thirds and scored on the rest, three times over.
"""

import argparse
import json
from contextlib import closing
from dataclasses import replace
from functools import cache
from itertools import count, product
from pathlib import Path
from types import SimpleNamespace

import numpy as np
from faster_whisper import WhisperModel, decode_audio

from surtitle.api.speech import SAMPLE_RATE, RecogniserSetup
from surtitle.engines.voice_prints import VoiceProcess
from surtitle.speech.events import Speaker
from surtitle.speech.sources import Chunk
from surtitle.speech.speakers import Speakers, Thresholds
from surtitle.speech.spoken_language import SpokenLanguages
from surtitle.speech.stabiliser import Sentence
from surtitle.speech.track import Track
from surtitle.speech.voice_finder import VoiceFinder
from surtitle_plugins.speech.whisper import WhisperRecogniser
from tests.benchmarks.measure import report, run
from tests.benchmarks.meeting_scores import sentence_fit, speaker_seconds, turns_in, word_counts
from tests.support.gguf_models import model_cache
from tests.support.noises import NOISES
from tests.support.voice import whisper
from tests.support.voice_models import resemblyzer

BLOCK = SAMPLE_RATE // 10
TALKERS = 6
THRESHOLDS = [Thresholds(*each) for each in product(*[(0.4, 0.5, 0.6, 0.7, 0.8)] * 2, (0.1, 0.3, 0.6, 1))]


class RecordedSpeakers(Speakers):
    def __init__(self, likeness):
        super().__init__(likeness)
        self.likeness, self.prints = likeness, {}

    def learn(self, caption, heard, voice):
        super().learn(caption, heard, voice)
        self.prints[caption] = heard


def power(samples):
    """Of the frames within 30 dB of the loudest."""
    frames = (samples[: len(samples) // 320 * 320].reshape(-1, 320) ** 2).mean(axis=1)
    return frames[frames > frames.max() / 1000].mean()


@cache
def background(data, name):
    if name == "music":
        return decode_audio(str(data / "real/meetings/music.ogg"))
    clips = [decode_audio(str(each)) for each in sorted((data / "speech").iterdir()) if each.suffix != ".txt"]
    levelled = [each / np.sqrt(power(each)) for each in clips]
    return sum(np.resize(np.concatenate(levelled[at::TALKERS]), 95 * SAMPLE_RATE) for at in range(TALKERS))


def sound_of(data, path, condition):
    samples = decode_audio(str(path))
    if condition == "clean":
        return samples
    noise = np.resize(background(data, condition), len(samples))
    return (samples + noise * np.sqrt(power(samples) / power(noise) / 10)).astype(np.float32)


def captions_of(samples, recogniser, partials, voices=None):
    """All, whether final or not. Without seconds between partials, each utterance is heard once."""
    source = SimpleNamespace(live=True, speaker=Speaker.UNKNOWN)
    track, changes = Track(source, count(1), SpokenLanguages(), voices), []
    for at in (*range(0, len(samples), BLOCK), None):
        track.flush() if at is None else track.feed(Chunk(at / SAMPLE_RATE, samples[at : at + BLOCK]))
        changes += track.finish()
        while turn := track.final_turn() or (partials and track.early_turn(partials)):
            changes += track.take(turn, turn.hearing and recogniser.hear(turn.hearing, lambda: False))
            changes += track.finish()
    return [each.caption for each in changes if isinstance(each, Sentence)]


def peer_text(samples, key):
    """It takes longer than ours, and does not change."""
    file = model_cache() / "peer-transcripts.json"
    known = json.loads(file.read_bytes()) if file.exists() else {}
    if key not in known:
        known[key] = "".join(each.text for each in WhisperModel(str(whisper())).transcribe(samples, vad_filter=True)[0])
        file.write_text(json.dumps(known))
    return known[key]


def report_words(name, meetings):
    ours = sum(word_counts(each.turns, " ".join(c.source.text for c in each.finals)) for each in meetings)
    theirs = sum(word_counts(each.turns, each.peer) for each in meetings)
    for at, what, most in ((1, "Word errors", 2), (2, "Words dropped", 0)):
        note = f"{ours[at] / ours[0]:.1%} against {theirs[at] / theirs[0]:.1%}, of {ours[0]}"
        report(f"{what}, {name}", 100 * (ours[at] - theirs[at]) / ours[0], "{:+.1f} points", at_most=most, note=note)


def report_sentences(name, meetings):
    finals = [(each.turns, caption) for each in meetings for caption in each.finals if not caption.is_unclear]
    fits = [fit for each in finals if (fit := sentence_fit(*each))]
    note = f"of the {len(fits)} of {len(finals)} that match a turn"
    report(
        f"Finals that end inside a sentence, {name}",
        np.mean([each[0] for each in fits]),
        "{:.1%}",
        at_most=0.15,
        note=note,
    )
    report(
        f"Finals that touch over two of the transcript's sentences, {name}",
        sum(each[1] > 2 for each in fits),
        "{}",
        at_most=0,
    )
    report(f"The longest, {name}", max(each.end - each.start for _, each in finals), "{:.1f} s", at_most=30)
    report(
        f"Finals in a wrong language, {name}", sum(each.source.language != "en" for _, each in finals), "{}", at_most=0
    )


def voice_seconds(meeting, thresholds):
    """Live and at the end."""
    speakers, live = Speakers(meeting.speakers.likeness, thresholds), []
    for caption in meeting.finals:
        heard = meeting.speakers.prints[caption.id]
        live.append(replace(caption, voice=speakers.voice_of(heard)))
        speakers.learn(caption.id, heard, live[-1].voice)
    moved = speakers.reconsidered()
    last = [replace(each, voice=moved.get(each.id, each.voice)) for each in live]
    return [speaker_seconds(meeting.turns, each) for each in (live, last)]


def report_voices(meetings):
    scores = np.array([[voice_seconds(each, thresholds) for each in meetings] for thresholds in THRESHOLDS])
    total = 0
    for third in range(3):
        is_scored = np.arange(len(meetings)) % 3 == third
        best = scores[:, ~is_scored, :, 2].sum(axis=(1, 2)).argmax()
        total += scores[best, is_scored].sum(axis=0)
        print(f"For third {third + 1}, the others choose {THRESHOLDS[best]}")
    shipped = np.sum([voice_seconds(each, Thresholds()) for each in meetings], axis=0)
    for at, (name, least) in enumerate((("live", 0.75), ("at the end", 0.85))):
        spoken, captioned, right = total[at]
        note = f"of the {captioned / spoken:.0%} that has a caption; {shipped[at][2] / captioned:.1%} as shipped"
        report(f"Time given to the right speaker, {name}", right / captioned, "{:.1%}", at_least=least, note=note)
    as_one = sum(speaker_seconds(each.turns, [replace(c, voice=1) for c in each.finals]) for each in meetings)
    report("The same, if all were one speaker", as_one[2] / as_one[1], "{:.1%}")


def heard_meetings(options, condition, recogniser):
    model = resemblyzer()
    with closing(VoiceProcess(model.entry, model.path)) as printer:
        for path in sorted(options.data.glob("real/meetings/ami-*.ogg")):
            samples, speakers = sound_of(options.data, path, condition), RecordedSpeakers(printer.likeness)
            voices = VoiceFinder(printer.prints, speakers) if condition == "clean" else None
            finals = [each for each in captions_of(samples, recogniser, options.partials, voices) if each.final]
            for each in finals if options.show else ():
                print(f"{path.stem} {each.start:5.1f} {each.end:5.1f} {each.voice} {each.source.text}", flush=True)
            turns, peer = turns_in(path.with_suffix(".tsv")), peer_text(samples, f"{condition} {path.stem}")
            yield SimpleNamespace(turns=turns, finals=finals, speakers=speakers, peer=peer)


def main(*words):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("conditions", nargs="*", default=["clean", "music", "babble", "noise"])
    parser.add_argument("--partials", type=float, default=1.5, metavar="SECONDS")
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--show", action="store_true")
    options = parser.parse_intermixed_args(words)
    recogniser = WhisperRecogniser(RecogniserSetup(whisper(), options.threads, use_gpu=False))
    for condition in options.conditions:
        if condition == "noise":
            sounds = [background(options.data, "music"), *(each(20, np.random.default_rng(11)) for each in NOISES)]
            found = sum(len(captions_of(each.astype(np.float32), recogniser, options.partials)) for each in sounds)
            report("Captions, partial or final, of music and noise alone", found, "{}", at_most=0)
            continue
        meetings = list(heard_meetings(options, condition, recogniser))
        for name, some in ((f"{condition}, set aside", meetings[::3]), (f"{condition}, all", meetings)):
            report_words(name, some)
            report_sentences(name, some)
        if condition == "clean":
            report_voices(meetings)


if __name__ == "__main__":
    run(main)
