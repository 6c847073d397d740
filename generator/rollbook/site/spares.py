"""Publishes a file that seemed unused, once a plugin or template has made a page use it."""

import html
import posixpath
import re
from collections.abc import Callable, Iterable
from urllib.parse import unquote

from mkdocs.structure.files import File

_ADDRESS = re.compile(
    r"""(?:\b(?:src|srcset|href|poster|data|content)=|url\()(?:"([^"]*)|'([^']*)|([^\s>)]*))"""
)


class Spares:
    def __init__(self, files: Iterable[File], site_url: str) -> None:
        self._waiting = {file.dest_uri: file for file in files if not file.is_documentation_page()}
        self._top = re.compile(f"^(?:{re.escape(site_url or '/')}|/)")
        # By path among the sources.
        self.published: set[str] = set()
        # Is told the path in the site of each, once it is there.
        self.announce: Callable[[str], object] = str

    def publish_for(self, page: File, output: str) -> None:
        for found in _ADDRESS.finditer(output) if self._waiting else ():
            address = re.split("[?#]", html.unescape(found[found.lastindex or 0]))[0]
            inner, from_top = self._top.subn("", address)
            folder = "" if from_top else posixpath.dirname(page.dest_uri)
            path = posixpath.normpath(posixpath.join(folder, unquote(inner)))
            if file := self._waiting.pop(path, None):
                file.copy_file()
                self.published.add(file.src_uri)
                self.announce(path)
