"""What earlier imports wrote, and from which file. It tells an author's work from a source's."""

import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from msgspec import Struct, convert
from msgspec.structs import asdict

from rollbook.lang.names import slug
from rollbook.problems import Refusal

RECORD = ".imported.json"
_FORMAT = 2


class Written(Struct, frozen=True):
    kind: str
    id: str
    # The id that it would have had, were nothing else called the same.
    wanted: str
    # Its YAML. Of a chapter, only its name and a digest.
    data: dict[str, Any]
    origin: str = ""
    # What its source calls it, and what it refers to that the book did not have.
    keys: tuple[str, ...] = ()
    lacks: tuple[str, ...] = ()
    # Format 1 kept no origin, only the stem of the YAML file, which is often the source's.
    topic: str = ""


def read(path: Path, label: str) -> list[Written]:
    try:
        record = json.loads(path.read_text(encoding="utf-8-sig")) if path.exists() else {}
        if not isinstance(record.get("format"), int):
            return [
                _from_format_1(topic, key, dict(data))
                for topic, items in record.items()
                for key, data in items.items()
            ]
        if record["format"] > _FORMAT:
            raise Refusal(f"{label} is from a newer Rollbook. Upgrade Rollbook.")
        return convert(record["written"], list[Written])
    except (ValueError, AttributeError, TypeError, KeyError) as error:
        raise Refusal(f"{label} is damaged. Restore it or delete it.") from error


def _from_format_1(topic: str, key: str, data: dict[str, Any]) -> Written:
    kind, _, own = key.partition("/")
    name = slug(str(data.get("name", "")))
    wanted = name if re.fullmatch(rf"{re.escape(name)}-\d+", own) else own
    return Written(kind, own, wanted, data, topic=topic)


def dump(written: Iterable[Written]) -> str:
    """One line for each thing, so that version control shows which of them changed."""
    lines = (
        json.dumps({key: value for key, value in asdict(one).items() if value}, ensure_ascii=False)
        for one in written
    )
    return f'{{"format": {_FORMAT}, "written": [\n' + ",\n".join(lines) + "\n]}\n"
