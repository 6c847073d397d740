"""Links and search know a heading by its usual id. Under another `slugify`, it gets that too."""

from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.extensions.toc import TocTreeprocessor, slugify, unique
from markdown.treeprocessors import Treeprocessor


class UsualIds(Extension, Treeprocessor):
    def extendMarkdown(self, md: Markdown) -> None:
        toc = md.treeprocessors["toc"] if "toc" in md.treeprocessors else None  # noqa: SIM401
        if isinstance(toc, TocTreeprocessor) and (toc.slugify, toc.sep) != (slugify, "-"):
            self._toc, self._slugify = toc, toc.slugify
            md.treeprocessors.register(self, "toc", 5)

    def run(self, root: Element) -> None:
        toc, titles = self._toc, []

        def noted(title: str, separator: str) -> str:
            titles.append(title)
            return str(self._slugify(title, separator))

        headings = [h for h in root.iter() if toc.header_rgx.match(str(h.tag)) and not h.get("id")]
        toc.slugify = noted
        toc.run(root)
        present = {element.get("id") for element in root.iter()}
        taken: set[str] = set()
        for heading, title in zip(headings, titles, strict=True):
            if (id := unique(slugify(title, "-"), taken)) not in present:
                heading.insert(0, mark := Element("span", id=id))
                heading.text, mark.tail = None, heading.text
