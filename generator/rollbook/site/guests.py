"""Who besides Rollbook has a hand in a build, and what they need of it."""

import json
from importlib.util import find_spec

from mkdocs.config.defaults import MkDocsConfig
from msgspec import Struct

from rollbook.read.project import DATA
from rollbook.read.settings import ProjectSettings
from rollbook.site import guard
from rollbook.site.settings import THEMES

# These act only on what an author wrote in a page, and generated pages hold none of that.
_FOR_CHAPTERS = ("macros", *(f"{theme}/{name}" for theme in THEMES for name in ("blog", "tags")))
_ON_PAGES = (
    *("files", "nav", "env", "pre_page", "page_read_source"),
    *("page_markdown", "page_content", "page_context", "post_page"),
)
_READING_FILES = ("pymdownx.snippets", "pymdownx.b64")


class Guests(Struct, frozen=True):
    # The names of other plugins and of hooks.
    plugins: tuple[str, ...]
    # Whether a Markdown extension may open files, and whether the project has templates.
    extensions: bool
    templates: bool
    # Whether entries, tables and procedures must be pages of MkDocs, which takes far longer.
    need_every_page: bool
    # Whether one of them goes over the finished folder.
    need_every_file: bool

    def __bool__(self) -> bool:
        return bool(self.plugins) or self.extensions or self.templates


def guests_of(config: MkDocsConfig, settings: ProjectSettings) -> Guests:
    others = {n: p for n, p in config.plugins.items() if n not in ("rollbook", guard.__file__)}
    curious = (p for name, p in others.items() if name.partition(" #")[0] not in _FOR_CHAPTERS)
    templates = [*config.extra_templates, *(settings.root / DATA).glob("*/templates/*.md")]
    if settings.overrides:
        templates += [f for f in settings.overrides.rglob("*") if f.suffix in (".html", ".xml")]
    return Guests(
        plugins=tuple(others),
        extensions=has_foreign_extensions(config),
        templates=bool(templates) or config.theme.name not in THEMES,
        need_every_page=any(hasattr(p, f"on_{event}") for p in curious for event in _ON_PAGES),
        need_every_file=bool(settings.translations())
        or any(hasattr(plugin, "on_post_build") for plugin in others.values()),
    )


def has_foreign_extensions(config: MkDocsConfig) -> bool:
    """Plugins add theirs as objects."""
    return not all(
        isinstance(e, str) and _sees_only_its_page(e) for e in config.markdown_extensions
    )


def extensions_hold_code(config: MkDocsConfig) -> bool:
    """An option may be a function, as for a custom fence, and that can open any file."""
    try:
        json.dumps(config.mdx_configs)
    except (TypeError, ValueError):
        return True
    return False


def _sees_only_its_page(extension: str) -> bool:
    module = extension.partition(":")[0]
    if module.startswith("pymdownx."):
        return module not in _READING_FILES
    name = module.removeprefix("markdown.extensions.")
    return name.isidentifier() and bool(find_spec(f"markdown.extensions.{name}"))
