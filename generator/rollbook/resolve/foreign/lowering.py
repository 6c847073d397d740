"""One text of another tool, with its wiki links, embeds and `dice:` codes made ours."""

import posixpath
import re
from collections.abc import Iterator

from msgspec import Struct, field
from msgspec.structs import replace

from rollbook import limits
from rollbook.lang.commonmark.dice_codes import Columns, DiceCode, call_of, read_code
from rollbook.lang.commonmark.marks import EMBED_END, EMBED_START, link_words
from rollbook.lang.markup import (
    Die,
    Formula,
    Link,
    Passage,
    Piece,
    Show,
    Text,
    Verbatim,
    escape,
    rewritten,
)
from rollbook.lang.names import slug
from rollbook.lang.prose_dice import read_dice
from rollbook.lang.references import markdown_of, with_markdown
from rollbook.model.things import Chapter, Entry, Procedure, Table
from rollbook.problems import Place
from rollbook.resolve.foreign.addresses import Address, followed
from rollbook.resolve.foreign.braces import as_prose
from rollbook.resolve.foreign.pages import Findings, Pages
from rollbook.resolve.foreign.sections import section
from rollbook.resolve.relinking import relinked

_MARGIN = re.compile(r"[ \t>]*(?:[-*+] +|\d+[.)] +)?")


class Lowering(Struct):
    pages: Pages
    page: Chapter
    at: Place
    log: Findings
    # The notes, each with its anchor, inside which the text is embedded.
    around: tuple[tuple[Chapter, str], ...] = ()
    # All that the outermost page has embedded so far.
    embedded: list[Chapter] = field(default_factory=list)

    def text(self, typed: Text, in_cell: bool = False) -> Text:
        book, index = self.page.book, self.pages.index
        text = rewritten(typed, lambda p: as_prose(p, index, book, index.books[book].notation))
        text = relinked(
            text, lambda found: followed(found, self.page, self.at, self.pages, self.log)
        )
        return self._with_embeds(rewritten(text, self._piece), "|" * in_cell)

    def _piece(self, piece: Piece) -> Text:
        if isinstance(piece, Verbatim) and (code := read_code(piece.source)):
            return self._dice(code, piece)
        return (self._link(piece),) if isinstance(piece, Link) else (piece,)

    def _link(self, link: Link) -> Piece:
        target, words = self.pages.named(link.target, self.page), link_words(link)
        if isinstance(target, str):
            return Verbatim(f"[{escape(words)}]({Address(target, fragment=link.anchor)})")
        if target is None:
            self.log.dead(f'no note is called "{link.target}"', link.at.seek, self.at)
            return Verbatim(escape(words))
        if not isinstance(target, Chapter):
            return replace(link, key=target.key)
        fragment = link.anchor and self.log.fragment(link.anchor, target, link.at.seek, self.at)
        return replace(link, label=words, anchor=fragment and f"#{fragment}", key=target.key)

    def _dice(self, code: DiceCode, typed: Verbatim) -> Text:
        if dice := read_dice(code.typed, self.pages.index.books[self.page.book].notation):
            return (Die(code.typed, dice.expr),)
        note = self.pages.named(code.note, self.page) if code.block else None
        table = self.pages.table_at(note, code.block) if isinstance(note, Chapter) else None
        if table and (call := call_of(table.key, _columns(table), code.settings, code.column)):
            roll = Formula(call, at := self.at.at(typed.source))
            if self.page.gm or not table.gm:
                return (roll,)
            is_draft = isinstance(note, Chapter) and note.draft
            return () if is_draft else (Passage("gm", (roll,), at, inline=True),)
        place = self.log.place(typed.source, self.at)
        hint = "write dice, or point it at the ^id of a table or list"
        hint = f"its table has no column {code.column}" if table else hint
        self.log.problems.warning("not-understood", "this code cannot be rolled", place, hint)
        return (Verbatim(escape(code.note or code.typed)),)

    def _with_embeds(self, text: Text, line: str = "") -> Text:
        """`line` is what stands before the piece at hand on its line."""
        done: list[Piece] = []
        for piece in text:
            if isinstance(piece, Show) and isinstance(piece.what, Link):
                done += self._embed(piece.what, line)
            elif isinstance(piece, Passage):
                done.append(replace(piece, body=self._with_embeds(piece.body, "|" * piece.inline)))
            else:
                done.append(piece)
            line = (line + (markdown_of(piece) or "…")).rpartition("\n")[2][:100]
            line = "" if isinstance(piece, Passage) and not piece.inline else line
        return tuple(done)

    def _embed(self, link: Link, line: str) -> Iterator[Piece]:
        target = self.pages.named(link.target, self.page)
        if isinstance(target, str):
            words = escape(link.label or posixpath.basename(target))
            yield Verbatim(f"![{words}]({Address(target, fragment=link.anchor)})")
        elif isinstance(target, Entry | Table | Procedure):
            yield Show(replace(link, key=target.key))
        elif not isinstance(target, Chapter) or line.lstrip(" >").startswith(("|", "#")):
            yield self._link(link)
        elif not target.draft or self.page.gm:
            margin = re.sub(r"[^\t>]", " ", _MARGIN.findall(line)[0])
            yield from self._note(target, link, margin)

    def _note(self, note: Chapter, link: Link, margin: str) -> Text:
        self.log.consulted.add(note)
        around = (*(self.around or [(self.page, "")]), (note, link.anchor))
        part = section(note.text, link.anchor) if link.anchor else note.text
        if part is None:
            return (self._link(link),)
        if (
            around[-1] in around[:-1]
            or len(self.embedded) >= limits.EMBEDS
            or len(self.around) > limits.EMBED_DEPTH
        ):
            message = "this note is shown as a link: it holds itself, or the page has too many"
            self.log.problems.warning(
                "endless-loop", message, self.log.place(link.at.seek, self.at)
            )
            return (self._link(link),)
        self.embedded.append(note)
        # The note's other faults are reported for its own page.
        log = Findings(consulted=self.log.consulted)
        inner = Lowering(self.pages, note, note.at, log, around, self.embedded).text(part)
        self.log.problems += [found for found in log.problems if found.code == "endless-loop"]
        own = f"[^{slug(note.name)}-{len(self.embedded)}-"
        inner = with_markdown(inner, lambda source: source.replace("[^", own))
        body = _indented(
            (Verbatim(f"\n{EMBED_START}\n"), *inner, Verbatim(f"\n{EMBED_END}\n")), margin
        )
        return (Passage("gm", body, link.at),) if note.gm and not self.page.gm else body


def _columns(table: Table) -> Columns:
    chooser = table.column_by.source if table.column_by else "column" * table.separate_columns
    return Columns(table.columns, chooser, any(row.ranges for row in table.rows))


def _indented(text: Text, margin: str) -> Text:
    """As a part of the quotation or list item that the embed stands in."""

    def moved(piece: Piece) -> Text:
        if isinstance(piece, Verbatim):
            return (Verbatim(piece.source.replace("\n", f"\n{margin}")),)
        return (piece.replace("\n", f"\n{margin}") if isinstance(piece, str) else piece,)

    return rewritten(text, moved) if margin else text
