"""Admonitions, tabs and alerts: a line of keywords that may end in a title, and then ordinary Markdown."""

import regex
from markdown_it.rules_block import StateBlock

_INDENTED = regex.compile(
    r"""(?:!!!|\?\?\?\+?)\ ?[\w-]++(?:\ +[a-z][\w-]*+)*(?:\ +"(?P<title>.*)"|(?P<bare>(?:\ +(?P<title>\p{Lu}.*))?))
      | ===[+!]{0,2}\ +"(?P<title>.*)"
    """,
    regex.VERBOSE,
)
"""MkDocs."""
_FENCE = regex.compile(
    r""":::++\ *+(?:[\w.-]++|\{[\w-]++\})?(?:\[(?P<title>.*)\])?\ *+
        (?:\{.*\}|:++|(?<=\}\ +)(?:[a-z][!-~]*|[!-~]+\.\w+)|(?P<title>.+))?\ *+:*+
      | :(?:alt|caption):\ ++(?P<title>.*)
      | :(?:class|name|open|icon|color|width|height|align|sync|scale|target|figclass|label|link)(?:-\w+)?:(?:\ .*)?
      | ///++(?:\ *+[\w-]++(?:\ *+\|\ *+(?P<title>.*))?)?
      | \[![\w-]++\][-+]?(?:\ ++(?P<title>[^(\[].*))?
    """,
    regex.VERBOSE,
)
"""Docusaurus, VitePress, Pandoc, and MyST with its options; PyMdown's blocks; and the alerts of GitHub and Obsidian."""
_CODE = regex.compile(
    r":::++ *+\{?(?:code(?:-block|-cell)?|eval-rst|literalinclude|math|mermaid|raw|toctree)\}?(?: .*)?"
)
"""MyST's directives whose body is not prose, and the diagrams of Azure's wikis."""
_INDENT = 4


def _line(state: StateBlock, row: int) -> str:
    return state.src[state.bMarks[row] + state.tShift[row] : state.eMarks[row]].rstrip()


def code_container(state: StateBlock, row: int, end: int, silent: bool) -> bool:
    """A block rule that passes over all up to the next fence, if there is one."""
    if state.is_code_block(row) or not _CODE.fullmatch(_line(state, row)):
        return False
    closing = next((each for each in range(row + 1, end) if _line(state, each).startswith(":::")), None)
    if closing and not silent:
        state.line = closing + 1
    return bool(closing)


def container(state: StateBlock, row: int, end: int, silent: bool) -> bool:
    """A block rule. The title becomes an inline token, and the keywords become none."""
    line = _line(state, row)
    indented = _INDENTED.fullmatch(line)
    if state.is_code_block(row) or not (found := indented or _FENCE.fullmatch(line)):
        return False
    indent, last = state.blkIndent + _INDENT, row
    for following in range(row + 1, end if indented else 0):
        if not state.isEmpty(following):
            if state.sCount[following] < indent:
                break
            last = following
    # With neither a body nor a quoted title, it is an exclamation.
    if indented and indented["bare"] is not None and last == row:
        return False
    if not silent:
        state.push("container_open", "", 1)
        title = state.push("inline", "", 0)
        title.content, title.map = found["title"] or "", [row, row + 1]
        outer = state.blkIndent, state.lineMax
        state.blkIndent, state.lineMax = indent, last + 1
        state.md.block.tokenize(state, row + 1, last + 1)
        (state.blkIndent, state.lineMax), state.line = outer, last + 1
        state.push("container_close", "", -1)
    return True
