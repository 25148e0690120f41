"""The form in which the memory and saved jobs store styled text. Translation itself takes `Content`.

<g1>…</g1> is emphasis, <a2>…</a2> an essential span, <x3/> something without words, and {4} something in a word's
place. Numbers start afresh in each passage, so that equal text gives equal strings. Where a person types
such a mark into a translation, an invisible word joiner inside it keeps it text.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from surtitle.api.documents import Content, Span, words_of
from surtitle.translation.styled_text import Edge, Part, Token, flattened, joined, nested, plain

MARK = re.compile(r"(</?[ga][0-9]+>|<x[0-9]+/>|\{[0-9]+\})")
_UNWRITABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]+")
_JOINER = "\u2060"
_ESCAPED = re.compile(rf"(?<=[<{{]){_JOINER}")


class Markup:
    __slots__ = ("_around", "core", "parts", "text")

    def __init__(self, content: Content) -> None:
        self._around: list[tuple[Content, Span | None, Content]] = []
        self.core = self._without_surroundings(_tidied(content))
        self.parts: dict[str, Token] = {}
        """What each mark stands for. A string is text that merely looks like a mark."""
        for token in flattened(self.core):
            for part in MARK.findall(token) if isinstance(token, str) else [token]:
                if not isinstance(part, Edge) or part.opens:
                    self.parts[_mark_for(part, len(self.parts) + 1)] = part
        self.text = self.spelled(self.core)

    def spelled(self, content: Content) -> str:
        """`content` is this passage or its translation."""
        unused, closers, text = defaultdict[Token, list[str]](list), list[str](), ""
        for mark, part in reversed(self.parts.items()):
            unused[part].append(mark)
        for token in flattened(content):
            if isinstance(token, str):
                text += MARK.sub(lambda found: (unused[found[0]] or [self.escaped(found[0])]).pop(), token)
            elif isinstance(token, Edge) and not token.opens:
                text += closers.pop()
            else:
                text += (mark := (unused[token] or [""]).pop())
                closers += [mark.replace("<", "</")] * isinstance(token, Edge)
        return text.strip()

    def content(self, translation: str) -> Content:
        """Obeys the contract of `Document.write`, whatever has become of the marks."""
        lost = dict(self.parts)
        content = nested(self._tokens(_UNWRITABLE.sub(" ", translation).strip(), lost))
        if links := [part.span for part in lost.values() if isinstance(part, Edge) and part.span.essential]:
            content = (replace(links[0], content=content), *links[1:])
        for part in lost.values():
            if not isinstance(part, str | Edge):
                content += (" ", part) if words_of((part,)) else (part,)
        for before, span, after in reversed(self._around):
            content = joined((*before, *((replace(span, content=content),) if span else content), *after))
        return joined(content)

    def plain(self, text: str) -> str:
        """`text`, which is this passage or its translation, as a reader sees it."""
        return plain(self._tokens(text, dict(self.parts)))

    def escaped(self, typed: str) -> str:
        def escape(found: re.Match[str]) -> str:
            mark = found[0]
            return mark[0] + _JOINER + mark[1:] if mark[0] == "<" or mark in self.parts else mark

        return MARK.sub(escape, typed)

    @property
    def prose(self) -> str:
        """Without code and fields, which would mislead the language detector."""
        return self.plain(re.sub(r"\{[0-9]+\}", " ", self.text))

    def _without_surroundings(self, content: Content) -> Content:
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
                self._around.append((before, whole, after))
            if not whole:
                return tuple(core)
            content = whole.content
        self._around.append((content, None, ()))
        return ()

    def _tokens(self, text: str, unused: dict[str, Token]) -> Iterator[Token]:
        """Takes from `unused` each mark that it meets. Unknown and repeated tags are dropped."""
        for index, piece in enumerate(MARK.split(text)):
            if index % 2 == 0 or (piece.startswith("{") and piece not in self.parts):
                yield _ESCAPED.sub("", piece)
            elif piece in unused:
                yield unused.pop(piece)
            elif piece.startswith("</") and isinstance(start := self.parts.get(f"<{piece[2:]}"), Edge):
                yield Edge(start.span, opens=False)


def _mark_for(part: Token, number: int) -> str:
    if isinstance(part, Edge):
        return f"<a{number}>" if part.span.essential else f"<g{number}>"
    return f"{{{number}}}" if words_of((part,)) else f"<x{number}/>"


def _tidied(content: Content) -> Content:
    def tidy(part: Part) -> Part:
        if isinstance(part, Span):
            return replace(part, content=_tidied(part.content))
        return _UNWRITABLE.sub(" ", part) if isinstance(part, str) else part

    return tuple(map(tidy, joined(content)))
