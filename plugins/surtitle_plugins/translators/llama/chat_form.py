"""Wraps a prompt in the model's own chat form."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from itertools import chain
from typing import NamedTuple, NoReturn

from jinja2 import TemplateError
from jinja2.sandbox import ImmutableSandboxedEnvironment

from surtitle.api import Fix, SurtitleError
from surtitle_plugins.translators.llama.vocabulary import Vocabulary

_MESSAGE = "\ue000message\ue000"

Turns = Sequence[tuple[str, str]]


class _Joint(NamedTuple):
    """What the template puts between two messages. Its plain ends are tokenised with them, as in training."""

    lead_out: str
    markup: list[int]
    lead_in: str


class ChatForm:
    """Renders the template around stand-ins, so that a user's text never meets it.

    llama_chat_apply_template is no use here: it takes Hy-MT's template for another model's.
    """

    def __init__(self, template: str, vocabulary: Vocabulary) -> None:
        self._template = template
        self._vocabulary = vocabulary
        try:
            self._joints = {0: self._joints_for(0)}
        except TemplateError as error:
            raise SurtitleError("This model's chat template is broken: {cause}.", error, Fix.CHOOSE_MODEL) from error
        if len(self._joints[0]) != 2:
            raise SurtitleError("This model has no usable chat template.", Fix.CHOOSE_MODEL)

    def tokens(self, last: str, turns: Turns = (), closed: bool = True) -> list[int]:
        """Unless `closed`, they end inside the last message."""
        if len(turns) not in self._joints:
            self._joints[len(turns)] = []
            with suppress(TemplateError):
                self._joints[len(turns)] = self._joints_for(len(turns))
        messages = [*chain.from_iterable(turns), last]
        joints = self._joints[len(turns)]
        if len(joints) != len(messages) + 1:  # The template holds a single message.
            return self.tokens(last, (), closed)
        tokens: list[int] = []
        text = ""
        for joint, message in zip(joints, [*messages, *[""] * closed], strict=False):
            text += joint.lead_out
            if joint.markup:
                tokens, text = tokens + self._vocabulary.encode_text(text) + joint.markup, ""
            text += joint.lead_in + message
        tokens += self._vocabulary.encode_text(text)
        bos = [self._vocabulary.bos] if self._vocabulary.adds_bos else []
        return tokens if tokens[: len(bos)] == bos else bos + tokens

    def _joints_for(self, turns: int) -> list[_Joint]:
        roles = ["user", "assistant"] * turns + ["user"]
        parts = _render(self._template, roles, self._vocabulary).split(_MESSAGE)
        return [self._joint(part, index == 0, index == len(parts) - 1) for index, part in enumerate(parts)]

    def _joint(self, text: str, is_first: bool, is_last: bool) -> _Joint:
        tokens = filter(self._vocabulary.is_markup, self._vocabulary.encode_markup(text))
        spellings = [spelling for spelling in map(self._vocabulary.spelling, tokens) if spelling in text]
        if not spellings:
            return _Joint(text, [], "")
        start = 0 if is_first else text.index(spellings[0])
        end = len(text) if is_last else text.rindex(spellings[-1]) + len(spellings[-1])
        return _Joint(text[:start], self._vocabulary.encode_markup(text[start:end]), text[end:])


def _refuse(message: str) -> NoReturn:
    raise TemplateError(message)


def _render(template: str, roles: list[str], vocabulary: Vocabulary) -> str:
    environment = ImmutableSandboxedEnvironment(
        trim_blocks=True, lstrip_blocks=True, extensions=["jinja2.ext.loopcontrols"]
    )
    return environment.from_string(template).render(
        messages=[{"role": role, "content": _MESSAGE} for role in roles],
        add_generation_prompt=True,
        enable_thinking=False,
        bos_token=vocabulary.spelling(vocabulary.bos),
        eos_token=vocabulary.spelling(vocabulary.eos),
        raise_exception=_refuse,
        strftime_now=datetime.now().strftime,
    )
