"""`rollbook bundle`"""

import os
from pathlib import Path

import click
from msgspec.structs import replace

from rollbook.bundle.lock import SHORTEST_PASSPHRASE
from rollbook.bundle.pdf.format import MEDIA, SIZES, can_typeset
from rollbook.bundle.single import write_single
from rollbook.bundle.unpacking import is_bundle
from rollbook.bundle.zipped import write_zip
from rollbook.commands import options
from rollbook.commands.progress import working
from rollbook.compiler import compile_project
from rollbook.model.project import Edition
from rollbook.problems import Refusal
from rollbook.read.settings import ProjectSettings
from rollbook.render.destination import check_private, check_replaceable
from rollbook.render.folder import new_file, replace_file
from rollbook.site.build import messages
from rollbook.site.bundles import portable_site
from rollbook.site.hosts import zip_past_limits
from rollbook.site.settings import load_settings

# Never an argument, which the shell's history and the list of processes would show.
_PASSPHRASE = "ROLLBOOK_PASSPHRASE"


@click.command("bundle")
@click.option(
    "-o",
    "--output",
    "file",
    required=True,
    type=click.Path(path_type=Path, dir_okay=False),
    metavar="FILE",
    help="FILE.zip for the site zipped, FILE.html for the whole of it in one file, "
    "or FILE.pdf for the typeset book.",
)
@options.edition
@click.option("--book", default="", metavar="ID", help="Only this book, and those that it needs.")
@click.option(
    "--lock",
    is_flag=True,
    help=f"Lock FILE.html with a passphrase, which is asked for or taken from ${_PASSPHRASE}.",
)
@click.option("--size", type=click.Choice(list(SIZES), False), help="The PDF's pages: a4 if unset.")
@click.option("--columns", type=click.IntRange(1, 2), help="Unset, 2 on a4 and letter, or else 1.")
@click.option(
    "--medium",
    type=click.Choice(MEDIA, False),
    help="A PDF is for the screen if unset. One for paper has gutters, and takes little ink.",
)
@click.option(
    "--gm-screen", is_flag=True, help="The game master's screen as a PDF, in place of the book."
)
def command(file: Path, edition: Edition, book: str, lock: bool, **format: object) -> None:
    """Pack the site for use without a network, or typeset it.

    \b
    Examples:
      rollbook bundle -o rules.zip
      rollbook bundle -o salvage.html --book salvage
      rollbook bundle -o secrets.html --edition gm --lock
      rollbook bundle -o salvage.pdf --book salvage --size a5 --medium paper
    """
    suffix = file.suffix.lower()
    if suffix not in (".zip", ".html", ".pdf"):
        raise click.BadParameter("its name must end in .zip, .html or .pdf", param_hint="-o")
    chosen = {name: value for name, value in format.items() if value}
    if chosen and suffix != ".pdf":
        option = next(iter(chosen)).replace("_", "-")
        raise click.UsageError(f"--{option} is for a PDF: end the file's name in .pdf")
    if suffix == ".pdf" and not can_typeset():
        # Not by name: Rollbook is not on PyPI, where anyone could take that name.
        raise Refusal(
            'a PDF needs an extra: in your copy of Rollbook, run `pipx install --force ".[pdf]"`, '
            'or install ".[pdf]" with uv or pip if you used one of those'
        )
    if lock and suffix != ".html":
        raise click.UsageError("only the one-file bundle can be locked: end its name in .html")
    settings = load_settings(Path.cwd())
    check_replaceable(file, settings, is_bundle)
    if edition == "gm" and not lock:
        check_private(file, settings, ", or add --lock" * (suffix == ".html"))
    if suffix == ".pdf":
        _typeset(file, settings, edition, book, chosen)
        return
    passphrase = _passphrase() if lock else ""
    with working("Reading the books") as now, messages():
        compiled = replace(compile_project(settings, fork=True), book=book)
        compiled.sound()
        now("Writing the pages")
        with portable_site(compiled, edition) as (folder, site), new_file(file) as out:
            now("Packing")
            if suffix == ".zip":
                write_zip(out, folder, site)
            else:
                write_single(out, folder, site, passphrase)
    for sentence in zip_past_limits(file) if suffix == ".zip" else ():
        click.echo(sentence, err=True)
    if book:
        click.echo(f"It holds: {', '.join(b.name for b in site.project.books.values())}", err=True)
    click.echo(f"Wrote {file} ({file.stat().st_size / 1e6:.1f} MB{', locked' * lock})", err=True)


def _typeset(
    file: Path, settings: ProjectSettings, edition: Edition, book: str, chosen: dict[str, object]
) -> None:
    from rollbook.site.printing import printed, report

    with working("Reading the books") as now, messages():
        compiled = replace(compile_project(settings, fork=True), book=book)
        compiled.sound()
        made = printed(compiled, edition, chosen, now)
        report(made)
    replace_file(file, made.pdf)
    pages = f"{made.pages} page{'s' * (made.pages > 1)}"
    click.echo(f"Wrote {file} ({pages}, {len(made.pdf) / 1e6:.1f} MB)", err=True)


def _passphrase() -> str:
    typed: str | None = os.environ.get(_PASSPHRASE)
    if typed is None:
        typed = click.prompt("Passphrase", hide_input=True, confirmation_prompt=True, err=True)
    if len(typed.strip()) < SHORTEST_PASSPHRASE:
        raise Refusal(
            f"the passphrase needs {SHORTEST_PASSPHRASE} characters or more: use several words"
        )
    return typed
