"""Turns Markdown and HTML links to what is left out into plain text."""

import posixpath
import re
from collections.abc import Callable

from rollbook.lang.markup import Text, Verbatim
from rollbook.resolve.addresses import files_at

_INLINE = re.compile(r"!?\[([^\[\]]*)\]\(<?([^)#>\"]*?)(?:[#>][^)]*| +[\"'][^)]*)?\)")
_REFERENCE = re.compile(r"!?\[([^\[\]]*)\]\[([^\[\]]*)\]")
_DEFINITION = re.compile(r"^ {0,3}\[([^\[\]^]+)\]: *<?([^\s>]+).*\n?", re.M)
_TAG = re.compile(r"""<(\w+)\b[^<>]*?\b(?:href|src)=["']?([^"'\s<>]+)[^<>]*>""", re.I)


def may_link(piece: object) -> bool:
    return isinstance(piece, Verbatim) and not piece.source.lstrip().startswith(("`", "~~~"))


class Unlinker:
    """For the text of the page at `path`. `gone` tells which paths of the site are left out."""

    def __init__(self, path: str, text: Text, gone: Callable[[str], bool]) -> None:
        self.path, self.gone = path, gone
        defined = (d for part in text if isinstance(part, str) for d in _DEFINITION.findall(part))
        self.labels = {label.lower() for label, address in defined if self._dead(address)}

    def prose(self, source: str) -> str:
        if not self.labels:
            return source
        return _DEFINITION.sub(lambda found: "" if self._dead(found[2]) else found[0], source)

    def verbatim(self, piece: Verbatim) -> Verbatim:
        source = _INLINE.sub(lambda link: link[1] if self._dead(link[2]) else link[0], piece.source)
        source = _REFERENCE.sub(self._reference, source)
        return Verbatim(_TAG.sub(self._tag, source))

    def _reference(self, link: re.Match[str]) -> str:
        return link[1] if (link[2] or link[1]).lower() in self.labels else link[0]

    def _tag(self, tag: re.Match[str]) -> str:
        if not self._dead(tag[2], html=True):
            return tag[0]
        return "<a>" if tag[1].lower() == "a" else ""

    def _dead(self, address: str, html: bool = False) -> bool:
        if ":" in address or address.startswith(("#", "//")):
            return False
        # An address without an extension is one of the built site, as in HTML.
        return any(
            map(self.gone, files_at(address, self.path, html or not posixpath.splitext(address)[1]))
        )
