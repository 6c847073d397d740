"""Writes the settings that make a book of an existing folder, and says what is in it."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from rollbook.compiler import Compiled, Compiler, tally
from rollbook.model.things import Chapter, Kind, Table
from rollbook.read.notes.note import front_matter
from rollbook.site.settings import load_settings
from rollbook.starting.files import write_files
from rollbook.starting.kinds import evident_kinds
from rollbook.starting.survey import Survey, survey
from rollbook.starting.workflow import Workflow

# With these, Obsidian's publishers take only the notes that say so.
_OPT_IN = ("dg-publish", "publish")


def adopt(folder: Path, project: Path, workflow: Workflow) -> tuple[Compiled, list[str]]:
    """The project, and lines for its author. Each reading shows more settings that it needs."""
    found = survey(folder, project)
    values = {"survey": found, "tool": found.tool, "book": found.book, "opt_in": "", "kinds": []}

    write_files("folder", project, **values)
    compiler = Compiler(load_settings(project))

    def written(**more: object) -> Compiled:
        values.update(more)
        write_files("folder", project, **values)
        return compiler.compile()

    made = compiler.compile()
    if not found.tool.origin.all_files and (key := _opt_in(made.facts.project.every(Chapter))):
        made = written(opt_in=key)
    if kinds := evident_kinds(made.facts.project.every(Chapter)):
        made = written(kinds=kinds)
    said = list(_report(found, made))
    if not found.tool.pages.is_relative_to(workflow.repository):
        said.append("To publish from GitHub, the project and the pages must be in one repository.")
    return made, said


def _opt_in(chapters: Sequence[Chapter]) -> str:
    matters = [front_matter(chapter) for chapter in chapters]
    return next((k for k in _OPT_IN if any(str(m.get(k)).lower() == "true" for m in matters)), "")


def _report(found: Survey, made: Compiled) -> Iterator[str]:
    project = made.facts.project
    chapters = project.every(Chapter)
    private = sum(chapter.gm for chapter in chapters)
    yield f'Read "{found.title}" as {found.tool.name}:'
    yield f"  {_some(len(chapters), 'page')}" + f", {private} of them private" * bool(private)
    yield f"  {_some(len(project.every(Table)), 'roll table')}"
    for kind in project.every(Kind):
        labels = ", ".join(field.label for field in kind.fields[:6]) + "…" * bool(kind.fields[6:])
        yield f"  {kind.name}: {len(project.members[kind.key])}, with {labels}"
    if made.problems:
        yield f"  {tally(made.problems)}, which `rollbook check` lists"


def _some(count: int, what: str) -> str:
    return f"{count:,} {what}{'s' * (count != 1)}"
