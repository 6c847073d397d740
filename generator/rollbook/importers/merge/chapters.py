"""Imported chapters. One that the author has edited is theirs, and is never written again."""

import hashlib
import re

from rollbook.importers.draft import Page
from rollbook.importers.merge.book import Book
from rollbook.importers.merge.claims import Claim
from rollbook.problems import Refusal

# Python-Markdown knows no backslash before these. A character reference serves every reader.
_REFERENCES = {"<": "&lt;", "&": "&amp;", **{sign: f"&#{ord(sign)};" for sign in ":=~%"}}


def source(page: Page, text: str) -> str:
    text = re.sub(r"\\(.)", lambda escaped: _REFERENCES.get(escaped[1], escaped[0]), text)
    return ("---\ngm: true\n---\n" if page.gm else "") + text + "\n"


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def change(claim: Claim, text: str, book: Book) -> str:
    """`added`, `updated` or `unchanged`."""
    path, last = book.page(claim.id), claim.last.data.get("digest") if claim.last else None
    own = digest(path.read_text("utf-8-sig", "replace")) if path.exists() else None
    if own is None and last is None:
        return "added"
    if digest(text) in (last, own):
        return "unchanged"
    if own == last:
        return "updated"
    if own is None:
        state, advice = "was moved or deleted", "To have it again, import with --replace."
    else:
        state = "was edited by hand"
        advice = "Make the change there too, or move that file away and import with --replace."
        advice += " The source is secret: see that the page has `gm: true`." * claim.thing.gm
    raise Refusal(
        f"{claim.thing.place}: this has changed, but {book.label(path)} {state}. {advice}"
    )
