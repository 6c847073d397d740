"""Copies the book's pictures to where Typst can read them."""

import re
from collections.abc import Callable
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple
from urllib.request import urlopen

import typst
from selectolax.lexbor import LexborNode

from rollbook.bundle.pdf.source import Source
from rollbook.bundle.pdf.targets import address_of, joined
from rollbook.model.things import Book, Entry
from rollbook.problems import Mistake
from rollbook.read.pictures import read_picture
from rollbook.render.resizing import for_print

_POINTS_A_PIXEL = 0.75
# In pixels: about 200 and 300 to the inch across a page.
_WIDEST = {"screen": 1400, "paper": 2100}
_PAGE_WIDE = 900


class Picture(NamedTuple):
    file: str
    # In points, as a browser would show it.
    width: float
    # Its width over its height.
    shape: float

    @property
    def wants_page(self) -> bool:
        """Whether a column would waste it, as it would a map."""
        return self.width >= _PAGE_WIDE * _POINTS_A_PIXEL and self.shape > 1.15


class Pictures:
    def __init__(
        self, source: Source, folder: Path, medium: str, warn: Callable[[str], None]
    ) -> None:
        self._site, self._folder, self._warn = source.site, folder, warn
        self._root, self._widest = source.site.settings.root, _WIDEST[medium]
        entries = (entry for entry in source.site.project.every(Entry) if entry.picture)
        self._files = {**source.files, **{e.key: self._root / e.picture for e in entries}}
        self._copy = cache(self._copied)

    def cover(self, book: Book) -> Picture | None:
        try:
            return self._copy(self._root / book.picture) if book.picture else None
        except Mistake as mistake:
            self._warn(f"the cover {book.picture} {mistake}, so it is left out")
            return None

    def of(self, node: LexborNode, page: str) -> Picture | None:
        """For an `img` or an `svg`. None, after a warning, if it cannot be had."""
        address = node.attributes.get("src") or ""
        try:
            picture = self._copy(self._file(node, joined(self._site.url(page), address)))
        except Mistake as mistake:
            self._warn(f"{page}: the picture {address[:100]} {mistake}, so its words stand for it")
            return None
        for side, to_width in (("width", 1), ("height", picture.shape)):
            if pixels := re.fullmatch(r"([1-9][0-9]{0,4})(px)?", node.attributes.get(side) or ""):
                return picture._replace(width=int(pixels[1]) * to_width * _POINTS_A_PIXEL)
        return picture

    def _file(self, node: LexborNode, url: str) -> Path:
        if node.tag == "svg":
            node.attrs["xmlns"] = "http://www.w3.org/2000/svg"
            return self._saved((node.html or "").encode(), ".svg")
        if url.startswith("data:"):
            try:
                with urlopen(url) as decoded:
                    return self._saved(decoded.read(), ".svg" if "/svg" in url[:20] else ".data")
            except ValueError:
                raise Mistake("bad-picture", "is damaged") from None
        if published := self._site.settings.url:
            url = url.replace(published, "/", 1)
        if not re.match("/(?!/)", url):
            raise Mistake("bad-picture", "is on another site")
        if not (file := self._files.get(address_of(url)[0])):
            raise Mistake("bad-picture", "is not among the site's files")
        return file

    def _saved(self, content: bytes, suffix: str) -> Path:
        (file := self._folder / f"{sha256(content).hexdigest()[:16]}{suffix}").write_bytes(content)
        return file

    def _copied(self, file: Path) -> Picture:
        read, copy = read_picture(file), self._saved(*for_print(file, self._widest))
        if copy.suffix == ".svg":
            try:
                probe = f'#image("{copy.name}")'.encode()
                typst.Compiler(probe, self._folder, ignore_system_fonts=True).compile()
            except typst.TypstError:
                raise Mistake("bad-picture", "is a drawing that Typst cannot read") from None
        width, height = read.width or 300, read.height or 150
        # A drawing without a size of its own is as wide as a column.
        shown = min(width, _PAGE_WIDE - 1) if read.sort == "elastic" else width
        return Picture(f"/{copy.name}", shown * _POINTS_A_PIXEL, width / height)
