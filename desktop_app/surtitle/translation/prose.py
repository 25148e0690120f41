"""Tells prose from what must be left alone: numbers, addresses and code."""

import regex

ADDRESS = regex.compile(
    r"""(?:https?://|ftp://|www\.)[!#-;=?-~]*[A-Za-z0-9/=#_-]
      | (?<![\w.+-])[\w.+-]+@[A-Za-z0-9-]+(?:\.[A-Za-z0-9-]+)+
      | (?<![A-Za-z0-9.-])(?:[a-z0-9-]+\.)+(?:com|org|net|io|dev|edu|gov|ai|app|de|fr|uk|cn|jp)\b
        (?:/[!#-;=?-~]*[A-Za-z0-9/=#_-])?""",
    regex.VERBOSE,
)
QUOTED = regex.compile(r"[(（\[“„«「\"][^()（）\[\]“”„«»「」\"]{0,200}[)）\]”“»」\"]")
"""Words in quotation marks or brackets, where another language's may stand on purpose."""
_FIGURE = regex.compile(
    r"""(?<![\p{L}\d])(?:[A-Z]{1,3}|v)?\d[\d.,:]*+
        (?:\ ?(?:[kKMGT]i?[BbW]?|B|bn|[kcmµn]?[mgsl]|h|x|px|pt|[kMG]?Hz|°[CF]|[AP]M|[ap]m|USD|EUR))?(?!\p{L})""",
    regex.VERBOSE,
)
_CODE = regex.compile(
    r"""^(?:\$|>>>)\ [a-z./]
      | ^(?:def|class|function|fn|func)\ \w+\ ?(?:\(.*\).*[:{]|\{)$
      | ^(?:import\ [a-z_][\w.]*\ as\ \w+|import\ (?:[\w.]+;|\w+\.[\w.]+|os|sys|re|json|math|time|numpy|pandas|torch)
         |from\ [\w.]+\ import\ [\w*,\ ]+)$
      | ^\#include\ ?[<"]
      | ^(?:sudo|git|npm|pip|apt|docker|kubectl|curl|cargo|python3?)[ ]
        (?:-|\S*[./]\S|(?:install|run|clone|commit|push|pull|build|apply|get|add|apt|update|checkout|init)\b)
      | ^(?:(?:const|let|var|int|auto)\ )?[a-z_][\w.\[\]]*\ ?[-+*/:]?=\ ?(?!.*\p{L}{2,}\ \p{L}{2,}\ \p{L})\S
      | ^(?:return\ |await\ )?(?:[a-z_]|[A-Z]\w*[._])[\w.]*\((?!e?s\)).*\);?$
      | ^(?:for|while|if|elif)\b.*(?:\w\(|==|!=|\+\+).*[:{]$
      | ^return\ \w+(?:\ [-+*/]\ \w+)+;?$
      | ^SELECT\ .+\ FROM\ \w
      | ^(?:~|\.{0,2}|[A-Z]:)[/\\][\w./\\-]+$
      | ^[A-Za-z0-9]*(?:_[A-Za-z0-9]*)+$
      | ^[a-z]+(?:[A-Z][a-z0-9]+)+$
      | ^[A-Za-z0-9_-]{2,}\.(?:py|js|ts|c|h|rs|go|json|ya?ml|toml|txt|md|csv|pdf|docx|pptx|xlsx|png|exe)$
      | ^\{.*[:;=].*\}$
      | \)\ ?\{$""",
    regex.VERBOSE,
)
_LONGEST_CODE_LINE = 200
# One letter is a word only in scripts that write a syllable or more with each.
_WORD = regex.compile(r"\p{L}[\p{L}\p{M}]|[\p{Han}\p{Hangul}]")


def words_of(text: str) -> str:
    """The text without its addresses and figures."""
    return _FIGURE.sub(" ", ADDRESS.sub(" ", text))


def is_prose(text: str) -> bool:
    text = text.strip()
    if len(text) <= _LONGEST_CODE_LINE and _CODE.search(text):
        return False
    return bool(_WORD.search(words_of(text)))
