"""What looks like a secret marker but hides nothing is an error, never a publication."""

import re
from collections.abc import Iterator
from functools import cache

from rollbook.analyse.facts import Facts
from rollbook.lang.markup import Text, Verbatim, in_secret_passages, pieces
from rollbook.model.things import Chapter, Thing
from rollbook.problems import Problems
from rollbook.resolve.contents import formula_of, mechanics, prose

_LEFT_OVER = re.compile(
    r"""(?i:(?:::|(?<!\\)\{%?|(?<!\w)(?:!!!|\?\?\?\+?)|^[ >]*///)[ ]*gm(?:only)?\b
        | (?<![\\\[])\[![ ]*(?:gm|secret)\b | ^[ >]*![ ]?!?[ ]gm[ ]*$)
    | \bgm:[ ]?(?:true\s*(?:\#.*)?$|[^{}\n]*\})""",
    re.M | re.X,
)
# Each marker has one of these, which are many times quicker to look for.
_SIGNS = [re.compile(sign) for sign in (r"gm(?:only)?\b", "dm-only", "%%", r"\[! *secret")]
_CODE = re.compile(r"\s*(`++|~{3,}+).*\1\s*|<(pre|code|script|style)\b.*</\2>", re.S)
_IN_FRONT_MATTER = re.compile(
    r"\A---(?:(?!\n---).)*?(\{ *gm\b|(?<= )gm: *(?:true|yes)|%%[^\n]+%%)", re.S
)
# A style sheet may hide it from the eye, but not from search or the page's source.
_CLASS = re.compile(r"""(?:\bclass=["'][^"'\n]{0,200}?|[{: ]\.)\b([gd]m-only)\b""", re.I)
_DEFINITION = re.compile(r"^ {0,3}(\[[^\[\]\n]+\]):", re.M)
_HINT = 'write {gm: …}, or "::: gm" and ":::" on lines of their own; put an example in `code`'


def check(facts: Facts, problems: Problems) -> None:
    may_mark = cache(_may_mark)
    for thing in facts.project.things.values():
        if not thing.gm and may_mark(thing.at.source.text):
            _thing(thing, problems)


def _may_mark(source: str) -> bool:
    lower = source.lower()
    return any(sign.search(lower) for sign in _SIGNS)


def _thing(thing: Thing, problems: Problems) -> None:
    public, secret = "", ""
    for text in (*prose(thing), *mechanics(thing)):
        for words, hidden in _words(text):
            secret, public = (secret + words, public) if hidden else (secret, public + words)
    marked = "\n".join(filter(_may_mark, public.split("\n")))
    found = [marker[0] for marker in _LEFT_OVER.finditer(marked)]
    if isinstance(thing, Chapter):
        found += _IN_FRONT_MATTER.findall(thing.at.source.text) + _CLASS.findall(marked)
    for marker in found:
        problems.error("bad-secret", "this hides nothing here", thing.at.at(marker.strip()), _HINT)
    for label in _DEFINITION.findall(public) if secret else ():
        if label.lower() in secret.lower() and public.lower().count(label.lower()) == 1:
            message = f"only a secret passage uses {label}, but this line would be published"
            problems.error(
                "bad-secret", message, thing.at.at(f"{label}:"), "move it into the passage"
            )


def _words(text: Text) -> Iterator[tuple[str, bool]]:
    """Each run of words outside code, and whether it is in a secret passage."""
    hidden = in_secret_passages(text)
    for piece in pieces(text):
        if isinstance(piece, str):
            yield piece, id(piece) in hidden
        elif isinstance(piece, Verbatim) and not _CODE.fullmatch(piece.source):
            yield piece.source, id(piece) in hidden
        elif formula := formula_of(piece):
            yield f"\n{formula.source}\n", id(piece) in hidden
    yield "\n", False
