"""The site as a zip."""

from io import BytesIO
from pathlib import Path
from stat import S_IFREG
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from rollbook.bundle.contents import contents

_UNIX = 3


def zipped(folder: Path) -> bytes:
    """No date, owner or system of the build is in it, so the same site gives the same bytes."""
    made = BytesIO()
    with ZipFile(made, "w") as archive:
        for path in contents(folder):
            member = ZipInfo(path)
            member.create_system, member.external_attr = _UNIX, (S_IFREG | 0o644) << 16
            archive.writestr(member, (folder / path).read_bytes(), ZIP_DEFLATED)
    return made.getvalue()
