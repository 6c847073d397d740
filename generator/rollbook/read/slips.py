"""Explains what YAML cannot read, in an author's terms."""

import json
import re

import yaml

from rollbook.model.problems import Place, Problems, Source

# The indent, any list dashes and any key, before a line's value.
_LEAD = re.compile(r" *(?:- +)*(?:[^\s\"'\[{#!*&][^:]*: +)?")
_RISKY = re.compile(r"^[\[{*!&%@`>|]|^[\"'].*[^\"']$|: |:$")
_STRAY_KEY = re.compile(r" *gm\s*:", re.I)


class Slip(Exception):
    def __init__(self, code: str, message: str, at: Place) -> None:
        self.code, self.message, self.at = code, message, at


def quoted(line: str, column: int) -> str:
    return line[:column] + json.dumps(line[column:].rstrip(), ensure_ascii=False)


def repair(error: yaml.YAMLError | Slip, source: Source, problems: Problems) -> Source | None:
    """Reports the error. Where quotes mend its line, gives the file with them added."""
    slip = error if isinstance(error, Slip) else _explain(error, source)
    if slip.code in ("too-deep", "too-large"):
        problems.error(slip.code, slip.message, slip.at)
        return None
    context = getattr(error, "context_mark", None)
    suspects = [slip.at.line, *([context.line] if context else [])]
    for number in (n for n in suspects if n < len(source.lines)):
        line = source.lines[number]
        column = len(match[0]) if (match := _LEAD.match(line)) else 0
        if line[:column].strip() and _needs_quotes(line[column:].strip(), slip):
            fixed = quoted(line, column)
            at = Place(source, number, column, len(line) - column)
            message = slip.message if isinstance(error, Slip) else "YAML cannot read this value"
            problems.error("needs-quotes", message, at, f"add quotes: {fixed.strip()}")
            lines = [*source.lines[:number], fixed, *source.lines[number + 1 :]]
            return Source(source.path, "\n".join(lines))
    line = "".join(source.lines[slip.at.line : slip.at.line + 1])
    if _STRAY_KEY.match(line):
        hint = "indent it as far as `name`"
        problems.error("stray-secret", "this line is not indented like a key", slip.at, hint)
    elif "\t" in line:
        problems.error("yaml", "YAML allows no tab here", slip.at, "indent with spaces")
    else:
        hint = "check the indentation, and put quotes around text that holds a colon or brackets"
        problems.error("yaml", slip.message, slip.at, hint)
    return None


def _needs_quotes(value: str, slip: Slip) -> bool:
    # An open bracket or a block marker at the end of a line continues on the next.
    if not _RISKY.search(value) or re.search(r"[\[{,]$|^[|>][-+]?$", value):
        return False
    if slip.code == "needs-quotes":
        return value[0] != '"'
    try:
        for _ in yaml.parse(f"key: {value[:2000]}", yaml.CBaseLoader):
            pass
    except yaml.YAMLError:
        return True
    return False


def _explain(error: yaml.YAMLError, source: Source) -> Slip:
    if isinstance(error, yaml.MarkedYAMLError) and (mark := error.problem_mark):
        line = min(mark.line, len(source.lines) - 1)
        return Slip(
            "yaml", f"YAML cannot read this: {error.problem}", Place(source, line, mark.column)
        )
    line = source.text.encode()[: getattr(error, "position", 0)].count(b"\n")
    return Slip("yaml", "this line holds a control character", Place(source, line))
