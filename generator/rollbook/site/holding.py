"""What an edition does with each of the project's files."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from mkdocs.config.config_options import ExtraScriptValue
from mkdocs.config.defaults import MkDocsConfig
from msgspec import Struct

from rollbook.compiler import Compiled
from rollbook.model.project import Edition, Project
from rollbook.read.paths import is_markdown, is_secret
from rollbook.render.attachments import sort_files
from rollbook.render.folder import paths_in
from rollbook.render.own_output import game_masters
from rollbook.resolve.addresses import page_path

# How the names of those settings begin that a page can show, or that can name a file.
_SHOWN = ("site_", "repo_", "edit_", "extra", "nav", "copyright", "theme", "mdx_configs")


class Holding(Struct, frozen=True):
    """Paths of the content. What is in neither set is published."""

    # Nobody may see these.
    secret: frozenset[str]
    # Nothing public is known to use these, but a plugin may read them, or a page include them.
    spare: frozenset[str]
    # Of the secret ones, those that are a site, bundle or PDF of the other edition.
    other_edition: frozenset[str]

    def absent_and_present(self, compiled: Compiled, kept: Project) -> tuple[set[str], set[str]]:
        """The paths of the content and of generated pages."""
        held, whole = self.secret | self.spare, compiled.facts.project
        hidden = (whole.things[key] for key in whole.things.keys() - kept.things.keys())
        present = {*(compiled.files.keys() - held), *map(page_path, kept.things.values())}
        return {*held, *map(page_path, hidden)}, present

    def published(self, compiled: Compiled, path: str) -> Path | None:
        held = path in self.secret or path in self.spare or compiled.settings.withholds(path)
        return None if held else compiled.files.get(path)

    def report(self, published: set[str]) -> Iterator[str]:
        """Of pages, and of what is in a `gm` folder, the author expects no less."""
        for paths, why in (
            (self.other_edition, "they are of the game master's edition"),
            (self.secret - self.other_edition, "only secrets use them"),
            (self.spare, "nothing public uses them"),
        ):
            if listed := sorted(
                p for p in paths - published if not (is_markdown(p) or is_secret(p))
            ):
                yield "\n  ".join([f"Held back, since {why}:", *listed])


def holding(compiled: Compiled, edition: Edition, kept: Project, config: MkDocsConfig) -> Holding:
    whole, files = compiled.facts.project, dict(compiled.files)
    mentions = list(settings_text(config))
    if overrides := compiled.settings.overrides:
        own = {path: overrides / path for path in paths_in(overrides)}
        files, mentions = own | files, [*mentions, *own]
        mentions += [file.read_text("utf-8", "replace") for p, file in own.items() if ".html" in p]
    shipping = sort_files(whole, kept, edition, files, mentions)
    held = (shipping.secret | shipping.unused) & compiled.files.keys()
    # What MkDocs withholds is no secret, and neither are the files that it uses.
    if (readable := compiled.readable(edition)) is not kept:
        shipping = sort_files(whole, readable, edition, files, mentions)
    other = frozenset(game_masters(files) if edition == "player" else ())
    return Holding(
        frozenset(held & shipping.secret) | other, frozenset(held - shipping.secret), other
    )


def settings_text(config: MkDocsConfig) -> Iterator[str]:
    options = [getattr(plugin, "config", {}) for plugin in config.plugins.values()]
    named = [config[key] for key in config if key.startswith(_SHOWN) and key != "site_dir"]
    return _strings([named, options])


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str | Path | ExtraScriptValue):
        yield str(value)
    elif isinstance(value, Mapping):
        yield from _strings([*value.keys(), *value.values()])
    elif isinstance(value, list | tuple):
        for each in value:
            yield from _strings(each)
