"""Turns a passage into a string with marks that the translation service understands, and back.

<g1>…</g1> is emphasis, <a2>…</a2> an essential span, <x3/> something without words, and {4} something in a word's
place. Numbers start afresh in each passage, so that equal text gives equal strings.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from surtitle.api.documents import DEEPEST_NESTING, Anchor, Content, Span, words_of

MARK = re.compile(r"(</?[ga][0-9]+>|<x[0-9]+/>|\{[0-9]+\})")
_UNWRITABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]+")

Part = str | Span | Anchor


class Markup:
    __slots__ = ("_edges", "parts", "text")

    def __init__(self, content: Content) -> None:
        self.parts: dict[str, Part] = {}
        """What each mark stands for. A string is text that merely looks like a mark."""
        self._edges: list[tuple[Content, Span | None, Content]] = []
        self.text = "".join(self._spelled(self._peeled(_tidied(content))))

    def content(self, translation: str) -> Content:
        """Obeys the contract of `Document.write`, whatever has become of the marks."""
        unused = dict(self.parts)
        content = self._parsed(_UNWRITABLE.sub(" ", translation).strip(), unused)
        lost = [(mark, part) for mark, part in unused.items() if not isinstance(part, str)]
        links = [part for mark, part in lost if mark.startswith("<a") and isinstance(part, Span)]
        if links:
            content = (replace(links[0], content=content), *(replace(link, content=()) for link in links[1:]))
        for mark, part in lost:
            if not _opens(mark):
                content += (" ", part) if mark.startswith("{") else (part,)
        for before, span, after in reversed(self._edges):
            content = _joined((*before, *((replace(span, content=content),) if span else content), *after))
        return _joined(content)

    def plain(self, text: str) -> str:
        """`text`, which is this passage or its translation, as a reader sees it."""
        return self._without_marks(text, stand_ins=True)

    @property
    def prose(self) -> str:
        """Without code and fields, which would mislead the language detector."""
        return self._without_marks(self.text, stand_ins=False)

    def _without_marks(self, text: str, stand_ins: bool) -> str:
        def shown(found: re.Match[str]) -> str:
            if found[0].startswith("{"):
                return words_of((self.parts.get(found[0], found[0]),)) if stand_ins else " "
            return "\0" if found[0].startswith("<x") else ""

        # A line break may be all that parts two words.
        return re.sub(r"(?<=[^\s\0])\0+(?=\w)", " ", MARK.sub(shown, text)).replace("\0", "")

    def _peeled(self, content: Content) -> Content:
        """What surrounds all the words stays out of the string, so a bold "Total" is the same text as a plain one."""
        while worded := [index for index, part in enumerate(content) if words_of((part,)).strip()]:
            first, last = worded[0], worded[-1] + 1
            before, core, after = content[:first], list(content[first:last]), content[last:]
            if isinstance(start := core[0], str):
                core[0] = words = start.lstrip()
                before += (start.removesuffix(words),)
            if isinstance(end := core[-1], str):
                core[-1] = words = end.rstrip()
                after = (end.removeprefix(words), *after)
            whole = core[0] if len(core) == 1 and isinstance(core[0], Span) else None
            if whole or any(before + after):
                self._edges.append((before, whole, after))
            if not whole:
                return tuple(core)
            content = whole.content
        self._edges.append((content, None, ()))
        return ()

    def _spelled(self, content: Content) -> Iterator[str]:
        for part in content:
            if isinstance(part, str):
                yield MARK.sub(lambda found: self._mark("{{{}}}", found[0]), part)
            elif not words_of((part,)):
                yield self._mark("<x{}/>", part)
            elif isinstance(part, Anchor):
                yield self._mark("{{{}}}", part)
            elif not (part.essential or words_of(part.content).strip()):
                # The formatting of a space would end up on some word.
                yield from self._spelled(part.content)
            else:
                yield (opener := self._mark("<a{}>" if part.essential else "<g{}>", part))
                yield from self._spelled(part.content)
                yield f"</{opener[1:]}"

    def _mark(self, pattern: str, part: Part) -> str:
        mark = pattern.format(len(self.parts) + 1)
        self.parts[mark] = part
        return mark

    def _parsed(self, text: str, unused: dict[str, Part]) -> Content:
        """Takes from `unused` each mark that it places. Unknown and repeated tags are dropped."""
        opened: list[tuple[str, Span, list[Part]]] = []
        current: list[Part] = []

        def close() -> list[Part]:
            _, span, outer = opened.pop()
            outer.append(replace(span, content=_joined(tuple(current))))
            return outer

        for index, token in enumerate(MARK.split(text)):
            part = unused.get(token)
            if index % 2 == 0 or (token.startswith("{") and token not in self.parts):
                current.append(token)
            elif token.startswith("</"):
                while any(closer == token for closer, _, _ in opened):
                    current = close()
            elif part and not _opens(token):
                current.append(unused.pop(token))
            elif isinstance(part, Span) and len(opened) < DEEPEST_NESTING:
                del unused[token]
                opened.append((f"</{token[1:]}", part, current))
                current = []
        while opened:
            current = close()
        return _joined(tuple(current))


def _opens(mark: str) -> bool:
    return mark.startswith(("<g", "<a"))


def _joined(content: Content) -> Content:
    parts: list[Part] = []
    for is_text, group in groupby(filter(None, content), lambda part: isinstance(part, str)):
        run = list(group)
        parts += ["".join(map(str, run))] if is_text else run
    return tuple(parts)


def _tidied(content: Content) -> Content:
    def tidy(part: Part) -> Part:
        if isinstance(part, Span):
            return replace(part, content=_tidied(part.content))
        return _UNWRITABLE.sub(" ", part) if isinstance(part, str) else part

    return tuple(map(tidy, _joined(content)))
