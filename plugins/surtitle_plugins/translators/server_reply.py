"""Reads a server's answer to one request, streamed or whole, and refuses one that holds no usable text."""

import codecs
import json
import math
import time
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import httpx

from surtitle.api import Job, Output, SurtitleError

_BROKEN_OFF = ("abort", "content_filter", "error")


class Reply:
    def __init__(self, job: Job, response: httpx.Response, host: str, timeout: float) -> None:
        self._job = job
        self._response = response
        self._host = host
        self._timeout = timeout
        self._heard_at = time.monotonic()
        self._chunks = self._read()
        self._text = ""
        self._reasoned = False
        # Two deltas may each hold half of a surrogate pair.
        self._decoder = codecs.getincrementaldecoder("utf_16_le")()

    def body(self) -> str:
        return _decoded(b"".join(self._chunks))

    def outputs(self) -> Iterator[Output]:
        for choice in self._choices():
            if choice.get("finish_reason") in _BROKEN_OFF:
                break
            output = self._output(choice)
            yield output
            if output.finished:
                # A connection is kept only if its reply was read to the end.
                with suppress(httpx.HTTPError):
                    self.body()
                return
        raise SurtitleError("The server at {host} stopped in the middle of its answer.", self._host)

    def _read(self) -> Iterator[bytes]:
        """Keep-alives, empty deltas and reasoning do not put off the time-out. Only words do."""
        for chunk in self._response.iter_bytes():
            yield chunk
            if time.monotonic() > self._heard_at + self._timeout:
                raise httpx.ReadTimeout("wordless")

    def _lines(self) -> Iterator[str]:
        """httpx's own would also break at U+2028 and the like, which JSON may hold."""
        rest = b""
        for chunk in self._chunks:
            *lines, rest = (rest + chunk).replace(b"\r", b"\n").split(b"\n")
            yield from map(_decoded, lines)
        yield _decoded(rest)

    def _choices(self) -> Iterator[dict[str, Any]]:
        if "application/json" in self._response.headers.get("Content-Type", ""):  # It does not stream.
            choice = json.loads(self.body().removeprefix("\ufeff"))["choices"][0]
            yield choice | {"delta": choice["message"], "finish_reason": choice.get("finish_reason") or "stop"}
            return
        with suppress(httpx.RemoteProtocolError, httpx.ReadError):
            for line in self._lines():
                data = line.removeprefix("data:").strip() if line.startswith("data:") else ""
                event = {"choices": [{"finish_reason": "stop"}]} if data == "[DONE]" else json.loads(data or "{}")
                if "error" in event:
                    return
                yield from (event.get("choices") or [])[:1]

    def _output(self, choice: dict[str, Any]) -> Output:
        delta, reason = choice.get("delta") or {}, choice.get("finish_reason")
        self._reasoned |= bool(delta.get("reasoning") or delta.get("reasoning_content"))
        text = self._checked(delta.get("content") or "", last=bool(reason))
        self._text += text
        if text.strip():
            self._heard_at = time.monotonic()
        if reason:
            self._require_words()
        scores = [each["logprob"] for each in (choice.get("logprobs") or {}).get("content") or []]
        capped = reason == "length" and not self._job.fixed_length
        return Output(self._job.id, text, (), bool(reason), capped, None, math.exp(min(scores)) if scores else None)

    def _checked(self, content: object, last: bool) -> str:
        if not isinstance(content, str):
            raise SurtitleError("The server at {host} answered with a list or other data in place of text.", self._host)
        try:
            return self._decoder.decode(content.encode("utf_16_le", "surrogatepass"), last)
        except UnicodeError as error:
            raise SurtitleError("The server at {host} answered with broken characters.", self._host) from error

    def _require_words(self) -> None:
        inline = self._text.lstrip().startswith("<think>")
        if (self._text.partition("</think>")[2] if inline else self._text).strip():
            return
        if inline or self._reasoned:
            raise SurtitleError(
                "The server at {host} answered with reasoning and no translation. "
                "Switch its reasoning off, or choose another model.",
                self._host,
            )
        raise SurtitleError("The server at {host} gave an empty answer.", self._host)


def _decoded(content: bytes) -> str:
    """Bytes that are not UTF-8 become lone surrogates, and are refused only if they lie in the translation."""
    return content.decode(errors="surrogateescape")
