"""`rollbook bundle`"""

import os
from dataclasses import replace
from pathlib import Path

import click

from rollbook.bundle.lock import SHORTEST_PASSPHRASE
from rollbook.bundle.single import single
from rollbook.bundle.unpacking import is_bundle
from rollbook.bundle.zipped import zipped
from rollbook.commands import options
from rollbook.commands.progress import working
from rollbook.compiler import compile_project
from rollbook.model.project import Edition
from rollbook.problems import Refusal
from rollbook.render.destination import check_private, check_replaceable
from rollbook.render.folder import replace_file
from rollbook.site.build import messages
from rollbook.site.bundles import portable_site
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
    help="FILE.zip for the site zipped, or FILE.html for the whole of it in one file.",
)
@options.edition
@click.option("--book", default="", metavar="ID", help="Only this book, and those that it needs.")
@click.option(
    "--lock",
    is_flag=True,
    help=f"Lock FILE.html with a passphrase, which is asked for or taken from ${_PASSPHRASE}.",
)
def command(file: Path, edition: Edition, book: str, lock: bool) -> None:
    """Pack the site for use without a network.

    \b
    Examples:
      rollbook bundle -o rules.zip
      rollbook bundle -o salvage.html --book salvage
      rollbook bundle -o secrets.html --edition gm --lock
    """
    suffix = file.suffix.lower()
    if suffix not in (".zip", ".html"):
        raise click.BadParameter("its name must end in .zip or .html", param_hint="-o")
    if lock and suffix != ".html":
        raise click.UsageError("only the one-file bundle can be locked: end its name in .html")
    settings = load_settings(Path.cwd())
    check_replaceable(file, settings, is_bundle)
    if edition == "gm" and not lock:
        check_private(file, settings, ", or add --lock" * (suffix == ".html"))
    passphrase = _passphrase() if lock else ""
    with working("Reading the books") as now, messages():
        compiled = replace(compile_project(settings), book=book)
        compiled.sound()
        now("Writing the pages")
        with portable_site(compiled, edition) as (folder, site):
            now("Packing")
            content = zipped(folder) if suffix == ".zip" else single(folder, site, passphrase)
    replace_file(file, content)
    if book:
        click.echo(f"It holds: {', '.join(b.name for b in site.project.books.values())}", err=True)
    click.echo(f"Wrote {file} ({len(content) / 1e6:.1f} MB{', locked' * lock})", err=True)


def _passphrase() -> str:
    typed: str | None = os.environ.get(_PASSPHRASE)
    if typed is None:
        typed = click.prompt("Passphrase", hide_input=True, confirmation_prompt=True, err=True)
    if len(typed.strip()) < SHORTEST_PASSPHRASE:
        raise Refusal(
            f"the passphrase needs {SHORTEST_PASSPHRASE} characters or more: use several words"
        )
    return typed
