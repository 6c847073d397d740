"""One printed table in every form that Rollbook reads, and the odds that come out."""

import contextlib
import csv
import io
import re

from click.testing import CliRunner
from openpyxl import Workbook
from support import Game, write_project

from rollbook.analyse.odds.cases import Case
from rollbook.commands import main

GRID_FORMS = ("chapter", "commonmark", "md", "csv", "xlsx", "tabs")
LIST_FORMS = ("chapter", "commonmark", "md", "txt")


def lines_of(page):
    """In the tests ` / ` is a new line."""
    return [line.strip() for line in page.split(" / ")]


def markdown(page):
    """With a rule under the first line of each table."""
    written, above = [], ""
    for line in lines_of(page):
        written.append(line)
        if line.startswith("|") and not above.startswith("|"):
            written.append("|-" * (line.count("|") - 1) + "|")
        above = line
    return "\n".join(written) + "\n"


def cells(page):
    lines = (re.sub(r"\*\*|^#+ ", "", line) for line in lines_of(page))
    return [
        [c.strip() for c in line[1:-1].split("|")] if line[:1] == "|" else [line] for line in lines
    ]


def _file(page, form):
    if form == "md":
        return markdown(page).encode()
    if form == "txt":
        return "\n".join(lines_of(page)).encode()
    if form == "tabs":
        return "\n".join(map("\t".join, cells(page))).encode()
    if form == "csv":
        text = io.StringIO()
        csv.writer(text).writerows(cells(page))
        return text.getvalue().encode()
    workbook, data = Workbook(), io.BytesIO()
    for row in cells(page):
        workbook.worksheets[0].append(
            [int(c) if re.fullmatch("[1-9][0-9]*", c) else c for c in row]
        )
    workbook.save(data)
    return data.getvalue()


def chapter(root, text, files=None):
    book = {"data/game/book.yml": "title: Game\n", "content/game/rules.md": text}
    return Game(write_project(root, book | (files or {})))


def imported(root, page, form, *options):
    """The command's result."""
    write_project(root, {"data/game/book.yml": "title: Game\n"})
    name = "-" if form == "tabs" else f"export.{form}"
    if form != "tabs":
        (root / name).write_bytes(_file(page, form))
    with contextlib.chdir(root):
        arguments = ["import", name, "--book", "game", *options]
        return CliRunner().invoke(main, arguments, _file(page, form), catch_exceptions=False)


def game_of(root, page, form):
    if form in ("chapter", "commonmark"):
        book = "title: Game\n" + "markdown: commonmark\n" * (form == "commonmark")
        game = chapter(root, markdown(page), {"data/game/book.yml": book})
        assert not game.compiled.problems, "\n".join(map(str, game.compiled.problems))
        return game
    result = imported(root, page, form)
    assert result.exit_code == 0, result.stderr
    return Game(root)


def tables(game):
    return list(game.facts.project.tables.values())


def odds(game, table, case=None):
    """Each result, its cells between commas, with its chance as a fraction."""
    chances = game.facts.odds.rows(table, case or Case((), {}))
    return {
        ", ".join(cell.typed.replace("*", "") for cell in row.cells): str(chance.value)
        for row, chance in zip(table.rows, chances, strict=True)
    }
