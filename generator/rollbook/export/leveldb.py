"""Writes a new LevelDB database, which is what a Foundry compendium is.

It holds one log and no sorted tables, so it needs no native library: LevelDB reads the log when
it first opens the folder. The layout is in `doc/log_format.md` of LevelDB's source.
"""

import struct
from collections.abc import Iterator, Mapping
from functools import cache, reduce

_BLOCK, _HEADER = 32_768, 7
_FULL, _FIRST, _MIDDLE, _LAST = 1, 2, 3, 4
_PUT = b"\x01"
# Tags with their values: the comparator, log number 2, next file number 3, last sequence 0.
_COMPARATOR = b"leveldb.BytewiseComparator"
_MANIFEST = bytes([1, len(_COMPARATOR)]) + _COMPARATOR + bytes([2, 2, 3, 3, 4, 0])


def database(values: Mapping[str, str]) -> dict[str, bytes]:
    """By file name."""
    puts = (_PUT + _sized(key.encode()) + _sized(value.encode()) for key, value in values.items())
    batch = struct.pack("<QI", 1, len(values)) + b"".join(puts)
    return {
        "CURRENT": b"MANIFEST-000001\n",
        "MANIFEST-000001": b"".join(_blocks(_MANIFEST)),
        "000002.log": b"".join(_blocks(batch)),
    }


def _sized(data: bytes) -> bytes:
    size, varint = len(data), bytearray()
    while size > 0x7F:
        varint.append(size & 0x7F | 0x80)
        size >>= 7
    return bytes([*varint, size]) + data


def _blocks(record: bytes) -> Iterator[bytes]:
    room = _BLOCK - _HEADER
    for start in range(0, len(record), room):
        last = start + room >= len(record)
        sort = (_LAST if last else _MIDDLE) if start else (_FULL if last else _FIRST)
        body = bytes([sort]) + record[start : start + room]
        yield struct.pack("<IH", _checksum(body), len(body) - 1) + body


def _checksum(data: bytes) -> int:
    """CRC-32C, masked as LevelDB does."""
    table, crc = _crc_table(), 0xFFFFFFFF
    for byte in data:
        crc = table[(crc ^ byte) & 0xFF] ^ (crc >> 8)
    crc ^= 0xFFFFFFFF
    return ((crc >> 15 | crc << 17) + 0xA282EAD8) & 0xFFFFFFFF


@cache
def _crc_table() -> list[int]:
    return [reduce(lambda c, _: c >> 1 ^ 0x82F63B78 * (c & 1), range(8), n) for n in range(256)]
