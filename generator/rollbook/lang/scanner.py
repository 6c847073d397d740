"""Finds links, rolls, dice and passages in text, for `data/` and `content/` alike."""

import re
from bisect import bisect_left
from functools import cached_property

from msgspec import Struct, field

from rollbook import limits
from rollbook.lang.code import FENCE, SPAN, indented_code
from rollbook.lang.comments import without_comments
from rollbook.lang.commonmark import abbreviations, bullets, fences, homebrewery, liquid
from rollbook.lang.lines import Dialect, Numbered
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
from rollbook.lang.prose_signs import is_in_sum
from rollbook.lang.references import DEFINITION, LINK, TAG
from rollbook.lang.secret_boxes import LIKE_GM, as_passages, names_secret
from rollbook.lang.skimming import Skimming
from rollbook.problems import Mistake, Place, Problems, suggest

_WORTH_SCANNING = re.compile(r"\[|\{|`|#|<|::|:/|%%|!!!|\?\?\?")
_TOKEN = re.compile(
    r"""(?:
      (?P<escape>\\[^\n])"""
    rf"""
    | (?P<code>{FENCE} | {SPAN})
    | (?P<html><(?P<tag>(?i:script|style|pre|code))\b(?s:.*?)(?:</(?i:(?P=tag))>|\Z))"""
    r"""
    | (?P<marker>^[ \t]*::+[ ]*(?P<passage>[^\n]*)\n?)
    | (?P<link>!?\[\[(?P<target>[^\[\]]{1,500})\]\])
    | (?P<template>\{\{[^{}\n]*\}\}|\{%[^{}\n]*%\})
    | (?P<open>\{(?P<head>(?:'[^'\n{}]*'|[^{}:]){0,2000}+)(?P<colon>:?))
    | (?P<close>\}) | (?P<bar>\|)
    | (?P<quiet>"""
    f"{LINK} | {DEFINITION} | {TAG}"
    r"""| ^[ ]*\#{1,6}[ ][^\n]* | !?\[[^\[\]]*\]\[[^\[\]]*\]
        | https?://[^\s|}]{1,2000})
    )""",
    re.M | re.X,
)
_TOKENS = Skimming(re.compile(r"\\|`|~|<|#|!|\[|\{|\}|\||:|h(?=ttp)|\n[-*+> \t\d]"), _TOKEN)
_OTHER_TOOLS = (
    liquid.rewrite,
    fences.rewrite,
    homebrewery.rewrite,
    bullets.rewrite,
    abbreviations.rewrite,
)
_CLOSING = re.compile(r"^ *::+ *$", re.M)
_CLOSED = re.compile(r"(?:[^{}`\\\n]|\{[^{}\n]*\}){0,2000}+\}")


def scan(source: str, at: Place, problems: Problems, notation: Notation = PLAIN) -> Text:
    """A text in `data/`."""
    if not _WORTH_SCANNING.search(source):
        return tuple(with_dice(source, notation, at, problems))
    return scan_page(prepare(source, at, problems, "data"), at, problems, notation)


def prepare(source: str, at: Place, problems: Problems, dialect: Dialect) -> Numbered:
    """The source without comments, and with each secret box written as a passage."""
    page = without_comments(Numbered.of(source, dialect), at, problems)
    for rewrite in _OTHER_TOOLS if dialect == "commonmark" else ():
        page = rewrite(page, at, problems)
    return as_passages(page, at, problems)


def scan_page(page: Numbered, at: Place, problems: Problems, notation: Notation) -> Text:
    return _Scanner(page.text, at, problems, page.dialect, notation).run()


def secret_lines(page: Numbered, at: Place, problems: Problems) -> set[int]:
    """Which of its lines lie wholly in a secret passage, the markers' own included."""
    scanner = _Scanner(page.text, at, problems, page.dialect, PLAIN)
    scanner.run()
    ends = [found.start() for found in re.finditer(r"$", page.text, re.M)]
    starts = [0, *(end + 1 for end in ends)]
    spans = ((bisect_left(starts, s.start), bisect_left(ends, s.stop + 1)) for s in scanner.secrets)
    return {line for span in spans for line in range(*span) if starts[line] < len(page.text)}


def forbid_secret(plain: str, at: Place, problems: Problems) -> None:
    """Names and labels are shown as typed, so a secret in one would be published."""
    if ("{" in plain or "%%" in plain) and re.search(r"\{\s*gm(?:only)?\b|%%.+%%", plain, re.I):
        problems.error("bad-secret", "nothing can be secret here", at, "move it into the text")


def link(typed: str, at: Place) -> Link:
    target, _, label = " ".join(typed.replace("\\|", "|").split()).partition("|")
    target, _, anchor = target.strip().partition("#")
    mention = target.startswith("~")
    target, label, anchor = target.lstrip("~ ").strip(), label.strip(), anchor.strip()
    if label in ("#", "##"):
        return Link(target, at, "", anchor, mention, printed=label)
    return Link(target, at, label, anchor, mention)


class _Scanner(Struct, dict=True):
    source: str
    at: Place
    problems: Problems
    dialect: Dialect
    notation: Notation
    position: int = 0
    # Up to here the text is a heading or an address: no dice, and no glossary terms.
    quiet: int = 0
    secrets: list[range] = field(default_factory=list)

    def __post_init__(self) -> None:
        # In a chapter, which other Markdown extensions share, stray braces are no mistake.
        self.chapter, self.foreign = self.dialect != "data", self.dialect == "commonmark"
        self.code = list(indented_code(self.source))[::-1] if self.chapter else []

    @cached_property
    def last_closing(self) -> int:
        return max((line.start() for line in _CLOSING.finditer(self.source)), default=-1)

    def run(self) -> Text:
        try:
            return self.until((), 0)[0]
        except Mistake as mistake:
            self.problems.add(mistake, self.at)
            return ()

    def until(self, ends: tuple[str, ...], depth: int) -> tuple[Text, str]:
        """The pieces before the first token named in `ends`, and that name if there was one."""
        if depth > limits.NESTING:
            raise Mistake("too-deep", f"text can be nested at most {limits.NESTING} deep")
        found: list[Piece] = []
        # Other tools' containers stay in the text. Their closing lines end no passage.
        start, containers = self.position, 0
        while token := _TOKENS.search(self.source, self.position):
            kind = token.lastgroup or ""
            if kind == "marker" and not token["passage"].strip():
                kind = "end"
            self.position = token.end()
            if self.in_code(token.start()):
                found += self.prose(start, token.start())
                start, self.position = token.start(), self.code[-1].stop
                self.quiet = self.position
            elif kind in ("marker", "end") and self.is_container(token, containers):
                containers = max(containers + (1 if kind == "marker" else -1), 0)
                self.position = token.start("passage")
            elif kind == "code" and (token["lead"] or "").strip(" "):
                found += [*self.prose(start, token.end("lead"))]
                found.append(Verbatim(self.source[token.end("lead") : token.end()]))
                start = self.position
            elif kind == "html" and not self.chapter:
                self.position = token.start() + 1
            elif kind == "quiet":
                if token.start() >= self.quiet and not is_in_sum(self.source, token.start()):
                    found += self.prose(start, token.start())
                    start, self.quiet = token.start(), token.end()
                self.position = token.start() + 1
            elif kind in ends:
                return (*found, *self.prose(start, token.start())), kind
            elif kind not in ("bar", "close", "escape"):
                quiet = self.quiet
                if piece := self.piece(kind, token, depth):
                    found += [*self.prose(start, token.start(), quiet), piece]
                    start = self.position
        self.position = len(self.source)
        return (*found, *self.prose(start, self.position)), ""

    def is_container(self, token: re.Match[str], containers: int) -> bool:
        kind = token["passage"].strip().lower()
        if not self.foreign or ":::" not in token[0]:
            return self.foreign
        if kind:
            return kind not in PASSAGES and not any(
                map(LIKE_GM.match, re.findall(r"[\w-]+", kind)[:1])
            )
        return containers > 0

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
        if kind in ("code", "html"):
            return Verbatim(token[0])
        if kind == "link" and self.foreign and self.source.startswith("(", token.end()):
            self.position = token.start() + 1
            return None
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
        # After a secret, a spare closing line may be the one that was meant to end it.
        if kind == "end" and (self.secrets or not self.foreign):
            self.problems.error("bad-passage", "this line closes no passage", at, _PASSAGE_HINT)
        return None

    def braces(self, token: re.Match[str], at: Place, depth: int) -> Piece | None:
        head = " ".join(token["head"].split())
        secret = head.lower() == "gm" and bool(token["colon"])
        if not secret and LIKE_GM.match(head) and (token["colon"] or head.lower()[:3] == "gm "):
            self.problems.error("bad-secret", "this is no secret marker", at, "write {gm: …}")
        is_prose = self.foreign and re.search(r"\[\[|\]\(|[`<\n]", token["head"])
        if not (token["colon"] or is_prose) and self.source.startswith("}", self.position):
            self.position += 1
            return Formula(token["head"], at)
        if token["colon"] and (secret or not self.chapter or self.may_branch(head)):
            then, end = self.until(("close",) if secret else ("close", "bar"), depth + 1)
            otherwise, end = self.until(("close",), depth + 1) if end == "bar" else ((), end)
            if end and secret:
                self.secrets.append(range(token.start(), self.position))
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

    def may_branch(self, head: str) -> bool:
        """Whether braces in a chapter look like a chance or a count."""
        closed = not self.foreign or _CLOSED.match(self.source, self.position)
        return bool(closed and re.search(r"\d", head))

    def passage(self, token: re.Match[str], at: Place, depth: int) -> Piece | None:
        kind = token["passage"].strip().lower()
        if self.foreign and any(map(names_secret, re.findall(r"[\w-]+", kind)[:1])):
            kind = "gm"
        if kind not in PASSAGES:
            # Other extensions use `::: name` with no closing line.
            if self.chapter and self.position > self.last_closing and not LIKE_GM.match(kind):
                return None
            hint = suggest(kind, PASSAGES, _PASSAGE_HINT)
            self.problems.error("bad-passage", f'"{kind}" is no kind of passage', at, hint)
        body, end = self.until(("end",), depth + 1)
        if not end and (kind == "gm" or not self.foreign):
            self.problems.error("bad-passage", "this passage is never closed", at, _PASSAGE_HINT)
        if kind == "gm":
            self.secrets.append(
                range(token.start(), self.position - self.source.endswith("\n", 0, self.position))
            )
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
