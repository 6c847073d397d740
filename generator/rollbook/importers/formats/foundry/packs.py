"""A Foundry compendium since version 11: a folder that holds a LevelDB database of JSON."""

import re
from pathlib import Path

from rollbook.importers import limits
from rollbook.importers.draft import Source
from rollbook.importers.formats import parsing
from rollbook.importers.formats.parsing import Document
from rollbook.problems import Refusal

_PART = re.compile(r"CURRENT|LOCK|LOG(\.old)?|MANIFEST-\d+|\d+\.(ldb|sst|log)")
_TABLE_FILE_END = (0xDB4775248B80FB57).to_bytes(8, "little")


def is_pack(folder: Path) -> bool:
    return (folder / "CURRENT").is_file() and any(folder.glob("MANIFEST-*"))


def is_part(path: Path) -> bool:
    return bool(_PART.fullmatch(path.name))


def read(source: Source) -> list[Document]:
    """Only reads: opening it as a database would rewrite its files."""
    from rleveldb import KeyState, RawLevelDb

    parts = list(filter(is_part, Path(source.label).iterdir()))
    size = sum(part.stat().st_size for part in parts)
    limits.at_most(limits.UNPACKED_BYTES, size, "bytes", source.label)
    for part in parts:
        # The reader would pass over such a file in silence.
        if part.suffix in (".ldb", ".sst") and not part.read_bytes().endswith(_TABLE_FILE_END):
            raise Refusal(f"{part}: this file of the pack is damaged or cut short.")
    try:
        with RawLevelDb(source.label) as database:
            records = sorted(database.iterate_records_raw(), key=lambda record: record.seq)
        # Every version of a key is there, and its deletion too.
        latest = {record.user_key.decode(): record for record in records}
        live = {k: r.value.decode() for k, r in sorted(latest.items()) if r.state == KeyState.Live}
    except (ValueError, RuntimeError) as error:
        raise Refusal(f"{source.label}: this pack cannot be read ({error}).") from error
    limits.at_most(limits.UNPACKED_BYTES, sum(map(len, live.values())), "bytes", source.label)
    return [
        Document({**document.value, "_key": key}, source)
        for key, text in live.items()
        for document in parsing.from_json(text, source)
        if isinstance(document.value, dict)
    ]
