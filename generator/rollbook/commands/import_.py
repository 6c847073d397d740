"""`rollbook import`."""

import difflib
from collections import defaultdict
from pathlib import Path

import click
from msgspec.structs import replace

from rollbook.importers.draft import Draft, Options, one_line
from rollbook.importers.formats import choose, sources
from rollbook.importers.merge import plan, staging
from rollbook.importers.merge.book import Book
from rollbook.importers.merge.claims import OnClash
from rollbook.importers.merge.merger import Changes
from rollbook.importers.merge.record import RECORD
from rollbook.lang.foreign_dice import from_heading
from rollbook.lang.names import label, plural, slug
from rollbook.problems import Refusal
from rollbook.read.settings import CONFIG
from rollbook.site.settings import load_settings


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
    if typed and not from_heading(typed):
        raise click.BadParameter("give dice such as d20, 2d6 or d6+d8")
    return from_heading(typed)


@click.command(
    "import", short_help="Bring in spreadsheets, JSON, Word files and other tools' tables."
)
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option("--book", "book_id", metavar="ID", required=True, callback=_book_id, help="The book.")
@click.option("--name", default="", metavar="NAME", help="The name, if there is one table.")
@click.option("--roll", default="", metavar="DICE", callback=_dice, help="The dice of the ranges.")
@click.option("--kind", default="", metavar="KIND", help="Make entries of this kind.")
@click.option("--format", "form", type=click.Choice(choose.FORMATS), help="Default: by extension.")
@click.option(
    "--encoding", default="utf-8", metavar="NAME", callback=_encoding, help="Default: utf-8."
)
@click.option("--replace", "replaces", is_flag=True, help="Take over what has the same name.")
@click.option("--add", "adds", is_flag=True, help="Keep what has the same name, and add to it.")
@click.option("--dry-run", is_flag=True, help="Show the change, and write nothing.")
def command(
    files: tuple[str, ...],
    book_id: str,
    name: str,
    roll: str,
    kind: str,
    form: str | None,
    encoding: str,
    replaces: bool,
    adds: bool,
    dry_run: bool,
) -> None:
    """Write the tables, entries and chapters of each FILE into the book ID.

    Reads CSV, TSV, xlsx, pasted lists, Markdown (with Obsidian's Dice Roller), JSON and YAML
    lists, Word files, Foundry VTT roll tables and packs, and Datasworn. A FILE may be a folder, or
    - for standard input. Importing a file again updates what it wrote, and keeps your edits.

    \b
    Examples:
      rollbook import weapons.csv loot.csv --book salvage
      rollbook import campaign.xlsx --book salvage --dry-run
      rollbook import monsters.json --book salvage --kind monster
      rollbook import rules.docx --book salvage
      rollbook import packs/ --book salvage
      rollbook import - --book salvage --name Rumours < pasted.txt
      rollbook import old.csv --book salvage --encoding windows-1252
    """
    if replaces and adds:
        raise click.UsageError("give --replace or --add, not both")
    on_clash: OnClash = "replace" if replaces else "add" if adds else "refuse"
    try:
        book = Book(load_settings(Path.cwd()), book_id)
        options = Options(
            form or "", encoding, one_line(kind), roll, book.notation.numerals.written
        )
        draft = _named(sources.read(files, options, book.project, _pasted), one_line(name))
        if label(slug(kind)).lower() != label(kind).lower():
            draft.kind_names[slug(kind)] = label(one_line(kind))
        if not book.project.files:
            draft.guesses.append(f"this folder has no {CONFIG}; `rollbook new` makes a project")
        changes, draft = plan.prepare(draft, book, on_clash)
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
    if draft.faults:
        raise Refusal(_listed("error: these were skipped", draft.faults).lstrip())


def _pasted(most: int) -> bytes:
    with click.open_file("-", "rb") as stream:
        if stream.isatty():
            click.echo("Paste the list, then press Ctrl+D (Ctrl+Z, Enter on Windows).", err=True)
        return bytes(stream.read(most))


def _named(draft: Draft, name: str) -> Draft:
    if name and draft.things:
        if len(draft.tables) != 1:
            raise Refusal(f"--name names one table, and {len(draft.tables)} were found.")
        draft.tables[0] = replace(draft.tables[0], name=name, id="", topic=name)
    return draft


def _show_differences(book: Book, changes: Changes) -> None:
    for path, text in changes.files.items():
        if isinstance(text, str) and path.name != RECORD:
            before = path.read_text("utf-8-sig").splitlines() if path.exists() else []
            label = book.label(path)
            lines = difflib.unified_diff(before, text.splitlines(), label, label, lineterm="")
            click.echo("\n".join(lines))


def _report(book: Book, changes: Changes, draft: Draft, dry_run: bool) -> None:
    ids: dict[tuple[Path, str, str], list[str]] = defaultdict(list)
    for outcome in changes.outcomes:
        ids[outcome.path, outcome.change, outcome.claim.kind].append(outcome.claim.id)
    for (path, change, kind), found in ids.items():
        what = (
            f"{len(found)} {plural(kind) if kind.isascii() else kind}"
            if found[1:]
            else f"{kind} {found[0]}"
        )
        click.echo(f"{book.label(path)}: {what} {change}", err=dry_run)
    for title, notes in (("Please confirm", draft.guesses), ("Not carried over", draft.losses)):
        if notes:
            click.echo(_listed(title, notes), err=True)
    if dry_run:
        click.echo("\nThis was a dry run: nothing was written.", err=True)


def _listed(title: str, notes: list[str]) -> str:
    return "\n  ".join([f"\n{title}:", *dict.fromkeys(notes)])
