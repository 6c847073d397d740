"""Lets a Markdown template use an `HtmlWriter`: what it writes stays in the stash."""

from collections.abc import Callable
from typing import Any

from rollbook.render.writers.html import HtmlWriter

_INLINE = ("plain", "link", "follow", "anchor", "line", "value")
# Like a slot, it is made of characters that no author's text keeps.
_END_OF_EXCERPT = "\n\n\ue000\ue001\n\n"


class PageWriter:
    def __init__(self, writer: HtmlWriter) -> None:
        self.writer = writer

    def __getattr__(self, name: str) -> Callable[..., str]:
        method, block = getattr(self.writer, name), name not in _INLINE

        def stashed(*arguments: Any) -> str:
            html = method(*arguments)
            kept = self.writer.keep(html, block) if html else ""
            return f"\n\n{kept}\n\n" if block else kept

        return stashed

    def end_of_excerpt(self) -> str:
        return _END_OF_EXCERPT

    def finished(self, source: str) -> tuple[str, str]:
        """What the template wrote, as the HTML of its excerpt and of the rest."""
        excerpt, *others = source.split(_END_OF_EXCERPT)
        rest = "\n\n".join(others).strip()
        return str(self.writer.markdown(excerpt.strip())), rest and str(self.writer.markdown(rest))
