"""`rollbook new`"""

import shlex
from pathlib import Path

import click

from rollbook.compiler import compile_project
from rollbook.problems import Refusal
from rollbook.read.schema import schema_text
from rollbook.site.settings import load_settings

_STARTER = Path(__file__).parents[1] / "starter"
_SCHEMA = "rollbook.schema.json"


@click.command("new")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
def command(folder: Path) -> None:
    """Make a small working project to start from.

    \b
    Example:
      rollbook new my-game
    """
    # A repository that was just made or cloned has nothing to lose.
    if folder.exists() and (folder.is_file() or any(p.name != ".git" for p in folder.iterdir())):
        raise Refusal(f"{folder} is not an empty folder: choose a new name")
    for source in filter(Path.is_file, _STARTER.rglob("*")):
        # Hidden files are kept as `dot-name`, so that they neither act here nor miss the package.
        target = folder / source.relative_to(_STARTER).as_posix().replace("dot-", ".")
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(source.read_bytes())
    project = compile_project(load_settings(folder.resolve())).facts.project
    (folder / _SCHEMA).write_text(schema_text(project), "utf-8")
    steps = (f"cd {shlex.quote(str(folder))}", "rollbook roll parcel", "rollbook serve")
    click.echo("\n  ".join([f"Made {folder}. Next:", *steps]), err=True)
