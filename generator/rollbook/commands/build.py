"""`rollbook build`"""

from collections.abc import Callable
from pathlib import Path

import click

from rollbook.commands import options
from rollbook.commands.progress import working
from rollbook.compiler import Compiled, compile_project
from rollbook.model.project import Edition
from rollbook.site.hosts import past_limits
from rollbook.site.settings import load_settings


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
        compiled = compile_project(load_settings(Path.cwd()), fork=True, meanwhile=_builder)
        now(f"Writing {len(compiled.facts.project.things):,} pages")
        folder = _builder()(compiled, folder, edition)
    for sentence in past_limits(folder):
        click.echo(sentence, err=True)
    click.echo(f"Built {folder}", err=True)


def _builder() -> Callable[[Compiled, Path | None, Edition], Path]:
    """It is slow to load, so that is done while workers read."""
    import filelock  # noqa: F401

    import rollbook.site.plugin  # noqa: F401
    from rollbook.site.build import build_site

    return build_site
