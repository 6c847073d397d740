"""Rolls and chances that were left as plain words, so that nothing rolls them."""

import re
from itertools import pairwise

from rollbook.analyse.facts import Facts
from rollbook.lang.markup import Formula, Link, Piece, Text
from rollbook.lang.names import slug
from rollbook.model.printed import PrintedTable
from rollbook.model.things import Entry, Table
from rollbook.problems import Place, Problems

_ROLL_ON = re.compile(r"\broll(?:s|ed)? (?:\w+ ){0,2}on (?:the )?(?:table )?([\w '’-]*)", re.I)
_CHANCE = re.compile(r"(\d+ ?%|\d+[ -]in[ -]\d+) chance (?:of|for) (?:an? |the )?$", re.I)
_LONGEST_NAME = 6


def check(facts: Facts, problems: Problems) -> None:
    # A chapter is prose, in which a table may well be named.
    tables = [t for t in facts.project.tables.values() if not isinstance(t, PrintedTable)]
    names = {slug(n): t for t in tables for n in (t.id, t.name, t.source) if n}
    for table in tables:
        for row in table.rows:
            for cell in row.cells:
                if len(cell.typed) > len("roll on x"):
                    _check(cell.text, row.at, names, facts, problems)


def _check(
    text: Text, at: Place, names: dict[str, Table], facts: Facts, problems: Problems
) -> None:
    for piece, after in pairwise((*text, "")):
        # That is many times quicker than the patterns.
        if not isinstance(piece, str) or not ("roll" in (low := piece.lower()) or "chance" in low):
            continue
        if (chance := _CHANCE.search(piece[-60:])) and (rest := _rolled(after, facts)):
            hint = f"write {{{chance[1].replace('-', ' ').replace(' %', '%')}: {rest}}}"
            problems.warning("plain-chance", "this chance is not rolled", at.at(chance[1]), hint)
        for found in _ROLL_ON.finditer(piece):
            words = found[1].split()[:_LONGEST_NAME]
            starts = (slug(" ".join(words[:count])) for count in range(len(words), 0, -1))
            table = next((names[name] for name in starts if name in names), None)
            if (
                not words
                and found.end() == len(piece)
                and isinstance(after, Link)
                and not after.mention
            ):
                table = facts.project.tables.get(after.key)
            if table:
                hint = f"write {{{table.id}}} to roll it, or [[~{table.id}]] to mention it"
                problems.warning(
                    "plain-roll", f'"{table.name}" is named but not rolled', at.at(found[0]), hint
                )


def _rolled(piece: Piece, facts: Facts) -> str:
    """The piece as typed, if a result would always have it."""
    if isinstance(piece, Link) and not piece.mention:
        return (
            f"[[{piece.target}]]" if isinstance(facts.project.things.get(piece.key), Entry) else ""
        )
    return f"{{{piece.source}}}" if isinstance(piece, Formula) else ""
