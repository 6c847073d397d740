"""Word files as chapters: one for each heading of the first level."""

import io
import re
from collections.abc import Iterator
from typing import Any

import mammoth
from msgspec.structs import replace

from rollbook.grids.table import quoted
from rollbook.importers import secrecy
from rollbook.importers.draft import PICTURES, Draft, Markup, Page, Picture, Source
from rollbook.importers.formats.html import tree
from rollbook.importers.formats.html.text import Converter
from rollbook.importers.formats.html.tree import HEADINGS, Node
from rollbook.importers.formats.word import parts
from rollbook.problems import Refusal

_SHOWN_BY_BROWSERS = {"png": ".png", "jpeg": ".jpg", "gif": ".gif", "webp": ".webp", "bmp": ".bmp"}
_NOTE = re.compile(r"(?:foot|end)note-\d+")


def read(data: bytes, source: Source, draft: Draft) -> None:
    source.options.refuse(source.label, "a Word file becomes chapters", "kind", "roll")
    pictures: dict[str, Picture] = {}

    def lose(what: str) -> None:
        draft.losses.append(f"{source.label}: {what}")

    def keep(image: Any) -> dict[str, str]:
        suffix = _SHOWN_BY_BROWSERS.get(str(image.content_type).removeprefix("image/"))
        if not suffix:
            lose(f"pictures that browsers do not show ({image.content_type}); insert them as PNG")
            return {}
        with image.open() as file:
            picture = Picture(suffix, file.read())
        pictures[f"{PICTURES}/{picture.name}"] = picture
        return {"src": f"{PICTURES}/{picture.name}"}

    try:
        readied = parts.ready(data, source.label)
        result = mammoth.convert_to_html(
            io.BytesIO(readied.data),
            style_map=readied.style_map,
            include_embedded_style_map=False,
            convert_image=mammoth.images.img_element(keep),
        )
    except Refusal:
        raise
    except Exception as error:  # A damaged file raises nearly anything, from zip or XML.
        raise Refusal(
            f"{source.label}: this cannot be read as a Word file ({error}). "
            "Open it and save it again as .docx, without a password."
        ) from error
    for what, count in readied.left_out.items():
        lose(f"{what} ({count})")
    for message in result.messages:
        if not re.search("style|Image of type", message.message):
            lose("formulas" if "oMath" in message.message else message.message)
    root = tree.parse(result.value, source.label)
    _inline_notes(root)
    converter = Converter(lose, chapter=True)
    for title, gm, nodes in _chapters(root, source, draft):
        body = converter.text(list(_secret_sections(nodes, source, draft)))
        used = (pictures.get(n.attributes.get("src", "")) for n in Node("", {}, [*nodes]).walk())
        text = (Markup("# "), title, Markup("\n\n"), *body)
        if body or title != source.title:
            place = f"{source.label}: {title}"
            draft.pages.append(Page(title, place, text, tuple(filter(None, used)), gm))


def _inline_notes(root: Node) -> None:
    """A footnote stands where it is cited, and so is as secret as its sentence."""
    notes = {node.attributes.get("id", ""): node for node in root.walk() if node.tag == "li"}
    notes = {f"#{key}": node for key, node in notes.items() if _NOTE.fullmatch(key)}
    if notes:
        root.children.pop()
    for node in [inner for note in notes.values() for inner in note.walk()]:
        if re.match("#(?:foot|end)note-ref", node.attributes.get("href", "")):
            node.children = []
    for mark in [node for node in root.walk() if node.tag == "sup"]:
        cited = [notes[key] for a in mark.walk() if (key := a.attributes.get("href", "")) in notes]
        if cited:
            mark.tag = "span"
            mark.children = [part for note in cited for part in (" (", *_running(note), ")")]


def _running(note: Node) -> list[Node | str]:
    """The note's paragraphs as one, without the space that Word puts around it."""
    paragraphs = [replace(p, tag="span") for p in note.children if isinstance(p, Node)]
    for paragraph in paragraphs[:1]:
        first = paragraph.children[:1]
        paragraph.children[:1] = [
            part.lstrip() if isinstance(part, str) else part for part in first
        ]
    for paragraph in paragraphs[-1:]:
        last = paragraph.children[-2:]
        paragraph.children[-2:] = [
            part.rstrip() if isinstance(part, str) else part for part in last
        ]
    return [part for paragraph in paragraphs for part in (" ", paragraph)][1:]


def _chapters(root: Node, source: Source, draft: Draft) -> Iterator[tuple[str, bool, list[Node]]]:
    nodes = [node for node in root.children if isinstance(node, Node)]
    titled = next((node for node in nodes if "title" in node.classes and node.words), None)
    title = _public_words(titled) if titled else source.title or "Imported"
    whole = secrecy.is_secret_title(title)
    if titled:
        draft.about["title"] = title
    gm, own = whole, list[Node]()
    for node in nodes:
        heading = (
            next((inner for inner in node.children[:1] if isinstance(inner, Node)), node)
            if node.is_secret
            else node
        )
        if heading.tag == "h1" and heading.words:
            if own:
                yield title, gm, own
            title = _public_words(heading) or heading.words
            gm = whole or node.is_secret or not _public_words(heading)
            own = [replace(node, children=node.children[1:])] if node.is_secret else []
            own += [inner for inner in heading.walk() if inner.tag == "img"]
        elif node is not titled:
            own.append(node)
    yield title, gm, own


def _public_words(node: Node) -> str:
    def public(inner: Node) -> Node:
        kept = (c for c in inner.children if isinstance(c, str) or not c.is_secret)
        return replace(inner, children=[c if isinstance(c, str) else public(c) for c in kept])

    return public(node).words


def _secret_sections(nodes: list[Node], source: Source, draft: Draft) -> Iterator[Node]:
    """A heading such as `The truth (GM only)` hides all that stands under it."""
    section, level = Node(""), ""
    for node in nodes:
        heading = next((inner for inner in node.walk() if inner.tag in HEADINGS), None)
        if heading and heading.tag <= level:
            level = ""
        if heading and not level and (node.is_secret or secrecy.is_secret_title(heading.words)):
            draft.guesses.append(f"{source.label}: {quoted(heading.words)} is taken as secret")
            section, level = Node("section", {"class": "secret"}, [node]), heading.tag
            yield section
        elif level:
            section.children.append(node)
        else:
            yield node
