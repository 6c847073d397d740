"""Other tools' marks that stay in a chapter's text until it is rendered."""

import re

from rollbook.lang.markdown import flatten
from rollbook.lang.markup import Link

_PAIR = r"""[\w-]+=(?:"[^"\n]*"|'[^'\n]*'|[^\s{}]+)"""
# kramdown's, with a colon. Without one, as in Pandoc, braces are prose unless all of it fits.
ATTRIBUTES = re.compile(
    rf"""\{{:(?:[^{{}}"\n]|"[^"\n]*")*+\}}|\{{ *(?=[.#]|width=|height=)"""
    rf"""(?:(?:\.[a-zA-Z][\w-]*+|#[^\W\d][\w-]*+|{_PAIR}) *)+\}}"""
)
# Directly after a picture too, but `(a+b)^2` is none.
BLOCK_ID = re.compile(
    r"(?:^|[ \t]|(?<=[)\]\ue001])(?=\^[\w-]{3}))(?P<id>\^[a-zA-Z0-9-]+)[ \t]*$", re.M
)
CONTENTS = re.compile(r"\[_?toc_?\]", re.I)
# The name of the container around an embedded note.
EMBEDDED = "embedded"
EMBED_START, EMBED_END = f"::::::: {EMBEDDED}", ":::::::"
_MARK = re.compile(
    rf"^[ \t>]*:::.*\n?|^[-*+\d.]+ .*\n\{{:toc\}}|(?<=>) ?\[![^\]\n]+\][-+]?|==(?=\S)|(?<=\S)=="
    rf"|(?!\{{:? *#)(?:{ATTRIBUTES.pattern})|{BLOCK_ID.pattern}",
    re.M,
)
# Each mark has one of these, and most texts none.
_SIGNS = (":::", "{", "[!", "==", "^")


def link_words(link: Link) -> str:
    """What Obsidian shows for a wiki link, but for folders and the ids of blocks."""
    parts = [link.target.rpartition("/")[2].removesuffix(".md"), *link.anchor.split("#")]
    named = [part for part in parts if part and not part.startswith("^")]
    return link.label or " > ".join(named) or link.anchor.lstrip("^")


def plain_words(source: str) -> str:
    linked = re.sub(r"!?\[\[(?:[^\[\]|]*\|)?([^\[\]]*)\]\]|<[^<>]*>", r"\1", unmarked(source))
    return "".join(part for part in flatten((linked,)) if isinstance(part, str)).strip()


def unmarked(source: str) -> str:
    """The Markdown without these marks, for what wants only its words. A heading keeps its id."""
    return _MARK.sub("", source) if any(sign in source for sign in _SIGNS) else source
