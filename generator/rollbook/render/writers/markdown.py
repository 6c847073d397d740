"""Writes text and things as plain Markdown, for any other tool to read."""

import re
from typing import Any
from urllib.parse import quote

from markdown.extensions.toc import slugify

from rollbook.lang.commonmark.marks import EMBED_END, EMBED_START
from rollbook.lang.markdown import is_prose
from rollbook.lang.markup import Roller, Text, Verbatim
from rollbook.model.things import Chapter, Thing
from rollbook.render.templating import macro
from rollbook.render.text.lowered import (
    Box,
    Button,
    Inset,
    Item,
    Literally,
    Lowered,
    Reference,
    Styled,
    Variable,
)
from rollbook.render.writers.writer import Writer
from rollbook.resolve.foreign.addresses import placed

_SPECIAL = re.compile(r"[\\`*_\[\]{}|]|#$")
_ENTITIES = str.maketrans({"<": "&lt;", "&": "&amp;"})
# What would do more in another tool than on the site: a tag, a picture, and a link to anything but
# a page, also one that the next piece completes. Escapes are matched so as to be passed over.
_LIVE = re.compile(
    r"""\\[!-/:-@\[-`{-~] | <(?!https?://[^\s<>]+>) | !(?=\[)
    | \](?=\Z|[(:]\s*+(?!https?:|mailto:)[^/)]*(?:[:&]|\Z))""",
    re.I | re.X,
)
_DISARMED = {"<": "&lt;", "!": "\\!", "]": "&#93;"}
# Python-Markdown shows the backslash before most others, and overlooks it in `[name\]: address`.
_ESCAPABLE = "\\`*_{}[()>#+-.!|"
_FENCE = re.compile(r"\A\s*(`{3,}|~{3,})[^`\n]*\n|\n *(`{3,}|~{3,})\s*\Z")


def _inert(source: str) -> str:
    """Text from data, which must stay text in tools that let HTML through."""

    def disarmed(found: re.Match[str]) -> str:
        char = found[0][-1]
        if len(found[0]) == 1:
            return _DISARMED[char]
        return found[0] if char in _ESCAPABLE else f"&#{ord(char)};"

    return _LIVE.sub(disarmed, source)


def _code(source: str, in_cell: bool) -> str:
    """Dialects differ on where code ends, so any that would matter as Markdown is spelled out."""
    fenced = _FENCE.match(source)
    if not re.search(r"[<\]]", source) and not (in_cell and (fenced or "|" in source)):
        return source
    code = _FENCE.sub("", source) if fenced else source.strip("`")
    spelled = re.sub(r"[^\w ]|_", lambda found: f"&#{ord(found[0])};", code)
    return f"<pre>{spelled}</pre>" if fenced else f"<code>{spelled}</code>"


class MarkdownWriter(Writer):
    # Python-Markdown lets HTML through, which is right in a chapter and wrong in data.
    in_chapter = False

    def plain(self, words: str) -> str:
        return _SPECIAL.sub(r"\\\g<0>", words.translate(_ENTITIES))

    def anchor(self, path: str, label: str, fragment: str = "", thing: Thing | None = None) -> str:
        return f"[{self.plain(label)}]({self.root}{quote(path)}{fragment and '#' + fragment})"

    def link(self, thing: Thing, label: str = "", heading: str = "") -> str:
        """Here generated pages too get their anchors from Python-Markdown."""
        is_chapter = isinstance(thing, Chapter) and heading
        fragment = self.fragment(thing, heading) if is_chapter else slugify(heading, "-")
        return self.anchor(self.site.path_of(thing), label or thing.name, fragment)

    def part(self, name: str, *arguments: Any) -> str:
        outer, self.in_chapter = self.in_chapter, False
        block = str(macro("markdown", name)(self, *arguments)).strip()
        self.in_chapter = outer
        return f"\n\n{block}\n\n"

    def chapter(self, chapter: Chapter) -> str:
        return (
            self.foreign(chapter.text, chapter)
            if chapter.commonmark
            else self._as_typed(chapter.text)
        )

    def foreign(self, text: Text, chapter: Chapter) -> str:
        source = self._as_typed(placed(text, lambda path: self.root + quote(path)))
        return source.replace(EMBED_START, "").replace(EMBED_END, "")

    def _as_typed(self, text: Text) -> str:
        outer, self.in_chapter = self.in_chapter, True
        source = self.text(text)
        self.in_chapter = outer
        return source

    def text(self, text: Text) -> str:
        return self.printed(self.site.wording.lower(text), False)

    def line(self, text: Text) -> str:
        source = self.printed(self.site.wording.lower(text, True), True).strip()
        if is_prose(source):
            source = re.sub(r"(?<!\n)\n(?![\n*-])", " ", source)
        return re.sub(r"\\?\n+", "<br>", re.sub(r"(\\.)|\|", lambda m: m[1] or "\\|", source))

    def printed(self, lowered: Lowered, in_cell: bool) -> str:
        return "".join(self.item(item, in_cell) for item in lowered)

    def item(self, item: Item, in_cell: bool) -> str:
        match item:
            case str(source) | Verbatim(source) if self.in_chapter:
                return source
            case Verbatim(source) if source.lstrip().startswith(("`", "~")):
                return _code(source, in_cell)
            case str(source) | Verbatim(source):
                return _inert(source)
            case Literally(label) | Variable(label) | Button(label):
                return self.plain(label)
            case Reference(label, thing, heading):
                return self.link(thing, label, heading)
            case Styled(_, body):
                return self.printed(body, in_cell)
            case Roller():
                return ""
            case Inset(what, headed):
                return self.show(what, headed)
            case Box(_, title, body, inline):
                marked = f"**{title}:** {self.printed(body, in_cell).strip()}"
                if inline or in_cell:
                    return f"({marked})"
                return "\n> " + marked.replace("\n", "\n> ") + "\n\n"
