"""Which files are one language's, in a project that is laid out for `mkdocs-static-i18n`."""

import posixpath
from collections.abc import Callable, Mapping
from pathlib import Path

from msgspec import Struct

from rollbook.read.paths import is_markdown


class Locales(Struct, frozen=True):
    default: str
    # All that files can be marked with, and those that get a site besides the default one.
    known: tuple[str, ...]
    further: tuple[str, ...]
    # `fr/combat.md`, in place of `combat.fr.md`.
    in_folders: bool = False
    # Whether a page with no translation is shown in the default language.
    falls_back: bool = True
    # Whether MkDocs leaves the file at a path out of every site.
    withholds: Callable[[str], bool] = lambda path: False

    def files_in(self, language: str, files: Mapping[str, Path]) -> dict[str, Path]:
        """By their paths without the mark of a language."""
        shared: dict[str, Path] = {}
        own: dict[str, Path] = {}
        for path, file in files.items():
            locale, bare = self._split(path)
            if locale and self.withholds(path):
                continue
            if locale == language:
                own[bare] = file
            elif locale in ("", self.default) and (
                self.falls_back or language == self.default or not is_markdown(path)
            ):
                shared[bare] = file
        return dict(sorted((shared | own).items()))

    def _split(self, path: str) -> tuple[str, str]:
        if self.in_folders:
            locale, _, bare = path.partition("/")
        else:
            stem, suffix = posixpath.splitext(path)
            name, mark = posixpath.splitext(stem)
            locale, bare = mark[1:], name + suffix
        return (locale, bare) if locale in self.known else ("", path)
