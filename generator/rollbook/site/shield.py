"""Shows other plugins and extensions a mirror of the project, from which the secrets are gone."""

import os
import posixpath
import tempfile
from collections.abc import Callable, Iterator, MutableMapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

import yaml
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.utils.yaml import DocsDirPlaceholder, RelativeDirPlaceholder

from rollbook.read.paths import is_secret
from rollbook.render.folder import paths_in
from rollbook.site.mirror import mirror
from rollbook.site.pruning import Gone, pruned
from rollbook.site.secret_material import SecretMaterial

# The options in which extensions and plugins name the folders that they include files from.
_FOLDER_OPTIONS = ("base_path", "include_dir")
# Without that option, these look in the current folder.
_INCLUDING = ("pymdownx.snippets", "pymdownx.b64", "markdown_include.include", "mdx_include")
# Those of awesome-nav and awesome-pages.
_NAV_FILES = (".nav.yml", ".pages")


@contextmanager
def shielded(
    config: MkDocsConfig, material: SecretMaterial, gone: Gone
) -> Iterator[Callable[[Path], str]]:
    """Gives a function that finds a file in the mirror.

    At the end the settings get their own folders back, for `mkdocs serve` to watch.
    """
    settings = material.compiled.settings
    # With the repository in the mirror, a plugin still finds each page's history.
    repository = [folder for folder in settings.root.parents if (folder / ".git").exists()][:1]
    outside = (folder.resolve() for folder in settings.folders.values())
    sources = [settings.root, settings.content, *outside, *repository]
    top = Path(os.path.commonpath(sources))
    changes = {**_nav_files(settings.content, gone), **material.changes()}
    with tempfile.TemporaryDirectory(prefix="rollbook-") as place, ExitStack() as undo:
        mirror(top, Path(place), changes | _secret_folders(settings.content, material))

        def seen(path: Path) -> str:
            path = Path(os.path.abspath(path))  # noqa: PTH100
            return str(place / path.relative_to(top) if path.is_relative_to(top) else path)

        def moved(value: Any) -> Any:
            if isinstance(value, list):
                return list(map(moved, value))
            follows_docs_dir = isinstance(value, DocsDirPlaceholder | RelativeDirPlaceholder)
            return value if follows_docs_dir or not value else seen(value)

        for options, key in _folder_options(config):
            undo.callback(options.__setitem__, key, options[key])
            options[key] = moved(options[key])
        yield seen


def _folder_options(config: MkDocsConfig) -> Iterator[tuple[MutableMapping[str, Any], str]]:
    yield config, "docs_dir"
    for name in config.markdown_extensions:
        if name.partition(":")[0] in _INCLUDING:
            config.mdx_configs.setdefault(name, {}).setdefault("base_path", ".")
    plugins = (getattr(plugin, "config", None) for plugin in config.plugins.values())
    for options in (*config.mdx_configs.values(), *plugins):
        if isinstance(options, MutableMapping):
            yield from ((options, key) for key in _FOLDER_OPTIONS if key in options)


def _secret_folders(content: Path, material: SecretMaterial) -> dict[Path, None]:
    """A folder's name can tell as much as a page's, and its hidden files belong to its pages."""
    secret = material.holding.secret
    shown = {p for path in material.compiled.files.keys() - secret for p in Path(path).parents}
    folders = {p for path in secret for p in Path(path).parents} - shown - {Path()}
    hidden = (Path(path) for path in paths_in(content) if is_secret(path))
    return dict.fromkeys(content / path for path in (*folders, *hidden))


def _nav_files(content: Path, gone: Gone) -> dict[Path, str]:
    changes = {}
    for path in paths_in(content):
        folder, name = posixpath.split(path)
        # The plugin that reads such a file reports its mistakes.
        with suppress(yaml.YAMLError, LookupError, TypeError):
            if name in _NAV_FILES:
                own = yaml.safe_load((content / path).read_bytes())
                nav = pruned(own["nav"], gone, folder)
                if nav != own["nav"]:
                    changes[content / path] = yaml.safe_dump(own | {"nav": nav}, sort_keys=False)
    return changes
