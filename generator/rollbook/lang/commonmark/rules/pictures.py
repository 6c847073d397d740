"""Obsidian's `![words|200](map.png)` and `![200x100](map.png)`, and its sound, film and files."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

_SIZE = re.compile(r"(?:^|\|) *(\d{1,5})(?:x(\d{1,5}))? *$")
_NO_PICTURE = re.compile(
    r"\.(?:(?P<audio>mp3|wav|m4a|ogg|flac)|(?P<video>mp4|webm|ogv|mov)|(?P<a>pdf|canvas|html?))"
    r"(?:[?#]|$)",
    re.I,
)


def rule(parser: MarkdownIt) -> None:
    parser.core.ruler.push("pictures", _pictures)


def _pictures(state: StateCore) -> None:
    for block in state.tokens:
        if block.children and "![" in block.content:
            spans = (_shown(span) if span.type == "image" else [span] for span in block.children)
            block.children = [token for span in spans for token in span]


def _shown(picture: Token) -> list[Token]:
    words = "".join(span.content for span in picture.children or ())
    if size := _SIZE.search(words):
        words = words[: size.start()]
        picture.attrs |= {"width": size[1]} | ({"height": size[2]} if size[2] else {})
    picture.children = [Token("text", "", 0, content=words)]
    address = picture.attrs["src"]
    if not (other := _NO_PICTURE.search(str(address))):
        return [picture]
    tag = other.lastgroup if other.lastgroup in ("audio", "video") else "a"
    attrs = {"href": address} if tag == "a" else {"src": address, "controls": ""}
    return [Token("file", tag, 1, attrs), *picture.children, Token("file", tag, -1)]
