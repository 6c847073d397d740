"""Builds the site that both bundles are packed from."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from mkdocs.theme import Theme
from mkdocs.utils import get_theme_names

from rollbook.compiler import Compiled
from rollbook.model.project import Edition
from rollbook.render.site import Site
from rollbook.site.build import configure, write_all
from rollbook.site.settings import THEMES


@contextmanager
def portable_site(compiled: Compiled, edition: Edition) -> Iterator[tuple[Path, Site]]:
    """In Rollbook's own layout, and with addresses that name files, as `file://` needs."""
    with tempfile.TemporaryDirectory(prefix="rollbook-") as folder:
        config, plugin = configure(compiled, edition, "bundle", folder, use_directory_urls=False)
        if plugin.config.layout != "rollbook":
            # The project's overrides are written for another layout.
            name = next(name for name in THEMES if name in get_theme_names())
            config.theme = Theme(name, language=config.theme.get("language", "en"))
        plugin.config.layout = "rollbook"
        with plugin.resources:
            write_all(config)
        yield Path(folder), plugin.site
