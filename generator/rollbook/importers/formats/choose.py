"""Picks the reader for a file."""

import re
from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import PurePath

from rollbook.importers import limits, secrecy
from rollbook.importers.draft import Draft, Options, Source
from rollbook.importers.formats import delimited, markdown, parsing, pasted
from rollbook.importers.formats.parsing import Document
from rollbook.problems import Refusal

_SUFFIXES = {
    ".csv": "csv",
    **dict.fromkeys((".tsv", ".tab"), "tsv"),
    **dict.fromkeys((".xlsx", ".xlsm"), "xlsx"),
    **dict.fromkeys((".docx", ".docm"), "docx"),
    **dict.fromkeys((".md", ".markdown"), "markdown"),
    **dict.fromkeys((".json", ".jsonl", ".db"), "json"),
    **dict.fromkeys((".yml", ".yaml"), "yaml"),
}
# The face of a die is a range, and no bullet.
_LIST_MARK = re.compile(r"(\d+[.):]|[^\w⚀-⚅])\t")
_ADVICE = {
    **dict.fromkeys((".xls", ".xlsb", ".ods", ".numbers"), "Save it as .xlsx or .csv."),
    **dict.fromkeys((".doc", ".odt", ".rtf", ".pages"), "Save it as .docx."),
    **dict.fromkeys(
        (".pdf", ".html", ".htm"),
        "Copy the list into a .txt file, or paste it into `rollbook import -`.",
    ),
    ".zip": "Unpack it, and import the folder.",
}
_FENCED = re.compile(r"```\w*\n((?:(?!```).*\n)*+)```\s*")
_TABLE_RULE = re.compile(r"^(?=.*\|)(?=.*-)[ |:>-]+$", re.MULTILINE)
_LIST_ITEM = re.compile(r"^[ >]*(?:[-*+]|\d+[.)]) ", re.MULTILINE)

# Their libraries are slow to load, so each module is loaded only for a file of its own.
_ARCHIVES = {"xlsx": "workbook", "docx": "word.chapters"}
_TEXTS: dict[str, Callable[[str, Source, Draft], None]] = {
    "csv": delimited.read_csv,
    "tsv": delimited.read_tsv,
    "list": partial(secrecy.read_page, read=pasted.read),
    "markdown": partial(secrecy.read_page, read=markdown.read),
}
_DOCUMENTS = {"json": parsing.from_json, "yaml": parsing.from_yaml}
FORMATS = (*_ARCHIVES, *_TEXTS, *_DOCUMENTS)


def is_wanted(path: PurePath, options: Options) -> bool:
    """Whether a file in a folder is read. There, `--format` chooses among the files."""
    form = "list" if path.suffix.lower() == ".txt" else _SUFFIXES.get(path.suffix.lower())
    return form is not None and options.format in ("", form)


def most_bytes(source: Source) -> int:
    """A Word file is mostly pictures."""
    return limits.UNPACKED_BYTES if _format(source) == "docx" else limits.FILE_BYTES


def read(data: bytes, source: Source, draft: Draft) -> list[Document]:
    """Adds what one file holds to the draft, or gives its documents, which are read together."""
    form, part = _format(source), draft.part()
    suffix = PurePath(source.label).suffix.lower()
    if suffix in _ADVICE and not form:
        raise Refusal(f"{source.label}: {suffix} files cannot be imported. {_ADVICE[suffix]}")
    earlier_losses, faults = len(draft.losses), len(draft.faults)
    if form in _ARCHIVES:
        import_module(f"{__package__}.{_ARCHIVES[form]}").read(data, source, part)
    else:
        text = _decode(data, source)
        limits.at_most(limits.LINES, text.count("\n"), "lines", source.label)
        if fenced := _FENCED.fullmatch(text):
            text = "\n" + fenced[1]
        form = form or _recognise(text)
        if form in _DOCUMENTS and (documents := _DOCUMENTS[form](text, source)):
            return documents
        is_prose = form == "markdown" and not (_TABLE_RULE.search(text) or _LIST_ITEM.search(text))
        if form in _TEXTS and not (is_prose and source.in_folder):
            _TEXTS[form](text, source, part)
    secrecy.adopt(part, source, draft)
    if not part.things and len(draft.faults) == faults:
        draft.found_nothing(source, earlier_losses)
    return []


def _format(source: Source) -> str:
    return source.options.format or _SUFFIXES.get(PurePath(source.label).suffix.lower(), "")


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
    tabbed = [line for line in lines if "\t" in line and not _LIST_MARK.match(line)]
    return "tsv" if len(tabbed) > 0.75 * len(lines) else "list"
