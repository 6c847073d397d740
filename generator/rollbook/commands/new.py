"""`rollbook new`"""

import shlex
from pathlib import Path

import click

from rollbook.compiler import compile_project
from rollbook.problems import Refusal
from rollbook.read.schema import schema_text
from rollbook.site.settings import load_settings
from rollbook.starting.adoption import adopt
from rollbook.starting.files import write_files
from rollbook.starting.workflow import WORKFLOW, workflow_for

_SCHEMA = "rollbook.schema.json"


@click.command("new")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option(
    "--from",
    "pages",
    metavar="FOLDER",
    type=click.Path(path_type=Path),
    help="Your game as Markdown: a site's source, or a vault. It is read where it lies.",
)
def command(folder: Path, pages: Path | None) -> None:
    """Make a project: of the Markdown that you have, or with a small game to start from.

    \b
    Examples:
      rollbook new my-site --from my-vault
      rollbook new my-game
    """
    # A repository that was just made or cloned has nothing to lose.
    if folder.exists() and (folder.is_file() or any(p.name != ".git" for p in folder.iterdir())):
        raise Refusal(f"{folder} is not an empty folder: choose a new name")
    root = folder.resolve()
    workflow, steps = workflow_for(root), ["rollbook serve"]
    if pages:
        made, said = adopt(pages, root, workflow)
    else:
        write_files("sample", root)
        made, said = compile_project(load_settings(root)), []
        steps.insert(0, "rollbook roll parcel")
    write_files("every", root, workflow=workflow)
    (root / _SCHEMA).write_text(schema_text(made.facts.project), "utf-8")
    if workflow.repository != root:
        said.append(f"To publish, move {folder / WORKFLOW} to {workflow.repository / WORKFLOW}.")
    said += [
        f"Made {folder}. Next:",
        *(f"  {s}" for s in (f"cd {shlex.quote(str(folder))}", *steps)),
    ]
    click.echo("\n".join(said), err=True)
