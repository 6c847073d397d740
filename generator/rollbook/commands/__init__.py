"""The command line. Each command is a module, loaded only when it is used."""

import atexit
import gc
import keyword
import os
import sys
from importlib import import_module
from typing import Any

import click

from rollbook.problems import Mistake, Refusal, suggest

COMMANDS = (
    "new",
    "check",
    "serve",
    "build",
    "bundle",
    "embed",
    "roll",
    "odds",
    "import",
    "export",
    "schema",
)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module = cmd_name + "_" * keyword.iskeyword(cmd_name)
        command: click.Command = import_module(f"{__name__}.{module}").command
        return command

    def resolve_command(self, ctx: click.Context, args: list[str]) -> Any:
        if args[0] not in COMMANDS and not ctx.resilient_parsing:
            ctx.fail(f'there is no command "{args[0]}"; {suggest(args[0], COMMANDS, "see --help")}')
        if args[0] != "serve":
            # A command makes many objects and little garbage, and its end frees them all anyway.
            gc.set_threshold(500_000, 50, 100)
            atexit.register(gc.freeze)
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (click.ClickException, click.exceptions.Exit, click.Abort, BrokenPipeError):
            raise
        except Refusal as refusal:
            message = str(refusal)
        except Mistake as mistake:
            message = "; ".join(filter(None, (mistake.message, mistake.hint)))
        except OSError as error:
            message = f"{error.filename}: {error.strerror}" if error.filename else str(error)
        except Exception as error:
            if os.environ.get("ROLLBOOK_DEBUG"):
                raise
            message = f"Rollbook itself failed ({error!r}); set ROLLBOOK_DEBUG=1 for details"
        click.echo(message if "\n" in message else f"error: {message}", err=True)
        raise SystemExit(1)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="rollbook", prog_name="rollbook")
def main() -> None:
    """Turn tabletop rules in YAML into a rulebook with dice rollers.

    \b
    Examples:
      rollbook new my-game
      cd my-game && rollbook serve
      rollbook roll parcel
    """
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(encoding="utf-8", errors="replace")
