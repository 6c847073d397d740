"""Where Rollbook keeps what it can make again."""

import os
from pathlib import Path

import click


def cache_folder() -> Path | None:
    """The user's own, never the project's: it can hold secrets. None if it cannot be written."""
    folder = Path(os.environ.get("ROLLBOOK_CACHE") or Path(click.get_app_dir("rollbook"), "cache"))
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError:
        return None
    return folder if os.access(folder, os.W_OK) else None
