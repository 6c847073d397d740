"""Finds links, rolls, dice and passages in text, for `data/` and `content/` alike."""

import re
from dataclasses import dataclass
from functools import cached_property

from rollbook import limits
from rollbook.lang.markup import (
    PASSAGES,
    Branch,
    Formula,
    Link,
    Passage,
    Piece,
    Query,
    Repeat,
    Show,
    Text,
    Verbatim,
    escape,
)
from rollbook.lang.notation import PLAIN, Notation
from rollbook.lang.prose_dice import with_dice
from rollbook.problems import Mistake, Place, Problems, suggest

_WORTH_SCANNING = re.compile(r"[\[{`#<]|::|:/")
_TOKEN = re.compile(
    r"""(?=[\\`~<\#!\[{}|:h]|^[ ])(?:
      (?P<escape>\\[^\n])
    | (?P<code>^[ ]*(?P<fence>`{3,}|~{3,})[^`\n]*\n(?s:.*?)(?:^[ ]*(?P=fence)[`~]*[ ]*$|\Z)
        | (?<!`)(?P<ticks>`+)(?!`)(?:[^\n]|\n(?!\n)){1,2000}?(?<!`)(?P=ticks)(?!`))
    | (?P<marker>^[ ]*::+[ ]*(?P<passage>[^\n]*)\n?)
    | (?P<link>!?\[\[(?P<target>[^\[\]]{1,500})\]\])
    | (?P<template>\{\{[^{}\n]*\}\}|\{%[^{}\n]*%\})
    | (?P<open>\{(?P<head>(?:'[^'\n{}]*'|[^{}:]){0,2000}+)(?P<colon>:?))
    | (?P<close>\}) | (?P<bar>\|)
    | (?P<quiet>^[ ]*\#{1,6}[ ][^\n]*|!?\[[^\[\]]*\](?:\([^)\n]{0,2000}\)|\[[^\[\]]*\])
        | <[a-zA-Z/][^<>]*>|https?://[^\s|}]{1,2000})
    )""",
    re.M | re.X,
)
_LIKE_GM = re.compile(r"(g\.?m+|dm|mg|gn|secret|game[- ]?master)\b", re.I)
_CLOSING = re.compile(r"^ *::+ *$", re.M)
# A block indented under one of these continues it. Any other indented block is code.
_CONTAINER = re.compile(r"[-*+:>] |\d+[.)] |!!!|\?\?\?|===|\[\^|<|:::")
_INDENTED = re.compile(r"^(\S[^\n]*\n)\n+((?:(?: {4}|\t)[^\n]*(?:\n+|\Z))+)", re.M)
_RAW_HTML = re.compile(r"<(script|style|pre|code)\b.*?(?:</\1>|\Z)", re.S | re.I)


def scan(
    source: str, at: Place, problems: Problems, chapter: bool = False, notation: Notation = PLAIN
) -> Text:
    """In a `chapter`, which other Markdown extensions share, stray braces are no mistake."""
    if not _WORTH_SCANNING.search(source):
        return tuple(with_dice(source, notation, at, problems))
    try:
        return _Scanner(source, at, problems, chapter, notation).run()
    except Mistake as mistake:
        problems.add(mistake, at)
        return ()


def forbid_secret(plain: str, at: Place, problems: Problems) -> None:
    """Names and labels are shown as typed, so a secret in one would be published."""
    if "{" in plain and re.search(r"\{\s*gm\b", plain, re.I):
        problems.error("bad-secret", "nothing can be secret here", at, "move it into the text")


def link(typed: str, at: Place) -> Link:
    target, _, label = " ".join(typed.replace("\\|", "|").split()).partition("|")
    target, _, anchor = target.strip().partition("#")
    mention = target.startswith("~")
    return Link(target.lstrip("~ ").strip(), at, label.strip(), anchor.strip(), mention)


@dataclass
class _Scanner:
    source: str
    at: Place
    problems: Problems
    chapter: bool
    notation: Notation
    position: int = 0
    # Up to here the text is a heading or an address: no dice, and no glossary terms.
    quiet: int = 0

    def __post_init__(self) -> None:
        self.code: list[range] = []
        if self.chapter:
            blocks = (m for m in _INDENTED.finditer(self.source) if not _CONTAINER.match(m[1]))
            spans = [m.span(2) for m in blocks] + [
                m.span() for m in _RAW_HTML.finditer(self.source)
            ]
            self.code = [range(*span) for span in sorted(spans, reverse=True)]

    @cached_property
    def last_closing(self) -> int:
        return max((line.start() for line in _CLOSING.finditer(self.source)), default=-1)

    def run(self) -> Text:
        return self.until((), 0)[0]

    def until(self, ends: tuple[str, ...], depth: int) -> tuple[Text, str]:
        """The pieces before the first token named in `ends`, and that name if there was one."""
        if depth > limits.NESTING:
            raise Mistake("too-deep", f"text can be nested at most {limits.NESTING} deep")
        found: list[Piece] = []
        start = self.position
        while token := _TOKEN.search(self.source, self.position):
            kind = token.lastgroup or ""
            if kind == "marker" and not token["passage"].strip():
                kind = "end"
            self.position = token.end()
            if self.in_code(token.start()):
                found += self.prose(start, token.start())
                start, self.position = token.start(), self.code[-1].stop
                self.quiet = self.position
            elif kind == "quiet":
                if token.start() >= self.quiet:
                    found += self.prose(start, token.start())
                    start, self.quiet = token.start(), token.end()
                self.position = token.start() + 1
            elif kind in ends:
                return (*found, *self.prose(start, token.start())), kind
            else:
                quiet = self.quiet
                if piece := self.piece(kind, token, depth):
                    found += [*self.prose(start, token.start(), quiet), piece]
                    start = self.position
        self.position = len(self.source)
        return (*found, *self.prose(start, self.position)), ""

    def in_code(self, position: int) -> bool:
        while self.code and self.code[-1].stop <= position:
            self.code.pop()
        return bool(self.code) and position in self.code[-1]

    def prose(self, start: int, end: int, quiet_to: int | None = None) -> list[Piece]:
        split = min(max(self.quiet if quiet_to is None else quiet_to, start), end)
        quiet, loud = self.source[start:split], self.source[split:end]
        words = with_dice(loud, self.notation, self.at, self.problems)
        return [Verbatim(quiet), *words] if quiet else words

    def piece(self, kind: str, token: re.Match[str], depth: int) -> Piece | None:
        at = self.at.at(token[0].strip())
        if kind == "code":
            return Verbatim(token[0])
        if kind in ("template", "link"):
            forbid_secret(token[0], at, self.problems)
        if kind == "template":
            return Verbatim(token[0] if self.chapter else escape(token[0]))
        if kind == "link" and token[0].startswith("!"):
            target = " ".join(token["target"].split())
            return Show(Query(target, at) if target.startswith("every ") else link(target, at))
        if kind == "link":
            return link(token["target"], at)
        if kind == "open":
            return self.braces(token, at, depth)
        if kind == "marker":
            return self.passage(token, at, depth)
        if kind == "end":
            self.problems.error("bad-passage", "this line closes no passage", at, _PASSAGE_HINT)
        return None

    def braces(self, token: re.Match[str], at: Place, depth: int) -> Piece | None:
        head = " ".join(token["head"].split())
        secret = head.lower() == "gm" and bool(token["colon"])
        if not secret and _LIKE_GM.match(head) and (token["colon"] or head.lower()[:3] == "gm "):
            self.problems.error("bad-secret", "this is no secret marker", at, "write {gm: …}")
        if not token["colon"] and self.source.startswith("}", self.position):
            self.position += 1
            return Formula(token["head"], at)
        if token["colon"] and (secret or not self.chapter or re.search(r"\d", head)):
            then, end = self.until(("close",) if secret else ("close", "bar"), depth + 1)
            otherwise, end = self.until(("close",), depth + 1) if end == "bar" else ((), end)
            if end and secret:
                return Passage("gm", _trimmed(then), at, inline=True)
            if end and (times := re.fullmatch(r"(.+) times?", head)):
                return Repeat(Formula(times[1], at), _trimmed(then))
            if end:
                return Branch(Formula(head, at), _trimmed(then), _trimmed(otherwise))
        elif self.chapter:
            self.position = token.start() + 1
            return None
        hint = "close it with }, or write \\{ for a plain brace"
        self.problems.error("unclosed-brace", "this brace is never closed", at, hint)
        return None

    def passage(self, token: re.Match[str], at: Place, depth: int) -> Piece | None:
        kind = token["passage"].strip().lower()
        if kind not in PASSAGES:
            # Other extensions use `::: name` with no closing line.
            foreign = self.chapter and self.position > self.last_closing
            if foreign and not _LIKE_GM.match(kind):
                return None
            hint = suggest(kind, PASSAGES, _PASSAGE_HINT)
            self.problems.error("bad-passage", f'"{kind}" is no kind of passage', at, hint)
        body, end = self.until(("end",), depth + 1)
        if not end:
            self.problems.error("bad-passage", "this passage is never closed", at, _PASSAGE_HINT)
        return Passage(kind, body, at)


_PASSAGE_HINT = (
    'a passage starts with a line "::: gm", "::: aloud" or "::: note" and ends with ":::"'
)


def _trimmed(text: Text) -> Text:
    parts = list(text)
    if parts and isinstance(parts[0], str):
        parts[0] = parts[0].lstrip()
    if parts and isinstance(parts[-1], str):
        parts[-1] = parts[-1].rstrip()
    return tuple(part for part in parts if part)
