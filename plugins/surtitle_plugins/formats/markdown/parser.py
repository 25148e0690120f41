"""markdown-it, made to tell where each piece of inline markup stands."""

from collections.abc import Callable

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.footnote import footnote_plugin

from surtitle.api.documents import DEEPEST_NESTING
from surtitle_plugins.formats.markdown.containers import code_container, container

_Rule = Callable[[StateInline, bool], bool]


def _locating(name: str, rule: _Rule) -> _Rule:
    """Notes `edges` in each new token's meta. For a link or a picture, `words` are the edges of its text."""

    def run(state: StateInline, silent: bool) -> bool:
        start, first = state.pos, len(state.tokens) + bool(state.pending)
        if not rule(state, silent):
            return False
        tokens, end = state.tokens[first:], state.pos
        if silent or not tokens:
            return True
        if name in ("emphasis", "strikethrough"):
            # Each sign, or pair of tildes, has a token, which learns its meaning later.
            for token in tokens:
                token.meta["edges"] = start, (start := start + len(token.content))
        elif name == "link":
            label = state.md.helpers.parseLinkLabel(state, start, True)
            tokens[0].meta["edges"] = start, start + 1
            tokens[-1].meta |= {"edges": (label, end), "words": (start + 1, label)}
        else:
            tokens[0].meta = tokens[0].meta | {"edges": (start, end), "rule": name}
            if name == "image":
                tokens[0].meta["words"] = start + 2, state.md.helpers.parseLinkLabel(state, start + 1, False)
        return True

    return run


def _build() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"maxNesting": DEEPEST_NESTING + 3}).enable(["table", "strikethrough"])
    parser.use(footnote_plugin, inline=False, move_to_end=False, always_match_refs=True)
    parser.use(dollarmath_plugin, allow_space=False, allow_digits=False, double_inline=True)
    for block_rule in (code_container, container):
        ends = ["paragraph", "reference", "blockquote"]
        parser.block.ruler.before("table", block_rule.__name__, block_rule, {"alt": ends})
    # Inline text is parsed later, from the file's own characters. Any address is a link: none is followed.
    parser.disable(["inline", "text_join", "fragments_join"])
    parser.validateLink = lambda url: True  # type: ignore[method-assign]
    ruler = parser.inline.ruler
    for name, rule in zip(ruler.get_active_rules(), ruler.getRules(""), strict=True):
        if name != "text":
            ruler.at(name, _locating(name, rule))
    return parser


PARSER = _build()
