"""Has the site's own Markdown and plugins write the chapters that a PDF is typeset from."""

import logging
import re
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from msgspec.structs import replace

from rollbook.bundle.pdf.book import Typeset, typeset
from rollbook.bundle.pdf.format import Format
from rollbook.bundle.pdf.source import PrintSite, Source
from rollbook.compiler import Compiled, fewer_collections
from rollbook.model.project import Edition
from rollbook.site.build import configure
from rollbook.site.steps import Steps

log = logging.getLogger("mkdocs.plugins.rollbook")


def printed(
    compiled: Compiled,
    edition: Edition,
    choices: dict[str, Any],
    now: Callable[[str], None] = lambda stage: None,
) -> Typeset:
    """`choices` are fields of a `Format`, and take the place of the project's settings."""
    with tempfile.TemporaryDirectory(prefix="rollbook-") as folder, fewer_collections():
        # As in the preview, no page is written until it is asked for.
        config, plugin = configure(compiled, edition, "preview", folder)
        plugin.site_type = PrintSite

        def check(pages: Iterable[tuple[str, bytes]]) -> None:
            if watch := plugin.watch:
                for path, content in pages:
                    watch.checked(path, content.decode)

        with plugin.resources:
            files = {
                file.dest_uri: Path(file.abs_src_path)
                for file in Steps(config).files
                if file.abs_src_path and file.inclusion.is_included()
                if not file.is_documentation_page()
            }
            assert isinstance(plugin.site, PrintSite)
            source = Source(
                plugin.site,
                compiled.book,
                files,
                [path for path in config.extra_css if path in files],
                _theme(config, files) if plugin.config.layout == "theme" else "",
                config.site_author or "",
                config.copyright or "",
                check,
            )
            own = plugin.config.pdf
            usual = Format(own.size, own.columns, own.medium)
            made = typeset(source, replace(usual, **choices), now)
    log.info(plugin.left_out)
    return made


def report(made: Typeset) -> None:
    """Not as warnings of MkDocs: a strict build that passed without a PDF must still pass."""
    for warning in made.warnings:
        log.info(f"warning: {warning}")


def _theme(config: MkDocsConfig, files: dict[str, Path]) -> str:
    """Material's rules for the primary colour of its first palette."""
    palettes = config.theme.get("palette") or {}
    palette = palettes[0] if isinstance(palettes, list) else palettes
    primary = re.escape(str(palette.get("primary", "")).replace(" ", "-"))
    sheets = (f for path, f in files.items() if re.search(r"/palette\.\w+\.min\.css$", path))
    rule = rf"(?<=[{{}}])\[data-md-color-primary={primary}\](\{{[^}}]*\}})"
    return "".join(
        f":root{each}" for f in sheets for each in re.findall(rule, f.read_text("utf-8"))
    )
