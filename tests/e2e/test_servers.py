"""`surtitle text --server`, against stand-ins."""

import itertools
import json
import subprocess
import time

import pytest

from surtitle.app.server import KEY_VARIABLE, TIMEOUT_VARIABLE
from tests.support.chat_server import END, WORDS, delta, event, running_chat_server, send, stream, whole
from tests.support.company import HOST, Authority, Socks, forget_the_network, running_proxy
from tests.support.desktop import SURTITLE

CAPPED = {"delta": {}, "finish_reason": "length"}


@pytest.fixture(autouse=True)
def _plain_surroundings(monkeypatch):
    forget_the_network(monkeypatch)
    monkeypatch.setenv(KEY_VARIABLE, "secret")


def command(url):
    return [*SURTITLE, "text", "--from", "en", "--to", "de", "--server", url, "--model", "any"]


def translate(url):
    return subprocess.run([*command(url), "Good day"], capture_output=True, encoding="utf-8", timeout=200)


def assert_translated(result):
    assert (result.returncode, result.stdout) == (0, "Guten Tag\n"), result.stderr


def assert_failed(result, cause):
    assert (result.returncode, result.stdout) == (1, "Good day\n"), result.stderr
    _, message = result.stderr.split("\n", 1)  # The first line says that text leaves Surtitle.
    assert cause in " ".join(message.split()) and "Traceback" not in message


def reasoning_unless(is_off):
    return lambda handler: stream(handler) if is_off(handler.body) else stream(handler, [delta(reasoning="Hm"), CAPPED])


ollama = reasoning_unless(lambda body: body.get("reasoning_effort") == "none")
vllm = reasoning_unless(lambda body: body.get("chat_template_kwargs") == {"enable_thinking": False})


def older_vllm(handler):
    if "reasoning_effort" not in handler.body:
        return vllm(handler)
    return send(handler, [b"{'loc': ('body', 'reasoning_effort'), 'msg': 'Input should be low, medium or high'}"], 400)


def strict(complain):
    def reply(handler):
        unknown = sorted(handler.body.keys() - {"model", "messages", "stream", "max_tokens", "temperature"})
        return send(handler, [complain(unknown).encode()], 422) if unknown else stream(handler)

    return reply


@pytest.mark.parametrize(
    "reply",
    [ollama, vllm, older_vllm, strict(lambda unknown: f"Unknown: {unknown[0]}"), strict(lambda _: "Bad request")],
    ids=["ollama", "vllm", "older vllm", "strict", "strict and curt"],
)
def test_reasoning_is_off_wherever_it_can_be(reply):
    with running_chat_server(reply) as server:
        assert_translated(translate(server.url))


def test_one_connection_serves_line_after_line():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with running_chat_server() as server, subprocess.Popen([*command(server.url), "--lines"], **pipes) as process:
        for word in ("day", "morning", "evening", "afternoon", "night", "luck"):
            process.stdin.write(f"Good {word}\n".encode())
            process.stdin.flush()
            assert process.stdout.readline() == b"Guten Tag\n"
    assert len(server.requests) >= 6
    # On a busy machine, a line may come before the last one's connection is free.
    assert len(server.connections) <= 2


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (lambda handler: stream(handler, [delta(""), END]), "gave an empty answer."),
        (lambda handler: whole(handler, None), "gave an empty answer."),
        (reasoning_unless(lambda _: False), "answered with reasoning and no translation."),
        (lambda handler: stream(handler, [delta([{"type": "text", "text": "Tag"}]), END]), "with a list"),
        (lambda handler: stream(handler, [*WORDS, delta("\ud83d!"), END]), "with broken characters."),
    ],
)
def test_a_useless_answer_gets_a_plain_message(reply, cause):
    with running_chat_server(reply) as server:
        assert_failed(translate(server.url), cause)


def test_empty_deltas_do_not_put_off_the_time_out(monkeypatch):
    monkeypatch.setenv(TIMEOUT_VARIABLE, "2")
    deltas = (time.sleep(0.05) or event(delta("")) for _ in itertools.count())
    with running_chat_server(lambda handler: send(handler, deltas)) as server:
        assert_failed(translate(server.url), "did not answer in time.")


def test_json_stays_valid_when_the_answer_is_broken():
    with running_chat_server(lambda handler: whole(handler, "Guten \udc00")) as server:
        result = subprocess.run([*command(server.url), "--json", "Good day"], capture_output=True)
    assert result.returncode == 1
    assert json.loads(result.stdout)["error"].endswith("with broken characters.")


def test_a_server_behind_a_socks_proxy_and_a_companys_certificate(tmp_path, monkeypatch):
    company = Authority(tmp_path)
    with running_chat_server(tls=company.tls()) as server, running_proxy(Socks, server.server_port) as proxy:
        monkeypatch.setenv("all_proxy", f"socks://{proxy.place}/")
        assert_failed(translate(f"https://{HOST}"), f"The certificate of {HOST} is not trusted")
        assert server.requests == []
        monkeypatch.setenv("SSL_CERT_FILE", str(company.file))
        assert_translated(translate(f"https://{HOST}"))
    assert proxy.requests == [(HOST, 443)] * 2


def test_a_proxy_that_refuses_is_named_and_a_local_server_does_without_it(monkeypatch):
    with running_chat_server() as server, running_proxy(Socks) as proxy:
        monkeypatch.setenv("all_proxy", f"socks5://{proxy.place}")
        assert_translated(translate(server.url))
        assert proxy.requests == []
        assert_failed(translate(f"http://{HOST}"), f"The proxy at {proxy.place} refused to connect to {HOST}")
