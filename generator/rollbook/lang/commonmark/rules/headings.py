"""Gives each heading the id that it had on the old site, and lists all that a link can lead to."""

import re
from collections import Counter
from collections.abc import Iterator
from html import unescape

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from rollbook.lang.commonmark.anchors import Anchor, heading_id, kramdown_id
from rollbook.lang.commonmark.marks import EMBEDDED
from rollbook.lang.markdown import SLOT

_HTML_ID = re.compile(r"""\s(?:id|name)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))""", re.I)


def rule(parser: MarkdownIt) -> None:
    parser.core.ruler.push("headings", _anchors)


def _anchors(state: StateCore) -> None:
    named = list(_ids(state.tokens))
    taken, depth = Counter(named), 0
    own, embedded = list[tuple[Token, Token]](), list[tuple[Token, Token]]()
    for number, token in enumerate(state.tokens):
        depth += token.nesting if token.info == EMBEDDED else 0
        if token.type == "heading_open":
            (embedded if depth else own).append((token, state.tokens[number + 1]))
    # The page's own come first, so that an embedded note never changes their ids.
    anchors = [_heading(*pair, taken, state) for pair in own + embedded][: len(own)]
    for (_, inline), anchor in zip(own, anchors, strict=True):
        if (former := kramdown_id(anchor.title)) and former not in taken and inline.children:
            taken[former] = 1
            named.append(former)
            inline.children += [Token("id", "span", 1, {"id": former}), Token("id", "span", -1)]
    state.env["anchors"] += [*anchors, *map(Anchor, named)]


def _heading(token: Token, inline: Token, taken: Counter[str], state: StateCore) -> Anchor:
    spans = (span for span in inline.children or () if span.type in ("text", "code_inline"))
    words = "".join(span.content for span in spans)
    title = SLOT.sub(lambda slot: state.env["words"](int(slot[1])), words).strip()
    id = str(token.attrGet("id") or heading_id(title, taken))
    token.attrSet("id", id)
    return Anchor(id, title, int(token.tag[1]), "no_toc" not in str(token.attrGet("class")))


def _ids(tokens: list[Token]) -> Iterator[str]:
    for token in tokens:
        if "id" in token.attrs:
            yield str(token.attrs["id"])
        if token.type.startswith("html"):
            yield from (unescape("".join(id)) for id in _HTML_ID.findall(token.content))
        elif token.children:
            yield from _ids(token.children)
