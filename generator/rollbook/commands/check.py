"""`rollbook check`"""

import json
from pathlib import Path

import click

from rollbook.commands import options
from rollbook.compiler import compile_project, tally


@click.command("check")
@options.as_json
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
def command(as_json: bool, strict: bool) -> None:
    """List every problem, without building.

    \b
    Examples:
      rollbook check
      rollbook check --strict --json
    """
    problems = compile_project(Path.cwd()).problems
    if as_json:
        click.echo(json.dumps([problem.as_json() for problem in problems], ensure_ascii=False))
    else:
        for problem in problems:
            head, _, rest = str(problem).partition("\n")
            colour = "red" if problem.level == "error" else "yellow"
            click.echo(f"{click.style(head, fg=colour, bold=True)}\n{rest}\n")
        click.echo(f"{tally(problems)}.", err=True)
    if any(strict or problem.level == "error" for problem in problems):
        raise SystemExit(1)
