"""The index of entries, tables, procedures and terms, and of chapters that lie inside others."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from rollbook.bundle.pdf.code import call
from rollbook.bundle.pdf.divisions import Division
from rollbook.bundle.pdf.job import Job
from rollbook.lang.names import slug
from rollbook.model.things import Entry, Kind, Procedure, Table


class _Line(NamedTuple):
    name: str
    # What tells it from another of that name.
    sort: str
    target: int


def index(job: Job, divisions: Sequence[Division]) -> str:
    """Lines that would read the same are one, with several pages."""
    unique = {(slug(line.name), line.target): line for line in _lines(job, divisions)}
    lines = sorted(unique.values(), key=lambda line: (_order(line.name), line.sort))
    sorts = Counter(name for name, _ in {(line.name, line.sort) for line in lines})
    always = (job.site.words("table"), job.site.words("procedure"))
    letters = []
    for letter, run in groupby(lines, lambda line: _letter(line.name)):
        items = [
            (
                job.fonts.printable(name, "the index"),
                job.fonts.printable(sort, "the index") * (sorts[name] > 1 or sort in always),
                [line.target for line in alike],
            )
            for (name, sort), alike in groupby(run, lambda line: line[:2])
        ]
        letters.append((job.fonts.printable(letter, "the index"), items))
    return call("index", letters) if letters else ""


def _lines(job: Job, divisions: Sequence[Division]) -> Iterator[_Line]:
    project, words = job.site.project, job.site.words
    for top in divisions:
        for above in top.walk():
            for each in above.below if above.sort != "book" else ():
                if target := job.targets.at(each):
                    yield _Line(each.title, above.title, target)
    for thing in project.things.values():
        if isinstance(thing, Entry | Table | Procedure) and (target := job.targets.of_thing(thing)):
            is_entry = isinstance(thing, Entry)
            sort = (
                project.the(thing.kinds[0], Kind).singular
                if isinstance(thing, Entry)
                else words(thing.kind)
            )
            for name in (thing.name, *(thing.aliases if is_entry else ())):
                yield _Line(name, sort, target)


def _order(name: str) -> tuple[bool, list[str], str]:
    """Word by word, with 2 before 10."""
    words = [word.zfill(9) if word.isdecimal() else word for word in slug(name).split("-")]
    return _letter(name) != "#", words, name


def _letter(name: str) -> str:
    first = slug(name)[:1]
    # Scripts without capitals may have thousands of first letters.
    return first.upper() if first.upper() != first else "…" if first.isalpha() else "#"
