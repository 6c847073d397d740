"""What `rollbook odds` prints of a row."""

from pathlib import Path

from rollbook.model.project import Project
from rollbook.model.things import Row, Table
from rollbook.render.text.chances import chance_record, percent
from rollbook.render.text.wording import Wording
from rollbook.render.words import load_words

__all__ = ["chance_record", "percent", "plain_row"]


def plain_row(table: Table, row: Row, project: Project, column: int | None = None) -> str:
    return Wording(project, load_words(Path.cwd())).plain_row(table, row, column)
