"""`rollbook check`"""

import json
import os
from collections import Counter
from pathlib import Path

import click

from rollbook.commands import options
from rollbook.compiler import Compiled, compile_project, tally
from rollbook.problems import Refusal
from rollbook.read.paths import is_secret
from rollbook.read.project import DATA
from rollbook.read.unpublished import unread_secrets
from rollbook.render.folder import paths_in
from rollbook.resolve.edition import secret_places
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
    compiled = compile_project(settings := load_settings(Path.cwd()), fork=True)
    every = (compiled, *map(compile_project, settings.translations()))
    problems = [*{str(p): p for each in every for p in all_problems(each)}.values()]
    if as_json:
        click.echo(json.dumps([problem.as_json() for problem in problems], ensure_ascii=False))
    else:
        for problem in problems:
            head, _, rest = str(problem).partition("\n")
            colour = "red" if problem.level == "error" else "yellow"
            click.echo(f"{click.style(head, fg=colour, bold=True)}\n{rest}\n")
    has_failed = any((strict and p.is_strict) or p.level == "error" for p in problems)
    if no_secrets and not has_failed:
        if settings.files and not settings.content.is_dir():
            raise Refusal(
                f"docs_dir is {settings.content}, which is no folder: no page was checked"
            )
        for each in every:
            _refuse_secrets(each)
    if not as_json:
        click.echo(f"{tally(problems)}.", err=True)
    if has_failed:
        raise SystemExit(1)


def _refuse_secrets(compiled: Compiled) -> None:
    unread = list(unread_secrets(compiled.settings, set(compiled.files.values())))
    if secrets := compiled.secrets + Counter({"files that the site leaves out": len(unread)}):
        found = ", ".join(f"{what}: {count}" for what, count in secrets.items())
        # The log of a public repository is public too, and outlasts its files.
        places = [] if os.environ.get("CI") else _places(compiled, unread)
        raise Refusal(
            "\n  ".join([f"the project holds game-master-only material ({found})", *places])
        )


def _places(compiled: Compiled, unread: list[Path]) -> list[str]:
    data = compiled.root / DATA
    files = [*unread, *(file for path, file in compiled.files.items() if is_secret(path))]
    files += (data / path for path in paths_in(data) if is_secret(path))
    whole = {Path(os.path.relpath(file, compiled.root)).as_posix() for file in files}
    found = (place.found() for place in secret_places(compiled.facts.project))
    spots = {(at.source.path, at.line + 1) for at in found if at.source.path not in whole}
    return [*sorted(whole), *(f"{path}:{line}" for path, line in sorted(spots))]
