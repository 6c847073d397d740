"""Readies a Word file for mammoth, which would show hidden text and drop automatic numbers."""

import io
import re
import zipfile
from collections import Counter
from collections.abc import Iterator
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from msgspec import Struct

from rollbook.grids.headings import is_secret
from rollbook.importers import limits

_TEXT_PARTS = re.compile(r"word/(?:document|footnotes|endnotes)\d*\.xml")
_CONTENTS = re.compile(r"toc \d|toc heading|contents \d|contents heading|table of figures", re.I)


class Readied(Struct, frozen=True):
    data: bytes
    # Tells mammoth what the file's own styles mean.
    style_map: str
    # How much of each sort is left out.
    left_out: Counter[str]


def ready(data: bytes, label: str) -> Readied:
    left_out: Counter[str] = Counter()
    stream = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as archive, zipfile.ZipFile(stream, "w") as copy:
        members = archive.infolist()
        limits.at_most(
            limits.ALL_BYTES, sum(m.file_size for m in members), "bytes when unpacked", label
        )
        size = sum(
            member.file_size for member in members if member.filename.endswith((".xml", ".rels"))
        )
        limits.at_most(limits.UNPACKED_BYTES, size, "bytes of text when unpacked", label)
        styles = {_value(s, "styleId"): s for s in _part(archive, "styles").iterfind("{*}style")}
        numbering = _part(archive, "numbering")
        for name in dict.fromkeys(archive.namelist()):
            content = archive.read(name)
            if _TEXT_PARTS.fullmatch(name):
                root = ElementTree.fromstring(content)
                left_out += _leave_out(root, styles)
                _number_cells(root, numbering)
                content = ElementTree.tostring(root)
            copy.writestr(name, content)
    return Readied(stream.getvalue(), "\n".join(_meanings(styles)), left_out)


def _part(archive: zipfile.ZipFile, name: str) -> Element:
    path = f"word/{name}.xml"
    return ElementTree.fromstring(archive.read(path)) if path in archive.namelist() else Element("")


def _value(element: Element | None, name: str = "val") -> str:
    """Attributes have the namespace of their element, of which Word knows two."""
    if element is None:
        return ""
    return element.get(f"{element.tag.partition('}')[0]}}}{name}", "")


def _lineage(style_id: str, styles: dict[str, Element]) -> list[Element]:
    """The style, and those that it is based on."""
    found: list[Element] = []
    while (style := styles.get(style_id)) is not None and style not in found:
        found.append(style)
        style_id = _value(style.find("{*}basedOn"))
    return found


def _leave_out(root: Element, styles: dict[str, Element]) -> Counter[str]:
    """Empties the hidden runs, and counts what mammoth leaves out itself."""
    left_out = Counter(
        {
            "comments": len(root.findall(".//{*}commentReference")),
            "tracked deletions": len(root.findall(".//{*}del/{*}r")),
        }
    )

    def says_hidden(owners: list[Element]) -> bool | None:
        marks = (mark for owner in owners if (mark := owner.find("{*}rPr/{*}vanish")) is not None)
        return next((_value(mark) not in ("0", "false", "off") for mark in marks), None)

    def visit(element: Element, hidden: bool) -> None:
        own = next(element.iterfind("./*/{*}pStyle"), None)
        for name in ("rStyle", "tblStyle"):
            own = next(element.iterfind(f"./*/{{*}}{name}"), own)
        is_run = element.tag.endswith("}r")
        said = says_hidden([element] * is_run + _lineage(_value(own), styles))
        hidden = hidden if said is None else said
        if is_run and hidden:
            left_out["hidden text"] += any(map(str.strip, element.itertext()))
            # The marks of a field must still pair up.
            element[:] = element.findall("{*}fldChar")
        for child in element:
            if not child.tag.endswith("Pr"):
                visit(child, hidden)

    visit(root, False)
    return +left_out


def _number_cells(root: Element, numbering: Element) -> None:
    """A table's rows are often numbered by an empty list item in each first cell."""
    schemes = {_value(s, "abstractNumId"): s for s in numbering.iterfind("{*}abstractNum")}
    lists = {_value(found, "numId"): found for found in numbering.iterfind("{*}num")}
    counts: Counter[str] = Counter()
    for cell in root.iterfind(".//{*}tc"):
        paragraph = cell.find("{*}p")
        list_id = _value(cell.find("{*}p/{*}pPr/{*}numPr/{*}numId"))
        if paragraph is None or list_id not in lists or len(cell.findall("{*}p")) > 1:
            continue
        scheme = schemes.get(_value(lists[list_id].find("{*}abstractNumId")), Element(""))
        if not _value(scheme.find("{*}lvl/{*}numFmt")).startswith("decimal"):
            continue
        start = _value(lists[list_id].find(".//{*}startOverride")) or _value(
            scheme.find("{*}lvl/{*}start")
        )
        number, space = int(start or 1) + counts[list_id], paragraph.tag.removesuffix("p")
        counts[list_id] += 1
        run = Element(f"{space}r")
        words = "".join(paragraph.itertext()).strip()
        ElementTree.SubElement(run, f"{space}t").text = f"{number}. " if words else str(number)
        paragraph[:] = [run, *(child for child in paragraph if not child.tag.endswith("}pPr"))]


def _meanings(styles: dict[str, Element]) -> Iterator[str]:
    for style_id, style in styles.items():
        lineage = _lineage(style_id, styles)
        names = [_value(each.find("{*}name")) for each in lineage]
        levels = [_value(each.find("{*}pPr/{*}outlineLvl")) for each in lineage]
        level = next((int(found) + 1 for found in levels if found.isdecimal()), 10)
        quoted = names[0].replace("\\", "\\\\").replace("'", "\\'")
        secret = any(map(is_secret, names))
        if _value(style, "type") == "character":
            yield from [f"r[style-name='{quoted}'] => span.secret"] * secret
            yield from ["r[style-name='Emphasis'] => em"] * (names[0] == "Emphasis")
            continue
        if meaning := _paragraph_meaning(names[0], level, secret):
            yield f"p[style-name='{quoted}'] => {meaning}"


def _paragraph_meaning(name: str, level: int, secret: bool) -> str:
    heading = f"h{level}:fresh" if level <= 6 else ""
    if _CONTENTS.fullmatch(name):
        return "!"
    if secret:
        return f"section.secret > {heading or 'p:fresh'}"
    if re.search(r"read.?aloud|boxed", name, re.I):
        return "section.aloud > p:fresh"
    if name in ("Quote", "Intense Quote"):
        return "blockquote > p:fresh"
    return "p.title:fresh" if name == "Title" else heading
