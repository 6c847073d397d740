"""Typesets small projects, and reads their PDFs as a reader's program does."""

import io
import re
from functools import cached_property

from pypdf import PdfReader
from pypdfium2 import PdfDocument
from support import compiled, write_project

from rollbook.site.printing import printed


class Book:
    """Pages count from 1, as they are printed."""

    def __init__(self, root, files=None, edition="player", **format):
        made = printed(compiled(write_project(root, files) if files else root), edition, format)
        self.bytes, self.warnings = made
        self._drawn = PdfDocument(self.bytes)
        self.pdf = PdfReader(io.BytesIO(self.bytes))

    @cached_property
    def pages(self):
        texts = (page.get_textpage().get_text_range().replace("\ufffe", "") for page in self._drawn)
        return {number: " ".join(text.split()) for number, text in enumerate(texts, 1)}

    @cached_property
    def text(self):
        return " ".join(self.pages.values())

    def pages_with(self, words):
        return [n for n, text in self.pages.items() if re.search(rf"\b{re.escape(words)}\b", text)]

    def page_of(self, words):
        (only,) = self.pages_with(words)
        return only

    def bookmarks(self, items=None):
        """By title, its page."""
        found = {}
        for item in self.pdf.outline if items is None else items:
            if isinstance(item, list):
                found |= self.bookmarks(item)
            else:
                found[item.title] = self.pdf.get_destination_page_number(item) + 1
        return found

    def links(self, page):
        """Where each on that page leads: a page, or an address."""
        numbers = {p.indirect_reference.idnum: n for n, p in enumerate(self.pdf.pages, 1)}
        for link in (each.get_object() for each in self.pdf.pages[page - 1].get("/Annots", [])):
            yield link["/A"]["/URI"] if "/A" in link else numbers[link["/Dest"][0].idnum]

    def boxes(self, number):
        """Each word on that page: its left and right, the foot of its line, and its letters."""
        page, words = self._drawn[number - 1].get_textpage(), [[]]
        for at in range(page.count_chars()):
            letter = page.get_text_range(at, 1)
            words[-1] += [] if letter.isspace() else [(page.get_charbox(at, loose=True), letter)]
            words += [[]] * (letter.isspace() or letter == "\ufffe")
        return [
            (min(b[0] for b, _ in w), max(b[2] for b, _ in w), w[0][0][1], "".join(c for _, c in w))
            for w in words
            if w
        ]
