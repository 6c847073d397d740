"""`rollbook build`"""

from importlib import import_module
from pathlib import Path

import click

from rollbook.commands import options
from rollbook.commands.progress import working
from rollbook.compiler import compile_project
from rollbook.model.project import Edition
from rollbook.site.hosts import past_limits
from rollbook.site.settings import load_settings

# These are slow to load, so that is done while workers read.
_NEEDED_LATER = ("rollbook.site.plugin", "filelock", "icepool", "markdown_it")


@click.command("build")
@click.option(
    "-d",
    "--site-dir",
    "folder",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="Where to put it, if not in site/ or site-gm/.",
)
@options.edition
def command(folder: Path | None, edition: Edition) -> None:
    """Build the site. On any error, the previous one stays whole.

    \b
    Examples:
      rollbook build
      rollbook build --edition gm -d ~/private/rules
    """
    with working("Reading the books") as now:
        compiled = compile_project(load_settings(Path.cwd()), fork=True, meanwhile=_load_ahead)
        now(f"Writing {len(compiled.facts.project.things):,} pages")
        from rollbook.site.build import build_site

        folder = build_site(compiled, folder, edition)
    for sentence in past_limits(folder):
        click.echo(sentence, err=True)
    click.echo(f"Built {folder}", err=True)


def _load_ahead() -> None:
    for name in _NEEDED_LATER:
        import_module(name)
