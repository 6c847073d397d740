"""`rollbook schema`"""

from pathlib import Path

import click

from rollbook.compiler import compile_project
from rollbook.read.schema import schema_text
from rollbook.site.settings import load_settings


@click.command("schema")
def command() -> None:
    """Print the JSON Schema of the data files, for editors.

    It knows your own kinds and fields, so run it again after you change a book.yml.

    \b
    Example:
      rollbook schema > rollbook.schema.json
    """
    # Mistakes do not stop it: the schema is what helps to mend them.
    compiled = compile_project(load_settings(Path.cwd()), fork=True)
    click.echo(schema_text(compiled.facts.project), nl=False)
