"""The site as a zip."""

from pathlib import Path
from stat import S_IFREG
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from rollbook.bundle.contents import contents
from rollbook.render.site import Site

_UNIX = 3
_PACKED_ALREADY = (".webp", ".jpg", ".jpeg", ".avif", ".woff2")


def write_zip(out: IO[bytes], folder: Path, site: Site) -> None:
    """No date, owner or system of the build is in it, so the same site gives the same bytes."""
    with ZipFile(out, "w") as archive:
        for path in contents(folder, site):
            member = ZipInfo(path)
            member.create_system, member.external_attr = _UNIX, (S_IFREG | 0o644) << 16
            method = ZIP_STORED if path.lower().endswith(_PACKED_ALREADY) else ZIP_DEFLATED
            archive.writestr(member, (folder / path).read_bytes(), method)
