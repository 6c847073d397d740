"""`rollbook import`."""

import difflib
from collections import Counter
from dataclasses import replace
from pathlib import Path

import click

from rollbook.importers import dice
from rollbook.importers.draft import Draft, Options, one_line
from rollbook.importers.formats import choose
from rollbook.importers.merge import staging
from rollbook.importers.merge.book import Book
from rollbook.importers.merge.composer import compose
from rollbook.importers.merge.merger import RECORD, Changes, Merger
from rollbook.lang.names import plural, slug
from rollbook.problems import Refusal
from rollbook.read.settings import CONFIG, ProjectSettings
from rollbook.site.settings import load_settings

_MOST_PROBLEMS = 10


def _book_id(_context: click.Context, _option: click.Parameter, typed: str) -> str:
    if not typed or slug(typed) != typed or len(typed) > 60:
        raise click.BadParameter(
            f"an id is lower-case words with hyphens, such as {slug(typed)[:60] or 'my-game'}"
        )
    return typed


def _encoding(_context: click.Context, _option: click.Parameter, typed: str) -> str:
    try:
        "a".encode(typed)
    except (LookupError, ValueError) as error:
        raise click.BadParameter("use a name such as utf-8, utf-16 or windows-1252") from error
    return typed


def _dice(_context: click.Context, _option: click.Parameter, typed: str) -> str:
    if typed and not dice.from_heading(typed):
        raise click.BadParameter("give dice such as d20, 2d6 or d6+d8")
    return dice.from_heading(typed)


@click.command("import", short_help="Turn spreadsheets, lists and other tools' tables into YAML.")
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option("--book", "book_id", metavar="ID", required=True, callback=_book_id, help="The book.")
@click.option("--name", default="", metavar="NAME", help="The name, if there is one table.")
@click.option("--roll", default="", metavar="DICE", callback=_dice, help="The dice of the ranges.")
@click.option("--kind", default="", metavar="KIND", help="Make rows into entries of this kind.")
@click.option("--format", "form", type=click.Choice(choose.FORMATS), help="Default: by extension.")
@click.option(
    "--encoding", default="utf-8", metavar="NAME", callback=_encoding, help="Default: utf-8."
)
@click.option("--dry-run", is_flag=True, help="Show the change, and write nothing.")
def command(
    files: tuple[str, ...],
    book_id: str,
    name: str,
    roll: str,
    kind: str,
    form: str | None,
    encoding: str,
    dry_run: bool,
) -> None:
    """Write the tables and entries of each FILE as YAML under data/ID/.

    Reads CSV, TSV, xlsx, pasted lists, Markdown (with Obsidian's Dice Roller), Foundry VTT roll
    tables and Datasworn. A FILE of - is standard input. Importing again updates by id and keeps
    what you added by hand.

    \b
    Examples:
      rollbook import weapons.csv loot.csv --book salvage
      rollbook import campaign.xlsx --book salvage --dry-run
      rollbook import - --book salvage --name Rumours < pasted.txt
      rollbook import old.csv --book salvage --encoding windows-1252
    """
    try:
        draft = _read(files, Options(form or "", encoding, one_line(kind), roll), one_line(name))
        book = Book(Path.cwd(), book_id)
        settings = load_settings(book.root)
        if not settings.files:
            draft.guesses.append(f"this folder has no {CONFIG}; `rollbook new` makes a project")
        changes = Merger(book, draft).merge(*compose(draft, book))
        _check(settings, changes, draft)
        if dry_run:
            _show_differences(book, changes)
        else:
            staging.save(changes.files)
    except Refusal as refusal:
        raise Refusal(f"error: {refusal}\nNothing was written.") from refusal
    except OSError as error:
        reason = f"{error.filename}: {error.strerror}" if error.filename else str(error)
        raise Refusal(f"error: {reason}\nNothing was written.") from error
    _report(book, changes, draft, dry_run)


def _read(files: tuple[str, ...], options: Options, name: str) -> Draft:
    draft = Draft()
    for filename in dict.fromkeys(files):
        with click.open_file(filename, "rb") as stream:
            if stream.isatty():
                click.echo(
                    "Paste the list, then press Ctrl+D (Ctrl+Z, Enter on Windows).", err=True
                )
            choose.read(stream, filename, options, draft)
    if name and len(draft.tables) != 1:
        raise Refusal(f"--name names one table, and {len(draft.tables)} were found.")
    if name:
        draft.tables[0] = replace(draft.tables[0], name=name, id="", topic=name)
    return draft


def _check(settings: ProjectSettings, changes: Changes, draft: Draft) -> None:
    problems = staging.new_problems(settings, changes.files)
    if errors := [problem for problem in problems if problem.level == "error"]:
        shown = "\n\n".join(map(str, errors[:_MOST_PROBLEMS]))
        more = f"\n\nand {len(errors) - _MOST_PROBLEMS} more" if errors[_MOST_PROBLEMS:] else ""
        raise Refusal(f"the imported YAML would not pass `rollbook check`.\n\n{shown}{more}\n")
    draft.guesses += [f"{problem.place}: {problem.message}" for problem in problems]


def _show_differences(book: Book, changes: Changes) -> None:
    for path, text in changes.files.items():
        if path.name != RECORD:
            before, label = book.texts.get(path, "").splitlines(), book.label(path)
            lines = difflib.unified_diff(before, text.splitlines(), label, label, lineterm="")
            click.echo("\n".join(lines))


def _report(book: Book, changes: Changes, draft: Draft, dry_run: bool) -> None:
    counts = Counter((path, outcome, item.kind) for outcome, item, path in changes.outcomes)
    ids = {(path, outcome, item.kind): item.id for outcome, item, path in changes.outcomes}
    for (path, outcome, kind), count in counts.items():
        what = f"{kind} {ids[path, outcome, kind]}" if count == 1 else f"{count} {plural(kind)}"
        click.echo(f"{book.label(path)}: {what} {outcome}", err=dry_run)
    for title, notes in (("Please confirm", draft.guesses), ("Not carried over", draft.losses)):
        if notes:
            click.echo("\n  ".join([f"\n{title}:", *dict.fromkeys(notes)]), err=True)
    if dry_run:
        click.echo("\nThis was a dry run: nothing was written.", err=True)
