"""Finds where an AVIF or HEIC file keeps its Exif and XMP, with no need to decode it."""

from collections.abc import Iterator
from io import BytesIO

# An animation lists its notes again in each track.
_WAYS = ((b"meta",), (b"moov", b"trak", b"meta"))
_NOTES = (b"Exif", b"mime")


def notes_in(content: bytes) -> Iterator[tuple[bool, slice]]:
    """Each stretch, and whether Exif starts there."""
    for way in _WAYS:
        for meta in _boxes(content, slice(0, len(content)), *way):
            parts = slice(meta.start + 4, meta.stop)
            sorts = dict(_sorts(content, parts))
            own = next(_boxes(content, parts, b"idat"), slice(0, 0)).start
            for places in _boxes(content, parts, b"iloc"):
                for id, number, stretch in _places(content[places], own):
                    if sorts.get(id) in _NOTES:
                        yield sorts[id] == b"Exif" and not number, stretch


def _boxes(content: bytes, within: slice, name: bytes, *inner: bytes) -> Iterator[slice]:
    """The bodies of those that this way of names leads to."""
    at = within.start
    while at + 8 <= within.stop:
        size, body = int.from_bytes(content[at : at + 4]), at + 8
        if size == 1:
            size, body = int.from_bytes(content[body : body + 8]), body + 8
        end = min(max(at + size, body), within.stop) if size else within.stop
        if content[at + 4 : at + 8] == name:
            found = slice(body, end)
            yield from _boxes(content, found, *inner) if inner else [found]
        at = end


def _sorts(content: bytes, parts: slice) -> Iterator[tuple[int, bytes]]:
    for listed in _boxes(content, parts, b"iinf"):
        start = listed.start + (8 if any(content[listed][:1]) else 6)
        for item in (content[box] for box in _boxes(content, slice(start, listed.stop), b"infe")):
            end = 8 if item.startswith(b"\3") else 6
            yield int.from_bytes(item[4:end]), item[end + 2 : end + 6]


def _places(table: bytes, own: int) -> Iterator[tuple[int, int, slice]]:
    """Each item's id with its numbered stretches. `own` is where the `meta` box holds data."""
    stream = BytesIO(table)

    def read(size: int) -> int:
        return int.from_bytes(stream.read(size))

    version, _ = read(1), read(3)
    offset_size, length_size = divmod(read(1), 16)
    base_size, index_size = divmod(read(1), 16)
    id_size = 4 if version > 1 else 2
    # A damaged count can be of billions.
    for _ in range(min(read(id_size), len(table))):
        id, method, _, base = read(id_size), read(2 if version else 0), read(2), read(base_size)
        for number in range(min(read(2), len(table) - stream.tell() if length_size else 0)):
            read(index_size if version else 0)
            start = base + read(offset_size) + (own if method == 1 else 0)
            stretch = slice(start, start + read(length_size))
            # Any further method counts from within another item.
            if method < 2:
                yield id, number, stretch
