"""Picks the reader for a file."""

import json
import re
from collections.abc import Callable
from pathlib import PurePath
from typing import IO

from pydantic import ValidationError

from rollbook.importers import limits
from rollbook.importers.draft import Draft, Options, Source
from rollbook.importers.formats import datasworn, delimited, foundry, markdown, pasted, workbook
from rollbook.problems import Refusal

STANDARD_INPUT = "-"
_SUFFIXES = {
    ".csv": "csv",
    ".tsv": "tsv",
    ".tab": "tsv",
    ".xlsx": "xlsx",
    ".xlsm": "xlsx",
    ".md": "markdown",
    ".markdown": "markdown",
    ".json": "json",
    ".jsonl": "json",
    ".db": "json",
}
_ADVICE = {
    **dict.fromkeys((".xls", ".xlsb", ".ods", ".numbers"), "Save it as .xlsx or .csv."),
    **dict.fromkeys(
        (".pdf", ".doc", ".docx", ".odt", ".rtf", ".html", ".htm"),
        "Copy the list into a .txt file, or paste it into `rollbook import -`.",
    ),
    **dict.fromkeys((".yml", ".yaml"), "Rollbook's own YAML goes straight into data/."),
}
_FENCED = re.compile(r"```\w*\n((?:(?!```).*\n)*+)```\s*")
_TABLE_RULE = re.compile(r"^(?=.*\|)(?=.*-)[ |:-]+$", re.MULTILINE)


def _read_json(text: str, source: Source, draft: Draft) -> None:
    try:
        limits.at_most(limits.JSON_OBJECTS, text.count("{"), "JSON objects", source.label)
        documents = _documents(text)
        for document in documents:
            if isinstance(document, dict) and "results" in document:
                foundry.read(document, source, draft)
            elif isinstance(document, dict) and {"datasworn_version", "oracles"} & set(document):
                datasworn.read(document, source, draft)
            else:
                raise Refusal(
                    f'{source.label}: this is neither a Foundry roll table (with "results") '
                    'nor a Datasworn package (with "oracles").'
                )
    except ValidationError as error:
        first = error.errors()[0]
        path = ".".join(map(str, first["loc"][:20]))
        raise Refusal(f"{source.label}: {path}: {first['msg']}.") from error
    except ValueError as error:
        raise Refusal(f"{source.label}: this is not valid JSON: {error}.") from error
    except RecursionError as error:
        raise Refusal(f"{source.label}: the JSON is nested too deeply.") from error


def _documents(text: str) -> list[object]:
    """One value, a list of them, or one a line as in Foundry's older compendium packs."""
    documents: list[object] = []
    decoder, space = json.JSONDecoder(), re.compile(r"\s*")
    position = len(text) - len(text.lstrip())
    while gap := space.match(text, position):
        if gap.end() == len(text):
            break
        value, position = decoder.raw_decode(text, gap.end())
        documents.extend(value if isinstance(value, list) else [value])
    return documents


_TEXT_READERS: dict[str, Callable[[str, Source, Draft], None]] = {
    "csv": delimited.read_csv,
    "tsv": delimited.read_tsv,
    "list": pasted.read,
    "markdown": markdown.read,
    "json": _read_json,
}
FORMATS = ("xlsx", *_TEXT_READERS)


def read(stream: IO[bytes], filename: str, options: Options, draft: Draft) -> None:
    """Adds what one file holds to the draft."""
    path = PurePath(filename)
    piped = filename == STANDARD_INPUT
    source = Source("standard input" if piped else filename, "" if piped else path.stem, options)
    suffix = path.suffix.lower()
    if suffix in _ADVICE and not options.format:
        raise Refusal(f"{filename}: {suffix} files cannot be imported. {_ADVICE[suffix]}")
    data = stream.read(limits.FILE_BYTES + 1)
    limits.at_most(limits.FILE_BYTES, len(data), "bytes", source.label)

    known, lost = len(draft.tables) + len(draft.entries), len(draft.losses)
    form = options.format or _SUFFIXES.get(suffix)
    if form == "xlsx":
        workbook.read(data, source, draft)
    else:
        text = _decode(data, source)
        limits.at_most(limits.LINES, text.count("\n"), "lines", source.label)
        if fenced := _FENCED.fullmatch(text):
            text = "\n" + fenced[1]
        _TEXT_READERS[form or _recognise(text)](text, source, draft)
    if len(draft.tables) + len(draft.entries) == known:
        reasons = "".join(f"\n  {loss}" for loss in draft.losses[lost:][:10])
        raise Refusal(f"{source.label}: found no table or entry to import.{reasons}")


def _decode(data: bytes, source: Source) -> str:
    encoding = source.options.encoding
    advice = "Name its encoding, as in --encoding windows-1252 or --encoding utf-16."
    try:
        text = data.decode(encoding)
    except UnicodeError as error:
        raise Refusal(f"{source.label}: this is not {encoding} text. {advice}") from error
    if "\0" in text:
        raise Refusal(f"{source.label}: this is not {encoding} text. {advice}")
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")


def _recognise(text: str) -> str:
    """The format of pasted text, which has no file name to tell it."""
    if re.match(r'\s*(?:\[\s*)?\{\s*"', text):
        return "json"
    if _TABLE_RULE.search(text):
        return "markdown"
    lines = [line.strip() for line in text.split("\n", limits.ROWS) if line.strip()]
    tabbed = [line for line in lines if "\t" in line and not re.match(r"(\d+[.):]|\W)\t", line)]
    return "tsv" if len(tabbed) > 0.75 * len(lines) else "list"
