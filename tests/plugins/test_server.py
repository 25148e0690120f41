import itertools
import threading
import time
from contextlib import closing
from dataclasses import replace

import pytest

from surtitle.api import Job, Prompt, SurtitleError
from surtitle.app.server import KEY_VARIABLE, TIMEOUT_VARIABLE, server_config
from surtitle.models.languages import LANGUAGES
from surtitle.translation.segments import Segment
from surtitle.translation.service import TranslationService
from surtitle_plugins.translators.server import ServerTranslator
from tests.support import gguf_models, llama_server
from tests.support.chat_server import END, WORDS, delta, event, running_chat_server, send, stream, whole


def refuse(status, complaint=b"bad key: secret", **headers):
    return lambda handler: send(handler, [complaint], status, **headers)


def streaming(*choices):
    return lambda handler: stream(handler, choices)


def for_ever(chunk, **headers):
    return lambda handler: send(handler, (time.sleep(0.02) or chunk for _ in itertools.count()), **headers)


def text_of(outputs):
    assert [output.error for output in outputs if output.error] == []
    return "".join(output.text for output in outputs)


@pytest.fixture
def server():
    with running_chat_server() as server:
        yield server


@pytest.fixture
def ask(server, monkeypatch):
    """Gives the replies in turn, and returns each job's outputs."""
    monkeypatch.setenv(KEY_VARIABLE, "secret")
    replies = []

    def reply(handler):
        assert (handler.path, handler.headers["Authorization"]) == ("/v1/chat/completions", "Bearer secret")
        replies.pop(0)(handler)

    def ask_(*script, count=1, timeout=30, parallel=4, turns=(), seed=None):
        replies.extend(script)
        setup = server_config(server.url, "any").setup
        assert "secret" not in repr(setup)
        translator = ServerTranslator(replace(setup, server=replace(setup.server, timeout=timeout, parallel=parallel)))
        for number in range(count):
            translator.submit(Job(number, Prompt("Translate: ", "Good day", turns), seed=seed))
        outputs = []
        while translator.busy:
            outputs += translator.step()
        return outputs

    server.reply = reply
    return ask_


def test_requests_run_in_parallel_and_stream(ask):
    together = threading.Barrier(3, timeout=20)
    outputs = ask(*[lambda handler: (together.wait(), stream(handler))] * 3, count=3)
    assert [output.text for output in outputs if output.job_id == 2] == ["Guten ", "Tag", ""]


def test_retry_after_is_honoured(ask, monkeypatch):
    waits, wait = [], threading.Event.wait
    monkeypatch.setattr(
        threading.Event, "wait", lambda event, timeout=None: waits.append(7) if timeout == 7 else wait(event, timeout)
    )
    assert ask(refuse(429, Retry_After="7"), refuse(503), stream)[-1].error is None
    assert waits == [7]


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (refuse(401), "refused (401 Unauthorized). Check the key."),
        (refuse(429, Retry_After="3600"), "refused (429 Too Many Requests)."),
        (lambda handler: stream(handler, WORDS), "stopped in the middle of its answer."),
        (lambda handler: handler.rfile.read(1), "did not answer in time."),
        (streaming(*WORDS, {"finish_reason": "content_filter"}), "stopped in the middle of its answer."),
        (for_ever(b": keep-alive\n\n"), "did not answer in time."),
        (for_ever(event(delta(" "))), "did not answer in time."),
        (for_ever(event(delta(reasoning_content="Hm"))), "did not answer in time."),
        (for_ever(b" ", Content_Type="application/json"), "did not answer in time."),
        (lambda handler: send(handler, [b"data: [DONE]\n\n"]), "gave an empty answer."),
        (streaming(delta(" \n"), END), "gave an empty answer."),
        (streaming(delta("<think>"), delta("Hm"), END), "or choose another model."),
        (lambda handler: whole(handler, ["Tag"]), "in place of text."),
        (streaming(delta({"text": "Tag"}), END), "in place of text."),
        (streaming(*WORDS, delta("\ud83d"), END), "with broken characters."),
        (lambda handler: send(handler, [event(WORDS[1]).replace(b"Tag", b"T\xe4g")]), "with broken characters."),
    ],
)
def test_failures_get_a_plain_message(ask, reply, cause):
    assert ask(reply, timeout=2)[-1].error.endswith(cause)


def test_a_character_may_be_split_between_deltas_or_chunks(ask):
    assert text_of(ask(streaming(delta("Tag \ud83d"), delta("\ude00"), END))) == "Tag 😀"
    raw = event(WORDS[1]).replace(b"Tag", "schö\u2028n".encode()).replace(b"\n", b"\r\n") + event(END).strip()
    assert text_of(ask(lambda handler: send(handler, [bytes([byte]) for byte in raw]))) == "schö\u2028n"


def test_an_answer_does_not_wait_for_a_stream_that_stays_open(ask):
    answered = threading.Event()

    def chunks():
        yield from map(event, (*WORDS, END))
        answered.wait()

    assert text_of(ask(lambda handler: send(handler, chunks()), timeout=3600)) == "Guten Tag"
    answered.set()


def test_a_kept_connection_that_the_server_drops_is_made_again(ask):
    outputs = ask(stream, lambda handler: handler.connection.shutdown(2), stream, count=2, parallel=1)
    assert text_of(outputs) == "Guten Tag" * 2


def test_earlier_turns_go_first(ask, server):
    ask(stream, turns=(("Translate: One", "Eins"), ("Translate: Two", "Zwei")))
    assert [(each["role"], each["content"]) for each in server.requests[0]["messages"]] == [
        ("user", "Translate: One"),
        ("assistant", "Eins"),
        ("user", "Translate: Two"),
        ("assistant", "Zwei"),
        ("user", "Translate: Good day"),
    ]


def test_only_the_field_that_was_rejected_is_left_out_from_then_on(ask, server):
    ask(refuse(422, b"Extra inputs are not permitted: seed"), stream, stream, count=2, parallel=1, seed=1)
    first, *later = server.requests
    assert [first.keys() - each.keys() for each in later] == [{"seed"}] * 2


def test_a_request_that_is_bad_for_another_reason_leaves_reasoning_off(ask, server):
    outputs = ask(*[refuse(400, b"The prompt is too long")] * 2, stream, count=2, parallel=1)
    assert outputs[0].error.endswith("refused (400 Bad Request).")
    assert server.requests[-1] == server.requests[0]


@pytest.mark.parametrize("seconds", ["soon", "0", "nan", "inf"])
def test_a_time_out_that_makes_no_sense(monkeypatch, seconds):
    monkeypatch.setenv(KEY_VARIABLE, "secret")
    monkeypatch.setenv(TIMEOUT_VARIABLE, seconds)
    with pytest.raises(SurtitleError, match="SURTITLE_SERVER_TIMEOUT should be a number of seconds"):
        server_config("http://localhost", "any")


@pytest.mark.skipif(not llama_server.PROGRAM, reason="llama-server is not installed")
def test_a_real_llama_server(monkeypatch):
    monkeypatch.setenv(KEY_VARIABLE, "secret")
    segments = [Segment(text, LANGUAGES["en"], LANGUAGES["de"]) for text in ("Good morning.", "The house is small.")]
    with (
        llama_server.llama_server(gguf_models.smollm2(), "--api-key", "secret", "--parallel", 2) as url,
        closing(TranslationService(server_config(url, ""), print)) as service,
    ):
        updates = list(service.stream(segments))
        (answer,) = service.complete([Job(0, Prompt("", "What is the capital of France?"))])
    finals = [each for each in updates if each.final]
    assert len(updates) > len(finals) == 2
    # SmolLM2 cannot translate, so the checks may withhold what it writes.
    assert all(each.error is None or each.withheld for each in finals)
    assert answer.text and answer.confidences()
