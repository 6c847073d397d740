"""Loads the project's settings as MkDocs does, but starts no plugin and runs no code from them."""

import os
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import IO, Any, cast

import yaml
from mkdocs.exceptions import ConfigurationError
from mkdocs.structure.files import File, set_exclusions
from mkdocs.utils.yaml import get_yaml_loader, yaml_load
from msgspec.structs import replace
from pathspec import GitIgnoreSpec

from rollbook.problems import Refusal
from rollbook.read.locales import Locales
from rollbook.read.settings import CONFIG, ProjectSettings
from rollbook.site.posts import is_not_due
from rollbook.site.wrong_settings import wrong_setting

# In the order in which ProperDocs, the successor of MkDocs, looks for them.
NAMES = ("properdocs.yml", "properdocs.yaml", CONFIG, "mkdocs.yaml")
_MISSHAPEN = (AttributeError, TypeError, ValueError, RecursionError)
# Material and its successor, of which only one can be installed.
THEMES = ("material", "materialx")
# These withhold no page, or none that `withholds` does not know of.
_KNOWN = frozenset({"rollbook", "i18n", "search", "tags", "blog", "macros"})


def load_settings(root: Path) -> ProjectSettings:
    file = next((root / name for name in NAMES if (root / name).is_file()), None)
    return settings_in(file) if file else ProjectSettings(root, root / "content", root / "site")


def settings_in(file: Path) -> ProjectSettings:
    files: list[Path] = []
    variables: list[str] = []
    values: dict[str, Any] = {}

    class Loader(get_yaml_loader(yaml.SafeLoader)):  # type: ignore[misc]
        def __init__(self, stream: IO[bytes]) -> None:
            files.append(Path(stream.name))
            super().__init__(stream)

        def construct_object(self, node: yaml.Node, deep: bool = False) -> Any:
            if node.tag == "!ENV":
                listed = isinstance(node, yaml.SequenceNode)
                variables.extend(str(each.value) for each in (node.value if listed else [node]))
            # Other tags, such as those that name Python objects, are for plugins and extensions.
            known = node.tag in self.yaml_constructors
            return super().construct_object(node, deep) if known else None

    try:
        with file.open("rb") as stream:
            values = yaml_load(stream, Loader)
        settings = settings_of(file.parent, values)
    except ConfigurationError as error:
        raise Refusal(error.message) from None
    except _MISSHAPEN as error:
        keys = values if isinstance(values, dict) else ()
        if key := next((key for key in keys if _is_misshapen(key, values[key])), ""):
            why = f"this is not laid out as MkDocs' settings are ({error})"
            raise Refusal(str(wrong_setting(files, key, why))) from None
        raise Refusal(f"{file.name} is not laid out as MkDocs' settings are ({error})") from None
    return replace(settings, files=tuple(files), variables=tuple(variables))


def _is_misshapen(key: str, value: object) -> bool:
    try:
        settings_of(Path(), {key: value})
    except _MISSHAPEN:
        return True
    return False


def settings_of(root: Path, values: Mapping[str, Any]) -> ProjectSettings:
    """From the settings as they are written, or as MkDocs holds them once it has checked them."""

    def place(path: str) -> Path:
        return Path(os.path.normpath(root / path))

    theme = values.get("theme")
    theme = theme if isinstance(theme, Mapping) else {}
    overrides = getattr(theme, "custom_dir", None) or theme.get("custom_dir")
    content, plugins = place(values.get("docs_dir") or "docs"), values.get("plugins") or {}
    pages = next(_options(plugins, "rollbook"), {}).get("pages") or {}
    blogs = list(_options(plugins, "blog"))
    rules = {key: _patterns(values.get(key)) for key in ("exclude_docs", "draft_docs")}

    @cache
    def excludes(path: str) -> bool:
        set_exclusions([file := File(path, None, "", True)], cast(Any, rules))
        return bool(file.inclusion.is_excluded())

    def withholds(path: str) -> bool:
        return excludes(path) or any(is_not_due(path, content, blog) for blog in blogs)

    locales = _locales(next(_options(plugins, "i18n"), {}), excludes)
    return ProjectSettings(
        root=root,
        content=content,
        site_dir=place(values.get("site_dir") or "site"),
        folders={str(book): place(folder) for book, folder in pages.items()},
        overrides=place(overrides) if overrides else None,
        name=str(values.get("site_name") or ""),
        url=str(values.get("site_url") or ""),
        directory_urls=values.get("use_directory_urls") is not False,
        language=locales.default
        if locales
        else str(theme.get("language") or theme.get("locale") or "en"),
        locales=locales,
        has_guests=any(values.get("hooks") or ()) or not _KNOWN.issuperset(_names(plugins)),
        withholds=withholds,
    )


def _locales(options: Mapping[str, Any], excludes: Callable[[str], bool]) -> Locales | None:
    """From the options of `mkdocs-static-i18n`, which says itself what is wrong with them."""
    languages = {str(each.get("locale")): each for each in options.get("languages") or ()}
    only = options.get("build_only_locale")
    default = only or next((id for id, each in languages.items() if each.get("default")), None)
    built = (id for id, each in languages.items() if each.get("build", True) and not only)
    further = tuple(id for id in built if id not in (default, "null"))
    in_folders = options.get("docs_structure") == "folder"
    falls_back = options.get("fallback_to_default", True)
    return (
        Locales(default, (*languages,), further, in_folders, falls_back, excludes)
        if default
        else None
    )


def _names(plugins: Any) -> Iterator[str]:
    for each in [plugins] if isinstance(plugins, Mapping) else plugins:
        yield from each if isinstance(each, Mapping) else [each]


def _options(plugins: Any, name: str) -> Iterator[Mapping[str, Any]]:
    """Those of each use of a plugin. MkDocs calls the second blog `material/blog #2`."""
    for each in [plugins] if isinstance(plugins, Mapping) else plugins:
        for used, own in each.items() if isinstance(each, Mapping) else ():
            if used.partition(" #")[0] in (name, *(f"{theme}/{name}" for theme in THEMES)):
                yield getattr(own, "config", own) or {}


def _patterns(value: str | GitIgnoreSpec | None) -> GitIgnoreSpec | None:
    return GitIgnoreSpec.from_lines(value.splitlines()) if isinstance(value, str) else value
