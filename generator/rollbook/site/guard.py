"""Stops any builder that would not run Rollbook, and so would publish every secret.

A project's settings name `only_with_rollbook` among their hooks. Reading that name fails unless
MkDocs reads it, and gives MkDocs this file as a hook, which fails unless the plugin is on.
"""

import traceback
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort

_HOOK = "!!python/name:rollbook.site.guard.only_with_rollbook"
_READERS = ("mkdocs.utils.yaml", "properdocs.utils.yaml")
_DANGER = "would publish what is for the game master only"


def __getattr__(name: str) -> str:
    if name != "only_with_rollbook":
        raise AttributeError(name)
    callers = (frame.f_globals.get("__name__") for frame, _ in traceback.walk_stack(None))
    if not any(caller in _READERS for caller in callers):
        raise SystemExit(
            f"error: this builder does not run Rollbook, and {_DANGER}. Run `rollbook build`."
        )
    return __file__


def on_config(config: MkDocsConfig) -> None:
    if "rollbook" not in config.plugins:
        raise Abort(f"a build without the plugin `rollbook` {_DANGER}. Turn it on.")


def advice(config: MkDocsConfig) -> str:
    return (
        f"warning: a builder that does not run Rollbook, such as `zensical build`, {_DANGER}. "
        f"To stop it, add this to {Path(config.config_file_path).name}:\n"
        f"hooks:\n  - {_HOOK}"
    )
