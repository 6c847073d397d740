"""Small Word files, written as Word writes them."""

import io
import zipfile
from xml.sax.saxutils import escape

OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
SPACES = (
    f'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:r="{OFFICE}" '
    'xmlns:v="urn:schemas-microsoft-com:vml"'
)
STYLES = {
    "Heading1": ("paragraph", "heading 1", '<w:pPr><w:outlineLvl w:val="0"/></w:pPr>'),
    "Heading2": ("paragraph", "heading 2", '<w:pPr><w:outlineLvl w:val="1"/></w:pPr>'),
    "Fancy": ("paragraph", "Ann's heading", '<w:basedOn w:val="Heading1"/>'),
    "Title": ("paragraph", "Title", ""),
    "TOC1": ("paragraph", "toc 1", ""),
    "GMNote": ("paragraph", "GM Note", ""),
    "Spoiler": ("character", "Spoiler", ""),
    "Aloud": ("paragraph", "Read Aloud", ""),
    "Unseen": ("character", "Unseen", "<w:rPr><w:vanish/></w:rPr>"),
    "Draft": ("paragraph", "Draft", "<w:rPr><w:vanish/></w:rPr>"),
    "Scrap": ("paragraph", "Scrap", '<w:basedOn w:val="Draft"/>'),
}
NUMBERING = "".join(
    f'<w:abstractNum w:abstractNumId="{id}"><w:lvl w:ilvl="0"><w:start w:val="{start}"/>'
    f'<w:numFmt w:val="{form}"/></w:lvl><w:lvl w:ilvl="1"><w:numFmt w:val="bullet"/></w:lvl>'
    f'</w:abstractNum><w:num w:numId="{id}"><w:abstractNumId w:val="{id}"/></w:num>'
    for id, form, start in ((1, "decimal", 1), (2, "bullet", 1), (3, "decimal", 2))
)
PICTURE = '<w:r><w:pict><v:shape><v:imagedata r:id="picture"/></v:shape></w:pict></w:r>'
FOOTNOTE = '<w:r><w:footnoteReference w:id="1"/></w:r>'


def run(words, look=""):
    return f'<w:r><w:rPr>{look}</w:rPr><w:t xml:space="preserve">{escape(words)}</w:t></w:r>'


def paragraph(*runs, style="", listed=0, level=0):
    look = f'<w:pStyle w:val="{style}"/>' if style else ""
    if listed:
        look += f'<w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="{listed}"/></w:numPr>'
    inner = "".join(part if part.startswith("<w:") else run(part) for part in runs)
    return f"<w:p><w:pPr>{look}</w:pPr>{inner}</w:p>"


def heading(words, level=1):
    return paragraph(words, style=f"Heading{level}")


def cell(content="", look=""):
    content = content if content.startswith("<w:") else paragraph(content)
    return f"<w:tc><w:tcPr>{look}</w:tcPr>{content}</w:tc>"


def table(*rows):
    cells = ("".join(c if c.startswith("<w:tc>") else cell(c) for c in row) for row in rows)
    return f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}</w:tbl>"


def document(*blocks, footnote=""):
    styles = "".join(
        f'<w:style w:type="{type}" w:styleId="{id}"><w:name w:val="{name}"/>{more}</w:style>'
        for id, (type, name, more) in STYLES.items()
    )
    parts = {
        "document": ("document", f"<w:body>{''.join(blocks)}</w:body>"),
        "styles": ("styles", styles),
        "numbering": ("numbering", NUMBERING),
        "footnotes": ("footnotes", f'<w:footnote w:id="1">{paragraph(footnote)}</w:footnote>'),
        "comments": ("comments", f'<w:comment w:id="1">{paragraph("COMMENT")}</w:comment>'),
    }
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for name, (tag, inner) in parts.items():
            archive.writestr(f"word/{name}.xml", f"<w:{tag} {SPACES}>{inner}</w:{tag}>")
        archive.writestr("word/media/1.png", b"PICTURE")
        archive.writestr(
            "word/_rels/document.xml.rels",
            '<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">'
            f'<Relationship Id="picture" Type="{OFFICE}/image" Target="media/1.png"/>'
            "</Relationships>",
        )
    return stream.getvalue()
