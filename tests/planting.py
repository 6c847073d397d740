"""Finds planted secrets, each a word that starts with "hush", in whatever was written."""

import base64
import gzip
import html
import io
import re
import zipfile
import zlib
from urllib.parse import unquote

from pypdf import PdfReader

SECRET = re.compile(r"hush[a-z]+")
BASE64 = re.compile(rb'(id="rb-archive"[^>]*>|;base64,|"sha256-)([\w+/=]+)')
FORMATS = ("json", "markdown", "foundry", "roll20", "obsidian", "datasworn", "csv")


def unpacked(raw):
    """All that is in the bytes. Packed ones spell words by chance, so only their content counts."""
    if raw.startswith(b"PK\x03\x04"):
        archive = zipfile.ZipFile(io.BytesIO(raw))
        for name in archive.namelist():
            yield name.encode()
            yield from unpacked(archive.read(name))
    elif raw.startswith(b"%PDF-"):
        pdf = PdfReader(io.BytesIO(raw))
        yield "\n".join(re.sub("[\xad-]\n", "", page.extract_text()) for page in pdf.pages).encode()
        # Bookmarks, metadata, links and the words for pictures are strings in its objects.
        for number in range(1, pdf.trailer["/Size"]):
            yield repr(pdf.get_object(number)).encode()
    elif raw.startswith(b"\x1f\x8b"):
        yield from unpacked(gzip.decompress(raw))
    else:
        yield BASE64.sub(b"", raw)
        for lead, data in BASE64.findall(raw):
            decoded = base64.b64decode(data)
            yield zlib.decompress(decoded) if b"archive" in lead else decoded


def secrets_in(path):
    files = [file for file in (path, *path.rglob("*")) if file.is_file()]
    parts = [str(file.relative_to(path)) for file in files]
    parts += [
        part.decode(errors="ignore") for file in files for part in unpacked(file.read_bytes())
    ]
    return {word for part in parts for word in SECRET.findall(html.unescape(unquote(part)).lower())}
