"""What Surtitle says: a template and its arguments, which the window puts into the user's language."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

BLANK = re.compile(r"\{(\w+)[^{}]*\}")


class Message(str):
    """To a program, the English text. Any change to it, even `+`, gives a plain string, which is never translated."""

    __slots__ = ("arguments", "template")
    template: str
    arguments: dict[str, str | float]

    def __str__(self) -> str:
        """So that `str(error)` keeps the template."""
        return self


def msg(template: str, *arguments: object) -> str:
    """The arguments fill the `{blanks}` in order. Those that are messages are translated with it, and no others.

    A blank named `n` chooses the plural form, which in English is written "{n} file(s)".
    """
    if isinstance(template := str(template), Message):
        return template
    values = [each if isinstance(each, int | float) else str(each) for each in arguments]
    named = dict(zip(BLANK.findall(template), values, strict=True)) if values else {}
    message = Message(filled(template, named))
    message.template, message.arguments = template, named
    return message


def filled(template: str, arguments: Mapping[str, object]) -> str:
    if "n" in arguments:
        template = template.replace("(s)", "" if arguments["n"] == 1 else "s")
    return template.format_map(arguments) if arguments else template


def join_with(template: str, parts: Iterable[str]) -> str:
    """The template joins two parts. Empty ones are left out."""
    kept = [each for each in parts if each]
    if len(kept) < 2:
        return kept[0] if kept else ""
    half = len(kept) // 2  # A long list would nest too deep if it grew at one end.
    return msg(template, join_with(template, kept[:half]), join_with(template, kept[half:]))


def sentences(*parts: str) -> str:
    return join_with("{sentence} {next}", parts)


def on_lines(*parts: str) -> str:
    return join_with("{line}\n{next}", parts)


def labelled(label: str, text: str) -> str:
    return join_with("{label}: {text}", (label, text))


def listed(items: Iterable[str]) -> str:
    return join_with("{item}, {next}", items)


def listed_with_and(items: Iterable[str]) -> str:
    *others, last = items
    return join_with("{items} and {last}", [listed(others), last])


def some_of(items: Sequence[str], most: int = 3) -> str:
    first, more = listed(items[:most]), len(items) - most
    return msg("{items} and {n:,} more", first, more) if more > 0 else first


def to_json(text: str | float) -> Any:
    """For storage. A plain string stays one."""
    return [text.template, *map(to_json, text.arguments.values())] if isinstance(text, Message) else text


def from_json(stored: Any) -> Any:
    return msg(*map(from_json, stored)) if isinstance(stored, list | tuple) else stored
