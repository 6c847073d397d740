"""Everything as plain words in one JSON document, for scripts."""

from typing import Any

from rollbook.analyse.odds.cases import Case
from rollbook.export.job import Files, Job, json_file
from rollbook.lang.ranges import show_columns
from rollbook.lang.values import shown
from rollbook.model.things import FORMAT, Book, Entry, Input, Procedure, Table, Thing
from rollbook.render.text.chances import chance_record


def export(job: Job) -> Files:
    document = {"format": FORMAT, "books": [_book(b, job) for b in job.project.books.values()]}
    return {"rollbook.json": json_file(document)}


def _book(book: Book, job: Job) -> dict[str, Any]:
    project = job.project
    return {
        "id": book.id,
        "title": book.name,
        "credits": job.site.wording.plain(book.credits),
        "entries": [_entry(entry, job) for entry in project.in_book(book.id, Entry)],
        "tables": [_table(table, job) for table in project.in_book(book.id, Table)],
        "procedures": [
            _thing(procedure, job, inputs=[_input(given, job) for given in procedure.inputs])
            for procedure in project.in_book(book.id, Procedure)
        ],
    }


def _thing(thing: Thing, job: Job, **own: Any) -> dict[str, Any]:
    return {
        "id": job.project.short_id(thing),
        "name": thing.name,
        "source": thing.source,
        **own,
        "text": job.site.wording.plain(thing.text),
        "notes": [job.site.wording.plain(note) for note in thing.notes],
        "url": job.site.url_of(thing),
    } | ({"gm": True} if thing.gm else {})


def _entry(entry: Entry, job: Job) -> dict[str, Any]:
    fields: dict[str, str] = {}
    for field in entry.fields:
        if value := entry.values.get(field.id):
            label = f"{field.label} ({field.id})" if field.label in fields else field.label
            fields[label] = job.site.wording.plain_value(value, field)
    return _thing(entry, job, kind=entry.kind, fields=fields)


def _table(table: Table, job: Job) -> dict[str, Any]:
    wording = job.site.wording
    rows: list[dict[str, Any]] = [
        {
            "range": show_columns(row.ranges) or row.label,
            "text": wording.plain_row(table, row),
            "cells": [wording.plain(cell.text) for cell in row.cells],
        }
        for row in table.rows
    ]
    if not table.lookup:
        for row, chance in zip(rows, job.facts.odds.rows(table, Case((), {})), strict=True):
            row |= chance_record(chance)
    return _thing(
        table,
        job,
        roll=table.roll.source if table.roll else "",
        inputs=[_input(given, job) for given in table.inputs],
        columns=table.columns,
        **({"separate-columns": True} if table.separate_columns else {}),
        rows=rows,
    )


def _input(given: Input, job: Job) -> dict[str, Any]:
    choices = [shown(choice) for choice in job.project.choices(given)]
    return {"id": given.id, "label": given.label, "type": given.type, "choices": choices}
