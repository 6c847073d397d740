"""What common hosts refuse of a site, by their own documentation."""

import os
from collections.abc import Iterator, Mapping, Sequence
from math import inf
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

from rollbook.render.folder import paths_in


class Host(NamedTuple):
    name: str
    files: float = inf
    bytes_a_file: float = inf
    bytes_in_all: float = inf


# The one that takes a site as a zip.
_ITCH = Host("itch.io", 1_000, 200e6, 500e6)
_HOSTS = (
    _ITCH,
    Host("Cloudflare Pages", 20_000, 25 * 2**20),
    Host("GitHub Pages", bytes_in_all=1e9),
)


def past_limits(folder: Path) -> Iterator[str]:
    """A sentence for each host that would refuse the folder."""
    paths = (path for path in paths_in(folder) if not path.startswith(".git/"))
    return _refusals({path: os.lstat(f"{folder}/{path}").st_size for path in paths}, _HOSTS)


def zip_past_limits(file: Path) -> Iterator[str]:
    with ZipFile(file) as archive:
        return _refusals({each.filename: each.file_size for each in archive.infolist()}, [_ITCH])


def _refusals(sizes: Mapping[str, int], hosts: Sequence[Host]) -> Iterator[str]:
    total, largest = sum(sizes.values()), max(sizes, key=sizes.__getitem__, default="")
    for host in hosts:
        if len(sizes) > host.files:
            reason = f"{len(sizes):,} files, and it takes {host.files:,}"
        elif total > host.bytes_in_all:
            reason = f"{_megabytes(total)}, and it takes {_megabytes(host.bytes_in_all)}"
        elif sizes and sizes[largest] > host.bytes_a_file:
            most = _megabytes(host.bytes_a_file)
            reason = f"{_megabytes(sizes[largest])} in {largest}, and it takes {most} a file"
        else:
            continue
        advice = " A bundle named index.html is one file." * (host is _ITCH and total < 200e6)
        yield f"Too large for {host.name}: this has {reason}.{advice}"


def _megabytes(count: float) -> str:
    return f"{count / 1e6:,.1f} MB".replace(".0 ", " ")
