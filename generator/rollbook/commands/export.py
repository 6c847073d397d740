"""`rollbook export`"""

from importlib import import_module
from pathlib import Path

import click

from rollbook.commands import options
from rollbook.commands.progress import working
from rollbook.compiler import compile_project, fewer_collections
from rollbook.export import FORMATS
from rollbook.export.job import Files, Job
from rollbook.export.saving import save_file, save_folder
from rollbook.model.project import Edition
from rollbook.render.destination import check_outside_sources, check_private
from rollbook.resolve.edition import for_edition
from rollbook.site.settings import load_settings


@click.command("export")
@click.argument("form", metavar="FORMAT", type=click.Choice(FORMATS, case_sensitive=False))
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    help="A folder, or a .json file for json and datasworn. Default: export/FORMAT, and for json "
    "standard output.",
)
@options.edition
def command(form: str, output: Path | None, edition: Edition) -> None:
    """Write the books in another tool's format.

    FORMAT is json, markdown, foundry, roll20, obsidian, datasworn or csv. Whatever that tool
    cannot express is listed.

    \b
    Examples:
      rollbook export json > rules.json
      rollbook export foundry --edition gm
      rollbook export obsidian -o ~/Vault/Rules
    """
    settings = load_settings(Path.cwd())
    if form != "json":
        output = output or Path("export", for_edition(form, edition))
    if output:
        check_outside_sources(output, settings)
        if edition == "gm":
            check_private(output, settings)
    with working("Reading the books") as now, fewer_collections():
        compiled = compile_project(settings, fork=True)
        if settings.has_guests:
            # MkDocs' build is slow to load.
            from rollbook.site.withheld import as_published

            compiled = as_published(compiled, edition)
        job = Job(compiled, edition)
        now("Exporting")
        files: Files = import_module(f"rollbook.export.{form}").export(job)
    if not output:
        click.echo(files.popitem()[1], nl=False)
    elif not output.is_dir() and (form == "json" or (form == "datasworn" and output.suffix)):
        save_file(files.popitem()[1], output, settings)
    else:
        save_folder(files, output)
    if losses := list(job.losses()):
        click.echo("\n  ".join(["Not carried over:", *losses]) + "\n", err=True)
    click.echo(job.left_out + (f"\nWrote {output}" if output else ""), err=True)
