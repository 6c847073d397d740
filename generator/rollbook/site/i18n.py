"""Stands in for `mkdocs-static-i18n`, which can move no generated page to a language's folder.

Its settings are kept, and each language is built as a site of its own.
"""

from collections.abc import Mapping
from typing import Any
from urllib.parse import urlsplit

from mkdocs.config.defaults import MkDocsConfig

PLUGIN = "i18n"
_REPLACED = ("site_name", "site_description", "site_author", "copyright", "nav")


def stand_in(config: MkDocsConfig, language: str) -> None:
    """Takes the plugin out of the build, and makes the settings those of one language."""
    plugin = config.plugins.pop(PLUGIN, None)
    if plugin is None:
        return
    for methods in config.plugins.events.values():
        methods[:] = [each for each in methods if getattr(each, "__self__", None) is not plugin]
    languages = plugin.config["languages"]
    own = next(each for each in languages if each["locale"] == language)
    top = urlsplit(config.site_url or "").path.rstrip("/")
    index = "" if config.use_directory_urls else "index.html"
    offered = [
        {
            "name": each["name"],
            "lang": each["locale"],
            "link": each["fixed_link"] or f"{top}{'/' if each['default'] else each['link']}{index}",
        }
        for each in languages
        if each["build"] or each["fixed_link"]
    ]
    if len(offered) > 1:
        config.extra.setdefault("alternate", offered)
    if config.site_url and not own["default"]:
        config.site_url = f"{config.site_url.rstrip('/')}/{language}/"
    config.update({key: own[key] for key in _REPLACED if own[key]})
    config.extra.update(own["extra"] or {})
    config.theme.update({**(own["theme"] or {}), "language": language})
    config.nav = _translated(config.nav, own["nav_translations"] or {})


def _translated(nav: Any, titles: Mapping[str, str]) -> Any:
    if isinstance(nav, dict):
        return {titles.get(title, title): _translated(to, titles) for title, to in nav.items()}
    return [_translated(item, titles) for item in nav] if isinstance(nav, list) else nav
