"""`rollbook serve`"""

import gc
import re
import threading
from contextlib import suppress
from functools import partial
from pathlib import Path

import click

from rollbook.model.project import Edition
from rollbook.problems import Refusal
from rollbook.site.build import messages
from rollbook.site.preview import Preview
from rollbook.site.server import Server, is_local


def _address(typed: str) -> tuple[str, int]:
    parts = re.fullmatch(r"\[?(.+?)\]?:(\d{1,5})", typed)
    if not parts or int(parts[2]) > 65535:
        raise ValueError("write it as HOST:PORT, such as localhost:8000")
    return parts[1], int(parts[2])


@click.command("serve")
@click.option(
    "-a",
    "--address",
    type=_address,
    default="localhost:8000",
    metavar="HOST:PORT",
    show_default=True,
)
@click.option(
    "--edition",
    type=click.Choice(["player", "gm"], case_sensitive=False),
    help="By default the game master's on localhost, and the players' on any other address.",
)
def command(address: tuple[str, int], edition: Edition | None) -> None:
    """Preview the site. Pages reload, or show what is wrong, as you save.

    \b
    Examples:
      rollbook serve
      rollbook serve -a 0.0.0.0:8000    (for phones on your network)
    """
    host, port = address
    preview = Preview(Path.cwd(), edition or ("gm" if is_local(host) else "player"))
    say = partial(click.echo, err=True)
    try:
        server = Server(host, port, preview, say)
    except OSError as error:
        raise Refusal(
            f"cannot serve at {host}:{port} ({error.strerror}): choose another with -a"
        ) from None
    preview.url = f"http://{f'[{host}]' if ':' in host else host}:{server.server_port}/"
    with server, messages(), suppress(KeyboardInterrupt):
        server.catch_up()
        # Most of what is in memory now stays, so the collector need not go through it again.
        gc.freeze()
        threading.Thread(target=server.watch, daemon=True).start()
        whose = "game master's" if preview.edition == "gm" else "player"
        say(f"Serving the {whose} edition at {preview.url} (Ctrl+C stops)")
        server.serve_forever()
