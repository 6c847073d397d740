"""Publishes a file that seemed unused, once a plugin or template has made a page use it."""

import html
import posixpath
import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from urllib.parse import unquote

from mkdocs.structure.files import File

_ATTRIBUTES = ("src", "srcset", "href", "poster", "data", "content")
_AFTER = "|".join(rf"(?<=\b{name}=)" for name in _ATTRIBUTES)
# It starts at the sign, which is found far sooner than a word.
_ADDRESS = re.compile(rf"""[=(](?:{_AFTER}|(?<=url\())(?:"([^"]*)|'([^']*)|([^\s>)]*))""")


@lru_cache(maxsize=1 << 14)
def _bare(typed: str) -> str:
    """Pages have mostly the same addresses, those of the menu."""
    return re.split("[?#]", html.unescape(typed))[0]


def _name(address: str) -> str:
    return unquote(address).rpartition("/")[2]


class Spares:
    def __init__(self, files: Iterable[File], site_url: str) -> None:
        self._waiting = {file.dest_uri: file for file in files if not file.is_documentation_page()}
        self._names = set(map(posixpath.basename, self._waiting))
        self._top = re.compile(f"^(?:{re.escape(site_url or '/')}|/)")
        # By path among the sources.
        self.published: set[str] = set()
        # Is told the path in the site of each, once it is there.
        self.announce: Callable[[str], object] = str

    def publish_for(self, page: File, output: str) -> None:
        every = map("".join, _ADDRESS.findall(output)) if self._waiting else ()
        for address in (each for each in map(_bare, every) if _name(each) in self._names):
            inner, from_top = self._top.subn("", address)
            folder = "" if from_top else posixpath.dirname(page.dest_uri)
            path = posixpath.normpath(posixpath.join(folder, unquote(inner)))
            if file := self._waiting.pop(path, None):
                file.copy_file()
                self.published.add(file.src_uri)
                self.announce(path)
