"""The sign that gives a menu item or a button its key, as in "E&xit" or "_Open"."""

from typing import NamedTuple

import regex

_LONGEST_LABEL = 100
# Not R&D or Barnes&Noble, and not file_name.
_MARKER = regex.compile(
    r"""(?<!&) (?<!\p{L}(?=&\p{Lu})) & (?=[\p{L}\d])
      | (?<!\S|\w)[_~](?=\p{L}) | (?<=[(\-"“])_(?=\p{L}) | (?<=\b(?:\p{Lu}\p{Ll}*|\p{Ll}))_(?=\p{Ll}+\b)""",
    regex.VERBOSE,
)
_APPENDED = regex.compile(r" ?\([&_~][A-Z]\)")
_ON_A_KEY = regex.compile(r"[\p{Latin}\p{Cyrillic}\p{Greek}\p{Hebrew}\p{Arabic}]")
_END = regex.compile(r"(?r)[\s.…:：]*$")


class Accelerator(NamedTuple):
    sign: str
    key: str

    def put_into(self, label: str) -> str:
        """On the same letter if there is one. Scripts that are not typed key by key name it in brackets."""
        key = regex.escape(self.key) if self.key.isalpha() else "(?!)"
        letter = regex.search(rf"(?i)\b{key}", label) or regex.search(f"(?i){key}", label) or _ON_A_KEY.search(label)
        if letter:
            return label[: letter.start()] + self.sign + label[letter.start() :]
        return _END.sub(lambda end: f"({self.sign}{self.key.upper()}){end[0]}", label, count=1)


def without_accelerator(label: str) -> tuple[str, Accelerator | None]:
    found = _MARKER.search(label) if len(label) <= _LONGEST_LABEL else None
    if not found or label.replace(found[0] * 2, "").count(found[0]) > 1:
        return label, None
    start, end = (_APPENDED.search(label) or found).span()
    return label[:start] + label[end:], Accelerator(found[0], label[found.end()])
