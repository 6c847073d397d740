"""Running text as Typst's markup."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple
from urllib.parse import urljoin

from selectolax.lexbor import LexborNode

from rollbook.bundle.pdf.code import call, content, string
from rollbook.bundle.pdf.job import Job
from rollbook.bundle.pdf.targets import joined

_STYLES = {
    **dict.fromkeys(("b", "strong"), "strong"),
    **dict.fromkeys(("i", "em", "cite", "var", "dfn"), "emph"),
    **dict.fromkeys(("s", "del", "strike"), "strike"),
    **dict.fromkeys(("u", "ins"), "underline"),
    **dict.fromkeys(("code", "kbd", "tt", "samp"), "typed"),
    **{"sub": "sub", "sup": "super", "mark": "marked", "small": "aside"},
    **{"rb-gm": "secret", "rb-aloud": "emph", "rb-key": "key", "rb-lead": "lead"},
}
_NO_BREAK = "\u00a0"
_MEDIA = ("iframe", "video", "audio", "embed", "object")
_SPACE = re.compile(r"[ \t\r\n\f]+")
# A word this long may break anywhere, since it might not fit a column.
LONGEST_WORD = 24
_LONG = re.compile(rf"([!-~\xa1-\u02ff\u0370-\u0482]{{{LONGEST_WORD + 1},}})")
_PIECE = re.compile(r".{1,6}")
# Typst refuses longer ones.
_LONGEST_URL = 8000
_OUTSIDE = re.compile(r"(https?|mailto|tel|ftp):", re.I)


class Run(NamedTuple):
    code: str
    # What it reads as.
    words: str


class Inline:
    """For the text of one page of the site."""

    def __init__(self, job: Job, path: str, footnote: Callable[[str], str]) -> None:
        """`footnote` gives the markup for a mark that points to that id, if it is a footnote's."""
        self.job, self.path, self.url, self._footnote = job, path, job.site.url(path), footnote
        # Targets that wait for the next words, so as to land on their page.
        self.waiting: list[int] = []
        # The targets in this section; and with them, those whose page it has named.
        self.here: set[int] = set()
        self.near: set[int] = set()
        # In a heading or a table's header, which are repeated elsewhere.
        self.in_title = False
        self._after_space = True

    def run(self, nodes: Iterable[LexborNode]) -> Run:
        self._after_space = True
        code, words = self._all(nodes)
        return Run(code.removesuffix('#" "'), words.strip())

    def note(self, node: LexborNode) -> None:
        if target := self.job.targets.at(node):
            self.waiting.append(target)
            self.near.add(target)
            self.here.add(target)

    def marks(self) -> str:
        marks = "".join(call("spot", target) for target in self.waiting)
        self.waiting.clear()
        return marks

    def text(self, words: str) -> str:
        words = self.job.fonts.printable(words, self.path)
        if len(words) <= LONGEST_WORD or not _LONG.search(words):
            return f"#{string(words)}"
        return "".join(
            "#h(0.001pt)".join(f"#{string(piece)}" for piece in _PIECE.findall(part))
            if odd % 2
            else f"#{string(part)}"
            for odd, part in enumerate(_LONG.split(words))
        )

    def _all(self, nodes: Iterable[LexborNode]) -> Run:
        runs = [self._one(node) for node in nodes]
        return Run("".join([run.code for run in runs]), "".join([run.words for run in runs]))

    def _one(self, node: LexborNode) -> Run:
        tag = node.tag or ""
        if tag == "-text":
            return self._words(node.text_content or "")
        if not node.is_element_node:
            return Run("", "")
        self.note(node)
        given = node.attributes
        match tag:
            case "br":
                self._after_space = True
                return Run("#linebreak()", "\n")
            case "img" | "svg":
                return self._picture(node)
            case "input" if given.get("type") in ("checkbox", "radio"):
                self._after_space = False
                return Run(call("tick", "checked" in given), "M")
            case "input":
                return self._words(given.get("value") or given.get("placeholder") or "")
            case "a" if href := given.get("href"):
                return self._link(node, href)
            case _ if tag in _MEDIA:
                return self._medium(node)
        inner = self._all(node.iter(include_text=True))
        style = _STYLES.get(given.get("class") or "") or _STYLES.get(tag)
        if inner.code.startswith("#note") or not style or not inner.code:
            return inner
        return Run(f"#{style}[{inner.code}]", inner.words)

    def _words(self, typed: str) -> Run:
        words = _SPACE.sub(" ", typed)
        if not (words := words.lstrip(" ") if self._after_space else words):
            return Run("", "")
        self._after_space = words[-1] == " "
        marks = self.marks() if self.waiting and not self.in_title else ""
        return Run(marks + self.text(words), words)

    def _link(self, node: LexborNode, href: str) -> Run:
        if href[0] == "#" and (note := self._footnote(href[1:])):
            self._after_space = False
            return Run(note, "1")
        return self._to(href, self._all(node.iter(include_text=True)))

    def _to(self, href: str, inner: Run) -> Run:
        url, published = joined(self.url, href), self.job.site.settings.url
        url = "/" + url.removeprefix(published) if published and url.startswith(published) else url
        is_own = url.startswith("/") and not url.startswith("//")
        if is_own and (target := self.job.targets.of_url(url)):
            if target in self.near or self.in_title or not inner.words.strip():
                return Run(call("jump", target, content(inner.code)), inner.words)
            self.near.add(target)
            page = self.job.site.words("pdf-page", page=100)
            words = f"{inner.words} ({page.replace(' ', _NO_BREAK)})"
            return Run(call("see", target, content(inner.code)), words)
        url = urljoin(published, url[1:] if is_own else url)
        if not _OUTSIDE.match(url) or not inner.code or len(url.encode()) > _LONGEST_URL:
            return inner
        code = call("web", url, content(inner.code))
        # On paper, an address is of use only where it can be read.
        if self.job.on_paper and not self.in_title and inner.words.strip().rstrip("/") not in url:
            code += call("note", next(self.job.notes), content(self.text(url)))
        return Run(code, inner.words)

    def _picture(self, node: LexborNode) -> Run:
        alt = node.attributes.get("alt") or ""
        if picture := self.job.pictures.of(node, self.path):
            self._after_space = False
            return Run(call("icon", picture.file, alt or None), "MM")
        return self.instead(node, alt)

    def _medium(self, node: LexborNode) -> Run:
        self.job.warn(f"{self.path}: a PDF cannot play <{node.tag}>, so it is a link")
        name = "" if node.tag == "iframe" else node.text()
        return self.instead(node, node.attributes.get("title") or name)

    def instead(self, node: LexborNode, name: str) -> Run:
        """A link in the place of what cannot be printed."""
        given = (node.css_first("[src], [data]") or node).attributes
        address = given.get("src") or given.get("data") or ""
        address = "" if address.startswith("data:") else address
        words = self._words(f"[{name.strip() or address}]" if name.strip() or address else "")
        return self._to(address, words) if address else words
