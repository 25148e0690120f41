"""An engine that answers as a test tells it to."""

import re
from pathlib import Path

from surtitle.api import EngineSetup, Notice, Output
from surtitle.engines.translator_process import Ready, Stopped
from surtitle.models.families import FAMILIES
from surtitle.models.store import Model
from surtitle.translation.service import EngineConfig

DIES, HANGS = object(), object()


def config(name="one", family="hy-mt2"):
    return EngineConfig(Model(name, name, FAMILIES[family], Path(name), name), EngineSetup(Path(name), 4))


class ScriptedEngine:
    """`answer` takes a whole prompt. An engine that streams gives it word by word, and so has a speed."""

    def __init__(self, answer, streams=False):
        self.answer = answer
        self.streams = streams
        self.cancelled = []
        self.jobs = []
        self.setups = []

    @property
    def prompts(self):
        return [job.prompt.instruction + job.prompt.text for job in self.jobs]

    def start(self, setup, listener):
        self.setups.append(setup)
        self._listener = listener
        listener(Ready("CPU"))
        return self

    def send(self, command):
        self.jobs += command.submit
        answers = [self.answer(job.prompt.instruction + job.prompt.text) for job in command.submit]
        if DIES in answers:
            self._listener(Stopped(Notice("It died.")))
        elif HANGS not in answers:
            for job, answer in zip(command.submit, answers, strict=True):
                words = re.findall(r"\s*\S+", answer) if self.streams else []
                for word in words:
                    self._listener([Output(job.id, word, probability=0.9)])
                self._listener([Output(job.id, "" if words else answer, finished=True, probability=0.9)])
        self.cancelled += command.cancel

    def close(self):
        pass
