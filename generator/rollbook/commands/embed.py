"""`rollbook embed`"""

from pathlib import Path

import click

from rollbook.analyse.facts import Facts
from rollbook.commands import options
from rollbook.commands.project_cache import sound_facts
from rollbook.commands.targets import meaning, plain_dice
from rollbook.compiler import Compiled, compile_project
from rollbook.export.job import Job
from rollbook.lang.expression import Call
from rollbook.model.project import Edition, Project
from rollbook.problems import Refusal
from rollbook.render.assets.embeds import dice_snippet, snippet
from rollbook.resolve.index import Index, rollable
from rollbook.site.settings import load_settings


@click.command("embed")
@click.argument("name")
@options.edition
def command(name: str, edition: Edition) -> None:
    """Print one roller as HTML that needs no server.

    NAME is a table, a procedure or dice. The snippet carries only what that can roll.

    \b
    Examples:
      rollbook embed parcel > parcel.html
      rollbook embed 3d6+2
      rollbook embed vault-code --edition gm
    """
    settings, dice = load_settings(Path.cwd()), plain_dice(name)
    if settings.has_guests and not dice:
        # MkDocs' build is slow to load.
        from rollbook.site.withheld import as_published

        compiled = as_published(compile_project(settings, fork=True), edition)
    else:
        compiled = Compiled(settings, Facts(Project({})) if dice else sound_facts(settings), [])
    job = Job(compiled, edition)
    if _is_secret(name, job):
        raise Refusal(f'"{name}" is not in the player edition; --edition gm includes it')
    # Only this edition is searched, so that no suggestion names a secret.
    expr = dice or meaning(name, job.facts)
    if isinstance(expr, Call) and not expr.settings:
        click.echo(snippet(job.site, job.project.things[expr.name]))
    else:
        click.echo(dice_snippet(job.site, name, expr))
    if not dice:
        click.echo(job.left_out, err=True)
        if not job.site.settings.url:
            click.echo("It has no link back to the rule: set site_url in mkdocs.yml.", err=True)


def _is_secret(name: str, job: Job) -> bool:
    def has(project: Project) -> bool:
        return any(Index([thing]).get(name, "", rollable) for thing in project.rollables)

    return not has(job.project) and has(job.compiled.facts.project)
