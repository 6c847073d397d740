"""The Markdown pages as notes, with each rolled table also in the form of Dice Roller."""

import hashlib
import re
from collections import defaultdict
from urllib.parse import quote

from rollbook.export import markdown
from rollbook.export.dice import terms
from rollbook.export.flat import Flat, Mention, Part, Rolled, Secret, SubRoll, with_marks
from rollbook.export.flattener import Flattener
from rollbook.export.job import Files, Job
from rollbook.lang.expression import Dice, Expr, Number
from rollbook.model.things import Procedure

# Markdown, and Obsidian's own tags, highlights, comments, formulas and block ids.
_MARKUP = re.compile(r"[\\*_\[\]|#$~^{}]|=(?==)|%(?=%)")
# Dice Roller looks for backticks in the source, escaped or not.
_ENTITIES = re.compile(r"[<`]|&(?=#?\w+;)")


def export(job: Job) -> Files:
    tables, files = Flattener(job, _can_roll), markdown.export(job)
    notes: dict[str, list[str]] = defaultdict(list)
    for flats in tables.by_table.values():
        table = flats[0].table
        notes[_note(flats[0])] += [_table(flat, job) for flat in flats]
        rollers = "".join(f"- {_words(flat.name)}: {_roller(flat)}\n" for flat in flats)
        page = job.site.path_of(table)
        files[page] = f"{files.get(page, '')!s}\n## {job.site.words('roll')}\n\n{rollers}"
        if table.draws_down:
            job.lose("rows that stay drawn", table)
    for thing in (*tables.unrolled, *job.project.every(Procedure)):
        job.lose("rollers for lookups, procedures and the like, which are only pages", thing)
    return files | {f"{note}.md": "\n".join(blocks) for note, blocks in notes.items()}


def _can_roll(roll: Expr) -> bool:
    """Dice Roller's tables take numbers and plain or kept dice, with dice first."""
    parts = terms(roll, "+-*")
    return isinstance(parts[0], Dice) and all(
        isinstance(part, Number)
        or (isinstance(part, Dice) and not part.fudge and (part.keep or ("k",))[0][0] == "k")
        for part in parts
    )


def _note(flat: Flat) -> str:
    """Obsidian finds a note by its name alone, wherever the folder is put in a vault."""
    return f"{flat.table.book}.dice"


def _block(flat: Flat) -> str:
    """A block id has only Latin letters, digits and hyphens."""
    return flat.id if flat.id.isascii() else "t" + hashlib.sha256(flat.id.encode()).hexdigest()[:8]


def _roller(flat: Flat, times: str = "1") -> str:
    return f"`dice: {'' if times == '1' else times}[[{_note(flat)}^{_block(flat)}]]`"


def _table(flat: Flat, job: Job) -> str:
    """Dice Roller gives only the second column, so all cells are put in it."""
    lines = [f"## {_words(flat.title)}", "", f"| dice: {flat.dice} | {job.site.words('result')} |"]
    lines.append("|---|---|")
    for row in flat.rows:
        lines.append(f"| {row.range('-')} | {''.join(_part(part, job) for part in row.parts)} |")
    return "\n".join([*lines, "", f"^{_block(flat)}", ""])


def _part(part: Part, job: Job) -> str:
    match part:
        case Rolled(dice):
            return f"`dice: {dice}`"
        case SubRoll(flat, times):
            return _roller(flat, times)
        case Mention(flat, words):
            return f"[{_words(words)}]({quote(_note(flat))}.md#^{_block(flat)})"
        case Secret():
            return with_marks(_words(part.marked))
    return _words(part)


def _words(words: str) -> str:
    escaped = _MARKUP.sub(r"\\\g<0>", words)
    named = {"<": "&lt;", "`": "&grave;", "&": "&amp;"}
    return _ENTITIES.sub(lambda found: named[found[0]], escaped).replace("\n", "<br>")
