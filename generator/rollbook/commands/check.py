"""`rollbook check`"""

import json
from collections import Counter
from pathlib import Path

import click

from rollbook.commands import options
from rollbook.compiler import Compiled, compile_project, tally
from rollbook.problems import Refusal
from rollbook.read.unpublished import unread_secrets
from rollbook.site.proofs import all_problems
from rollbook.site.settings import load_settings


@click.command("check")
@options.as_json
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option(
    "--no-secrets",
    is_flag=True,
    help="Fail on game-master-only material too. For files that anyone can read.",
)
def command(as_json: bool, strict: bool, no_secrets: bool) -> None:
    """List every problem, without building.

    \b
    Examples:
      rollbook check
      rollbook check --strict --json
    """
    compiled = compile_project(settings := load_settings(Path.cwd()))
    every = (compiled, *map(compile_project, settings.translations()))
    problems = [*{str(p): p for each in every for p in all_problems(each)}.values()]
    if as_json:
        click.echo(json.dumps([problem.as_json() for problem in problems], ensure_ascii=False))
    else:
        for problem in problems:
            head, _, rest = str(problem).partition("\n")
            colour = "red" if problem.level == "error" else "yellow"
            click.echo(f"{click.style(head, fg=colour, bold=True)}\n{rest}\n")
        click.echo(f"{tally(problems)}.", err=True)
    if any((strict and problem.is_strict) or problem.level == "error" for problem in problems):
        raise SystemExit(1)
    if no_secrets and settings.files and not settings.content.is_dir():
        raise Refusal(f"docs_dir is {settings.content}, which is no folder: no page was checked")
    if no_secrets:
        _refuse_secrets(compiled)


def _refuse_secrets(compiled: Compiled) -> None:
    unread = list(unread_secrets(compiled.settings, set(compiled.files.values())))
    # Only amounts, since the log of a public repository is public too.
    if secrets := compiled.secrets + Counter({"files that the site leaves out": len(unread)}):
        found = ", ".join(f"{what}: {count}" for what, count in secrets.items())
        raise Refusal(f"the project holds game-master-only material ({found})")
