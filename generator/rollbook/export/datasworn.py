"""A Datasworn 0.0.10 ruleset, with a collection of oracles for each book."""

import re
from datetime import date
from typing import Any

from rollbook.export.dice import terms
from rollbook.export.flat import Flat, FlatRow, Mention, Part, Rolled, Secret, SubRoll, with_marks
from rollbook.export.flattener import Flattener
from rollbook.export.job import Files, Job, json_file
from rollbook.lang.expression import Dice, Expr, Number
from rollbook.lang.markup import escape
from rollbook.lang.names import slug
from rollbook.model.things import Book, Chapter, Entry, Procedure

_DIGITS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_RULES = ("condition_meters", "stats", "impacts", "special_tracks", "tags")


def _can_roll(roll: Expr) -> bool:
    """Its schema has plain dice of one size, with at most a whole number added or taken."""
    match terms(roll, "+-"):
        case [Dice(Number(count), fudge=False, keep=None), *rest] if count and len(rest) < 2:
            return all(isinstance(part, Number) and part.value for part in rest)
    return False


def export(job: Job) -> Files:
    tables = Flattener(job, _can_roll)
    package = _Package(job, tables.flats)
    document = json_file(package.ruleset())
    tables.lose_unrolled()
    job.lose_all(Entry, Procedure, Chapter)
    return {f"{package.id}.json": document}


def _keys(ids: list[str]) -> dict[str, str]:
    """Datasworn's keys have only Latin letters and underscores."""
    keys: dict[str, str] = {}
    taken: set[str] = set()
    for id in ids:
        spelled = re.sub(r"\d", lambda digit: f"-{_DIGITS[int(digit[0])]}-", id)
        key = "_".join(re.findall("[a-z]+", spelled)) or "untitled"
        while key in taken:
            key += "_b"
        taken.add(keys.setdefault(id, key))
    return keys


class _Package:
    def __init__(self, job: Job, flats: list[Flat]) -> None:
        self.job, self.title = job, job.site.settings.name or "Rollbook"
        self.id = _keys([name := slug(self.title)])[name].ljust(3, "_")
        self.books = _keys(list(job.project.books))
        self.flats = {book: [f for f in flats if f.table.book == book] for book in self.books}
        self.keys = {book: _keys([f.id for f in own]) for book, own in self.flats.items()}

    def ruleset(self) -> dict[str, Any]:
        books = self.job.project.books.values()
        return {
            "_id": self.id,
            "datasworn_version": "0.0.10",
            "type": "ruleset",
            **self.source(self.title, [self.credits(book) for book in books]),
            "rules": {part: {} for part in _RULES},
            "oracles": {self.books[b.id]: self.collection(b) for b in books if self.flats[b.id]},
            "assets": {},
            "moves": {},
        }

    def credits(self, book: Book) -> str:
        return self.job.site.wording.plain(book.credits) or book.name

    def source(self, title: str, authors: list[str]) -> dict[str, Any]:
        """Datasworn requires each of these."""
        return {
            "title": title,
            "authors": [{"name": name} for name in authors or [title]],
            "date": date.today().isoformat(),
            "url": self.job.site.settings.url or "about:blank",
            "license": None,
        }

    def collection(self, book: Book) -> dict[str, Any]:
        source = {"_source": self.source(book.name, [self.credits(book)])}
        oracles = {self.keys[book.id][f.id]: self.oracle(f) | source for f in self.flats[book.id]}
        return {
            "_id": f"{self.id}/collections/oracles/{self.books[book.id]}",
            "type": "oracle_collection",
            "name": book.name,
            "oracle_type": "tables",
            "contents": oracles,
        } | source

    def address(self, flat: Flat) -> str:
        book = flat.table.book
        return f"{self.id}/oracles/{self.books[book]}/{self.keys[book][flat.id]}"

    def oracle(self, flat: Flat) -> dict[str, Any]:
        words = self.job.site.words
        if flat.table.draws_down:
            self.job.lose("rows that stay drawn", flat.table)
        return {
            "_id": self.address(flat),
            "type": "oracle_rollable",
            "name": flat.title,
            "oracle_type": "table_text",
            "dice": flat.dice,
            **({"description": with_marks(escape(flat.about))} if flat.about else {}),
            "column_labels": {"roll": words("roll"), "text": words("result")},
            "rows": [self.row(row, flat) for row in flat.rows],
        }

    def row(self, row: FlatRow, flat: Flat) -> dict[str, Any]:
        calls = [part for part in row.parts if isinstance(part, SubRoll)]
        rolls = [
            {
                "oracle": self.address(call.flat),
                "dice": None,
                "auto": True,
                "duplicates": "keep" if call.flat.table.duplicates == "allow" else "reroll",
                "number_of_rolls": int(call.times),
            }
            for call in calls
            if call.times.isdigit() and int(call.times)
        ]
        if len(rolls) < len(calls) or any(isinstance(part, Rolled) for part in row.parts):
            self.job.lose("dice inside rows, which are left to the reader", flat.table)
        text = "".join(map(self.part, row.parts))
        calling = {"oracle_rolls": rolls} if rolls else {}
        return {"min": row.low, "max": row.high, "text": text, **calling}

    def part(self, part: Part) -> str:
        match part:
            case Rolled(dice):
                return escape(dice)
            case SubRoll(flat, times):
                count = "" if times == "1" else f"{escape(times)} × "
                return count + self.part(Mention(flat, flat.name))
            case Mention(flat, words):
                return f"[{escape(words)}](id:{self.address(flat)})"
            case Secret():
                return with_marks(escape(part.marked))
        return escape(part)
