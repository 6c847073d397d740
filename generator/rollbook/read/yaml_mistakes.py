"""Explains what YAML cannot read, in an author's terms."""

import json
import re

import yaml

from rollbook import limits
from rollbook.problems import Place, Problems, Source

# The indent, any list dashes and any key, before a line's value.
_LEAD = re.compile(r" *(?:- +)*(?:[^\s\"'\[{#!*&][^:]*: +)?")
_RISKY = re.compile(r"^[\[{*!&%@`>|]|^[\"'].*[^\"']$|: |:$")
_ODD_SPACE = re.compile(r"(?:^ *-?|:)[\xa0\u202f\u3000]")
_BARE_RANGE = re.compile(r" +(\d[\d,+–-]*)(?::[^\s:]| [^:|]*$)")
_STRAY_KEY = re.compile(r" *gm\s*:", re.I)


class YamlMistake(Exception):
    def __init__(self, code: str, message: str, at: Place) -> None:
        self.code, self.message, self.at = code, message, at


def too_deep(at: Place) -> YamlMistake:
    return YamlMistake("too-deep", f"YAML can be nested at most {limits.NESTING} deep", at)


def quoted(line: str, column: int) -> str:
    return line[:column] + json.dumps(line[column:].rstrip(), ensure_ascii=False)


def repair(
    error: yaml.YAMLError | YamlMistake, source: Source, problems: Problems
) -> Source | None:
    """Reports the error. Where quotes mend its line, gives the file with them added."""
    mistake = error if isinstance(error, YamlMistake) else _explain(error, source)
    if mistake.code in ("too-deep", "too-large"):
        problems.error(mistake.code, mistake.message, mistake.at)
        return None
    if isinstance(error, yaml.YAMLError) and (space := _odd_space(source, mistake.at.line)):
        problems.error("yaml", "this is a no-break space", space, "type a plain space instead")
        return None
    context = error.context_mark if isinstance(error, yaml.MarkedYAMLError) else None
    suspects = [mistake.at.line, *([context.line] if context else [])]
    for number in (n for n in suspects if n < len(source.lines)):
        line = source.lines[number]
        column = len(match[0]) if (match := _LEAD.match(line)) else 0
        if line[:column].strip() and _needs_quotes(line[column:].strip(), mistake):
            fixed = quoted(line, column)
            at = Place(source, number, column, len(line) - column)
            message = (
                mistake.message if isinstance(error, YamlMistake) else "YAML cannot read this value"
            )
            problems.error("needs-quotes", message, at, f"add quotes: {fixed.strip()}")
            lines = [*source.lines[:number], fixed, *source.lines[number + 1 :]]
            return Source(source.path, "\n".join(lines))
    line = "".join(source.lines[mistake.at.line : mistake.at.line + 1])
    if _STRAY_KEY.match(line):
        hint = "indent it as far as `name`"
        problems.error("stray-secret", "this line is not indented like a key", mistake.at, hint)
    elif line.startswith("```"):
        problems.error("yaml", "a Markdown fence is no YAML", mistake.at, "remove the ``` lines")
    elif "\t" in line:
        problems.error("yaml", "YAML allows no tab here", mistake.at, "indent with spaces")
    else:
        hint = "check the indentation, and put quotes around text that holds a colon or brackets"
        for near in source.lines[max(0, mistake.at.line - 1) : mistake.at.line + 1]:
            if bare := _BARE_RANGE.match(near):
                hint = f"if {bare[1]} is a row's range, put a colon and a space after it"
        problems.error("yaml", mistake.message, mistake.at, hint)
    return None


def _odd_space(source: Source, line: int) -> Place | None:
    """Web pages and word processors put these where YAML needs a space. It fails a line later."""
    for number in range(max(0, line - 1), min(line + 1, len(source.lines))):
        if found := _ODD_SPACE.search(source.lines[number]):
            return Place(source, number, found.end() - 1)
    return None


def _needs_quotes(value: str, mistake: YamlMistake) -> bool:
    # An open bracket or a block marker at the end of a line continues on the next.
    if not _RISKY.search(value) or re.search(r"[\[{,]$|^[|>][-+]?$", value):
        return False
    if mistake.code == "needs-quotes":
        return value[0] != '"'
    try:
        for _ in yaml.parse(f"key: {value[:2000]}", yaml.CBaseLoader):
            pass
    except yaml.YAMLError:
        return True
    return False


def _explain(error: yaml.YAMLError, source: Source) -> YamlMistake:
    if isinstance(error, yaml.MarkedYAMLError) and (mark := error.problem_mark):
        line = min(mark.line, len(source.lines) - 1)
        if "nesting depth" in str(error.problem):
            return too_deep(Place(source, line, mark.column))
        return YamlMistake(
            "yaml", f"YAML cannot read this: {error.problem}", Place(source, line, mark.column)
        )
    line = source.text.encode()[: getattr(error, "position", 0)].count(b"\n")
    return YamlMistake("yaml", "this line holds a control character", Place(source, line))
