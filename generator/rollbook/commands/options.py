"""Options that several commands share."""

import re

import click

from rollbook.lang.names import slug


def _settings(ctx: click.Context, param: click.Parameter, typed: tuple[str, ...]) -> dict[str, str]:
    if any("=" not in setting for setting in typed):
        raise click.BadParameter("write it as input=value")
    pairs = (setting.partition("=") for setting in typed)
    return {_id(name.strip()): value.strip() for name, _, value in pairs}


def _id(name: str) -> str:
    """`spent.2` keeps its dot: it answers the second time that `spent` is asked."""
    numbered = re.fullmatch(r"(.+)(\.\d+)", name)
    return slug(numbered[1]) + numbered[2] if numbered else slug(name)


settings = click.option(
    "--set",
    "settings",
    multiple=True,
    metavar="K=V",
    callback=_settings,
    help="Give an input its value. Tables also take modifier, times and duplicates.",
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON, for scripts.")
edition = click.option(
    "--edition",
    type=click.Choice(["player", "gm"], case_sensitive=False),
    default="player",
    show_default=True,
    help="The game master's edition includes the secrets.",
)
