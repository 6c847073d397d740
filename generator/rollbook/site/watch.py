"""Keeps secrets from other plugins, extensions and templates, and checks what they made."""

import re
from collections.abc import Callable, Iterable
from contextlib import ExitStack, suppress
from functools import cached_property
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig

from rollbook.problems import Refusal
from rollbook.render.folder import as_bytes, paths_in
from rollbook.render.site import Site
from rollbook.site.innocent import Innocent
from rollbook.site.leaks import LeakCheck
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
        markers = _MARKER.findall(_CODE.sub("", html))
        if found := next((m for m in markers if m not in self.material.pages.get(path, "")), ""):
            raise Refusal(
                f'{path} takes the marker "{found}" from a file in which Rollbook hides '
                "nothing: move that file among the pages, and list it under `exclude_docs`"
            )

    def trust(self, paths: Iterable[str]) -> None:
        """Files that only Rollbook has written need no check while they stay as they are."""
        folder = Path(self._config.site_dir)
        self._trusted = {path: _stamp(folder / path) for path in paths} if self.material else {}

    def check_site(self) -> None:
        folder = Path(self._config.site_dir)
        paths = (p for p in paths_in(folder) if _stamp(folder / p) != self._trusted.get(p))
        self.check(((path, (folder / path).read_bytes()) for path in paths), _ADVICE)

    def checked(self, path: str, make: Callable[[], str | bytes]) -> bytes:
        self.check([(path, content := as_bytes(make()))], _ADVICE)
        return content

    def check(self, files: Iterable[tuple[str, bytes]], advice: str) -> None:
        if self.material:
            self._leaks.check(files, advice)


def _stamp(file: Path) -> object:
    with suppress(OSError):
        stat = file.stat()
        return stat.st_ctime_ns, stat.st_size
    return None
