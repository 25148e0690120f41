"""Live captions against their targets, with whisper-base.

Usage: python -m tests.benchmarks.captions DATA_FOLDER [lag|lag-1.8b|release|errors|hour]...

`release` runs in turns with the checkout that EARLIER_CHECKOUT names.
"""

import json
import os
import subprocess
import tempfile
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
from surtitle.engines.voice_prints import VoiceProcess
from surtitle.models.languages import LANGUAGES
from surtitle.speech.events import Caption, Listening, Speaker
from surtitle.speech.segmenter import Segmenter
from surtitle.speech.session import CaptionSession
from surtitle.speech.sources import Chunk
from surtitle.speech.voice import VoiceMeter
from surtitle.translation.segments import Segment
from surtitle.translation.service import TranslationService
from tests.benchmarks.caption_scores import erasure, word_errors
from tests.benchmarks.measure import FLAT_MEMORY, in_turns, report, report_ratio, run, seconds
from tests.support.desktop import SURTITLE, wait_for
from tests.support.gguf_models import starter
from tests.support.voice import install_whisper, script, whisper, write_wav
from tests.support.voice_models import install_voices, resemblyzer

BLOCK = SAMPLE_RATE // 25
SILENCE_THAT_ENDS_SPEECH = 0.8
BETWEEN_CLIPS = 1.5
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
def captioning(service=None, voices=None):
    stage = Stage()
    recogniser = RecogniserProcess(RecogniserSetup(whisper(), share_cores().speech), print)
    with closing(CaptionSession([stage], [("Whisper", recogniser)], [], stage.listen, voices=voices)) as session:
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
            ours.append(
                next(at for at, each in events if each.translation.text == finals[-1][1].translation.text) - end
            )
            first.append(next(at for at, each in events if each.translation.text) - start)
            shown += [each for _, each in events]
            service.forget().result()
            speech = samples[max(0, int((start - began - 0.4) * SAMPLE_RATE)) : int((end - began + 0.3) * SAMPLE_RATE)]
            plain.append(SILENCE_THAT_ENDS_SPEECH + seconds(plain_way, speech))
    report_times("End of speech to its whole translation", ours)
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


def release(data, rounds=2):
    """The command at real pace, ours with speakers. Each clip follows the last soon enough to be heard with its end."""
    speech = [trimmed(samples) for samples, _ in clips(data, "en")]
    ends = np.cumsum([BETWEEN_CLIPS + len(each) / SAMPLE_RATE for each in speech])
    with tempfile.TemporaryDirectory() as folder:
        path = write_wav(
            Path(folder, "talk.wav"), script(*(part for each in speech for part in (BETWEEN_CLIPS, each)), 3)
        )

        def lags(checkout, *options):
            home = Path(tempfile.mkdtemp(dir=folder))
            install_whisper(home)
            install_voices(home)
            packages = os.pathsep.join(str(Path(checkout, each)) for each in ("desktop_app", "plugins", "resources"))
            arguments = "--input", path, "--realtime", "--json", "--to", "de", "--model", starter().path, *options
            events = timed_events(arguments, {"SURTITLE_HOME": str(home), "PYTHONPATH": packages})
            return [translated_at(events, end) - end for end in ends]

        here, earlier = Path(__file__).parents[2], os.environ["EARLIER_CHECKOUT"]
        ours, theirs = map(np.ravel, in_turns(rounds, lambda _: lags(here, "--speakers"), lambda _: lags(earlier)))
    report_times("End of speech to its whole translation, with speakers", ours)
    report_times("The same in the earlier checkout", theirs)
    report_ratio("Their ratio", ours, theirs, at_most=1.1)


def trimmed(samples):
    segmenter = Segmenter()
    found = segmenter.feed(VoiceMeter().frames(samples)) + segmenter.flush()
    part = samples[round(found[0].start * SAMPLE_RATE) : round(found[-1].end * SAMPLE_RATE)]
    return 0.5 * part / np.abs(part).max()


def timed_events(arguments, environment):
    """On the sound's clock, which starts when the command says that it listens."""
    command, output = [*SURTITLE, "captions", *arguments], {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, env=os.environ | environment, text=True, **output) as process:
        began = next(time.monotonic() for line in process.stdout if line.startswith("Listening"))
        return [(time.monotonic() - began, json.loads(line)) for line in process.stdout if line.startswith("{")]


def translated_at(events, end):
    """When the sentence that ends then first had the translation that it kept."""
    final = min((each for _, each in events if each.get("final")), key=lambda each: abs(each["end"] - end))
    return next(at for at, each in events if at > end and each.get("translation") == final["translation"])


def hour(data, minutes=60):
    """The meetings, again and again at their own pace, with speakers and partial captions."""
    from faster_whisper import decode_audio

    meetings = [decode_audio(str(each)) for each in sorted(Path(data).glob("real/meetings/ami-*.ogg"))]
    process, medians, peaks, model = psutil.Process(), [], [], resemblyzer()
    with closing(starter_service()) as service, captioning(service, VoiceProcess(model.entry, model.path)) as stage:
        while stage.position < 60 * minutes:
            service.forget().result()  # Or the memory would answer.
            stage.events, memory = [], []
            for samples in meetings:
                stage.play(samples)
                memory.append([each.memory_info().rss // 10**6 for each in (process, *process.children())])
            kept = {each.id: each.translation.text for _, each in stage.events if each.final}
            shown = {
                each.id: at - each.end for at, each in stage.events[::-1] if each.translation.text == kept.get(each.id)
            }
            medians.append(median(shown.values()))
            peaks.append(sum(shares := max(memory, key=sum)))
            minute = stage.position / 60
            print(f"To minute {minute:.0f}: median lag {medians[-1]:.2f} s; {peaks[-1]} MB, as {shares}", flush=True)
    report("Lag in the last round, against the first", medians[-1] / medians[0], "{:.2f}×", at_most=FLAT_LAG)
    report("Peak memory, against the first round", max(peaks) / peaks[0], "{:.2f}×", at_most=FLAT_MEMORY)


def main(data, *names):
    parts = {"lag": lag, "lag-1.8b": lag_1_8b, "release": release, "errors": errors, "hour": hour}
    for name in names or parts:
        print(f"== {name}", flush=True)
        parts[name](data)


if __name__ == "__main__":
    run(main)
