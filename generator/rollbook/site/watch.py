"""Keeps secrets from other plugins, extensions and templates, and checks what they made."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, suppress
from functools import cached_property
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig

from rollbook.problems import Refusal
from rollbook.render.folder import as_bytes, paths_in
from rollbook.render.site import Site
from rollbook.site.innocent import Innocent
from rollbook.site.leaks import LeakCheck, Own
from rollbook.site.pruning import Gone
from rollbook.site.secret_material import SecretMaterial
from rollbook.site.shield import shielded

_ADVICE = "A plugin, hook, extension or template put it there. Nothing of this build is kept."
_CODE = re.compile(r"<(code|pre|script)\b.*?</\1>", re.S)
_MARKER = re.compile(r"\{gm(?:only)?:|(?::::|!!!) *gm\b|\[!(?:gm|secret)\]|admonition gm\b", re.I)


class Watch:
    """Over one build of the player edition. Its mirror lasts until `resources` are closed."""

    def __init__(
        self,
        material: SecretMaterial,
        config: MkDocsConfig,
        gone: Gone,
        site: Callable[[], Site],
        resources: ExitStack,
    ) -> None:
        self.material, self._config, self._site = material, config, site
        self.seen: Callable[[Path], str] = str
        if material:
            self.seen = resources.enter_context(shielded(config, material, gone))
        self._trusted: dict[str, object] = {}

    @cached_property
    def _leaks(self) -> LeakCheck:
        return LeakCheck(
            self.material, Innocent(self.material, self._site(), self._config, self.seen)
        )

    def check_markers(self, path: str, html: str) -> None:
        """One that the page itself does not have was included from a file that nobody cut."""
        shown = _CODE.sub("", html)
        # That is many times quicker than the pattern.
        may_mark = any(sign in shown.lower() for sign in ("gm", "[!"))
        markers = _MARKER.findall(shown) if may_mark else []
        if found := next((m for m in markers if m not in self.material.pages.get(path, "")), ""):
            raise Refusal(
                f'{path} takes the marker "{found}" from a file in which Rollbook hides '
                "nothing: move that file among the pages, and list it under `exclude_docs`"
            )

    def trust(self, paths: Iterable[str]) -> None:
        """Files that only Rollbook has written need no check while they stay as they are."""
        self._trusted |= self._stamps(paths)

    def check_early(self, pages: Mapping[str, Iterable[str]]) -> None:
        """Written pages, with Rollbook's own HTML in each. If one fails, all wait for the end."""
        stamps = {path: stamp for path, stamp in self._stamps(pages).items() if stamp}
        with suppress(Refusal):
            self.check(self._contents(stamps), _ADVICE, pages.__getitem__)
            self._trusted |= stamps

    def check_site(self) -> None:
        stamps = self._stamps(paths_in(Path(self._config.site_dir)))
        changed = (path for path, stamp in stamps.items() if stamp != self._trusted.get(path))
        self.check(self._contents(changed), _ADVICE)

    def _stamps(self, paths: Iterable[str]) -> dict[str, object]:
        folder = self._config.site_dir
        return {path: _stamp(f"{folder}/{path}") for path in paths} if self.material else {}

    def _contents(self, paths: Iterable[str]) -> Iterator[tuple[str, bytes]]:
        return ((path, Path(self._config.site_dir, path).read_bytes()) for path in paths)

    def checked(self, path: str, make: Callable[[], str | bytes]) -> bytes:
        self.check([(path, content := as_bytes(make()))], _ADVICE)
        return content

    def check(
        self, files: Iterable[tuple[str, bytes]], advice: str, own: Own = lambda _: ()
    ) -> None:
        if self.material:
            self._leaks.check(files, advice, own)


def _stamp(file: str) -> object:
    with suppress(OSError):
        stat = os.stat(file)  # noqa: PTH116
        # On Windows the first stays as it is when a file is written over.
        return stat.st_ctime_ns, stat.st_mtime_ns, stat.st_size
    return None
