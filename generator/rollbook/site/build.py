"""Runs the steps of a build, for a site, a bundle or the preview."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from jinja2 import TemplateError, TemplateSyntaxError
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException

from rollbook.compiler import Compiled, fewer_collections
from rollbook.model.project import Edition
from rollbook.problems import Refusal
from rollbook.read.settings import CONFIG
from rollbook.render.destination import check_outside_sources, check_private
from rollbook.render.folder import replacing
from rollbook.resolve.edition import for_edition
from rollbook.site.assembly import Assembly, Purpose
from rollbook.site.leftovers import check_leftovers
from rollbook.site.record import made_in
from rollbook.site.steps import Steps, strictly
from rollbook.site.wrong_settings import located


@contextmanager
def messages() -> Iterator[None]:
    """Shows MkDocs' warnings and Rollbook's news on standard error, and its failures as ours."""
    handler, log = logging.StreamHandler(), logging.getLogger("mkdocs")
    handler.addFilter(lambda r: r.levelno >= logging.WARNING or r.name.endswith(".rollbook"))
    log.setLevel(logging.INFO)
    log.addHandler(handler)
    try:
        with refusals():
            yield
    finally:
        log.removeHandler(handler)


@contextmanager
def refusals() -> Iterator[None]:
    try:
        yield
    except MkDocsException as error:
        raise Refusal(error.message) from None
    except TemplateError as error:
        where = (
            f"{error.filename}:{error.lineno}: " if isinstance(error, TemplateSyntaxError) else ""
        )
        raise Refusal(f"a template failed: {where}{error}") from None


def configure(
    compiled: Compiled, edition: Edition, purpose: Purpose, folder: str, **settings: Any
) -> tuple[MkDocsConfig, Assembly]:
    """For a build into an empty folder. `settings` take the place of the project's own."""
    file = next(iter(compiled.settings.files), compiled.root / CONFIG)
    with located(compiled.settings.files or (file,)):
        config = load_config(str(file), site_dir=folder, **settings)
    plugin = config.plugins.get("rollbook")
    if not isinstance(plugin, Assembly):
        raise Refusal(f"{file.name} does not use Rollbook: add `- rollbook` under `plugins:`")
    plugin.compiled, plugin.edition, plugin.purpose = compiled, edition, purpose
    plugin.published = purpose == "site"
    return config, plugin


def write_all(config: MkDocsConfig) -> None:
    with strictly(config), fewer_collections():
        Steps(config).finish()


def build_site(compiled: Compiled, folder: Path | None, edition: Edition) -> Path:
    compiled.sound()
    settings = compiled.settings
    folder = (folder or Path(for_edition(str(settings.site_dir), edition))).resolve()
    check_outside_sources(folder, settings)
    if edition == "gm":
        check_private(folder, settings)
    with messages(), replacing(folder, made_in) as aside:
        config, plugin = configure(compiled, edition, "site", str(aside))
        with plugin.resources:
            write_all(config)
            check_leftovers(folder, made_in, plugin, config)
    return folder
