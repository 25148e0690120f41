"""Live captions against their targets, with whisper-base.

Usage: python -m tests.benchmarks.captions DATA_FOLDER [lag|lag-1.8b|errors|noise|hour]...
"""

import itertools
import time
from contextlib import closing, contextmanager
from pathlib import Path
from queue import SimpleQueue
from statistics import median

import numpy as np
import psutil

from surtitle.api.speech import SAMPLE_RATE, RecogniserSetup
from surtitle.app.services import Services
from surtitle.engines.cores import share_cores
from surtitle.engines.recogniser_process import RecogniserProcess
from surtitle.models.languages import LANGUAGES
from surtitle.speech.events import Caption, Listening, Speaker
from surtitle.speech.session import CaptionSession
from surtitle.speech.sources import Chunk
from surtitle.translation.segments import Segment
from surtitle.translation.service import TranslationService
from tests.benchmarks.caption_scores import erasure, word_errors
from tests.benchmarks.measure import FLAT_MEMORY, report, report_ratio, run, seconds
from tests.support.desktop import wait_for
from tests.support.gguf_models import starter
from tests.support.noises import NOISES
from tests.support.voice import script, whisper

BLOCK = SAMPLE_RATE // 25
SILENCE_THAT_ENDS_SPEECH = 0.8
LIVE_BEAM_SIZE = 1
"""As the Whisper plugin decodes live speech. faster-whisper's default of 5 is slower, and makes fewer errors."""
FLAT_LAG = 1.4
"""A shared machine's speed drifts by this much."""


class Stage:
    """A live source that plays what it is given, and notes when each caption comes."""

    speaker, live = Speaker.UNKNOWN, True

    def __init__(self):
        self.position = self.began = 0.0
        self.events = []
        self._chunks = SimpleQueue()

    def chunks(self, stopped):
        return iter(self._chunks.get, None)

    def listen(self, event):
        if isinstance(event, Caption | Listening):
            self.events.append((time.monotonic() - self.began, event))
        elif hasattr(event, "message"):
            print(event.message)

    def play(self, samples, paced=True):
        self.began = time.monotonic() - self.position
        for at in range(0, len(samples), BLOCK):
            block, start = samples[at : at + BLOCK], self.position
            self.position += len(block) / SAMPLE_RATE
            time.sleep(max(0, self.began + self.position - time.monotonic()) * paced)
            self._chunks.put(Chunk(start, block))

    def play_clip(self, samples):
        """Silence follows until its captions are final. Returns each with its time on the audio's clock."""
        self.events = []
        self.play(script(samples, 1.2))
        while not all(each.final for each in {event.id: event for _, event in self.events}.values()):
            self.play(script(0.04))
        return self.events


@contextmanager
def captioning(service=None):
    stage = Stage()
    recogniser = RecogniserProcess(RecogniserSetup(whisper(), share_cores().speech), print)
    with closing(CaptionSession([stage], [("Whisper", recogniser)], [], stage.listen)) as session:
        session.translate_with(service, [LANGUAGES["de"]] if service else [])
        session.start()
        wait_for(lambda: stage.events)
        yield stage
        stage._chunks.put(None)


def clips(data, language="*"):
    from faster_whisper import decode_audio

    paths = sorted(each for each in Path(data).glob(f"speech/*-{language}-*") if each.suffix != ".txt")
    return [(decode_audio(str(each)), each.with_suffix(".txt").read_text()) for each in paths]


def plain_recogniser():
    from faster_whisper import WhisperModel

    model = WhisperModel(str(whisper()), cpu_threads=share_cores().speech)
    return lambda samples: "".join(each.text for each in model.transcribe(samples, beam_size=LIVE_BEAM_SIZE)[0]).strip()


def starter_service():
    return TranslationService(Services(print).config_for(starter()), print)


def report_times(name, times, **target):
    report(name, median(times), "{:.2f} s", note=f"95th percentile {np.percentile(times, 95):.2f} s", **target)


def lag(data, service=None, first_word_seconds=2, rounds=2):
    from tests.benchmarks.workload import ENGLISH, GERMAN

    recognise, ours, plain, first, shown = plain_recogniser(), [], [], [], []

    def plain_way(samples):
        service.translate([Segment(recognise(samples), ENGLISH, GERMAN)])

    with closing(service := service or starter_service()), captioning(service) as stage:
        plain_way(clips(data, "en")[0][0][: 4 * SAMPLE_RATE])
        for samples, _ in clips(data, "en") * rounds:
            service.forget().result()
            began, events = stage.position, stage.play_clip(samples)
            finals = [(at, each) for at, each in events if each.final]
            start, end = finals[0][1].start, finals[-1][1].end
            ours.append(finals[-1][0] - end)
            first.append(next(at for at, each in events if each.translation.text) - start)
            shown += [each for _, each in events]
            service.forget().result()
            speech = samples[max(0, int((start - began - 0.4) * SAMPLE_RATE)) : int((end - began + 0.3) * SAMPLE_RATE)]
            plain.append(SILENCE_THAT_ENDS_SPEECH + seconds(plain_way, speech))
    report_times("End of speech to the final caption", ours)
    report_times("The same for the plain way", plain)
    report_ratio("Their ratio", ours, plain, at_most=0.7)
    report_times("Start of speech to the first translated word", first, at_most=first_word_seconds)
    report("Normalised erasure", erasure(shown), under=0.2)


def lag_1_8b(data):
    from tests.benchmarks.workload import Workload

    lag(data, Workload(data).start_service(), first_word_seconds=None)


def errors(data):
    recordings, references = zip(*clips(data), strict=True)
    with captioning() as stage:
        streamed = [" ".join(c.source.text for _, c in stage.play_clip(each) if c.final) for each in recordings]
    whole = list(map(plain_recogniser(), recordings))
    for name, count in (("all clips", len(whole)), ("without Chinese, whose script faster-whisper guesses", -1)):
        ours, theirs = (word_errors(references[:count], each[:count]) for each in (streamed, whole))
        note = f"{ours:.1%} as a stream, {theirs:.1%} on whole clips"
        report(f"Word errors, {name}", 100 * (ours - theirs), "{:+.1f} points", at_most=3, note=note)


def noise(data):
    random = np.random.default_rng(11)
    with captioning() as stage:
        stage.events = []
        for make in NOISES * 6:
            samples = script(make(20, random) * 10 ** random.uniform(-1.5, 0))
            for second in np.split(samples, 20):
                stage.play(second, paced=False)
                time.sleep(0.15)
        stage.play(script(3))
    report("Captions, partial or final, in ten minutes of noise", len(stage.events), "{}", at_most=0)


def hour(data):
    """Each clip comes in three bursts, with a moment for a partial caption between them, so it takes minutes."""
    lags, memory, process, minute = [], [], psutil.Process(), 10
    medians, peaks = [], []
    with closing(starter_service()) as service, captioning(service) as stage:
        for samples, _ in itertools.cycle(clips(data, "en")):
            service.forget().result()  # Or the memory would answer.
            stage.events = []
            *early, last = np.array_split(script(samples, 2), 3)
            for burst in early:
                stage.play(burst, paced=False)
                time.sleep(0.25)
            stage.play(last, paced=False)
            lags.append(seconds(wait_for, lambda: stage.events and stage.events[-1][1].final))
            memory.append(sum(each.memory_info().rss for each in (process, *process.children())) / 1e6)
            if stage.position > 60 * minute:
                medians.append(median(lags))
                peaks.append(max(memory))
                print(f"To minute {minute}: median lag {medians[-1]:.2f} s; memory {peaks[-1]:.0f} MB", flush=True)
                lags, memory, minute = [], [], minute + 10
            if minute > 60:
                break
    report("Lag in the last ten minutes, against the first", medians[-1] / medians[0], "{:.2f}×", at_most=FLAT_LAG)
    report("Peak memory, against the first ten minutes", max(peaks) / peaks[0], "{:.2f}×", at_most=FLAT_MEMORY)


def main(data, *names):
    parts = {"lag": lag, "lag-1.8b": lag_1_8b, "errors": errors, "noise": noise, "hour": hour}
    for name in names or parts:
        print(f"== {name}", flush=True)
        parts[name](data)


if __name__ == "__main__":
    run(main)
