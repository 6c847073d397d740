"""Mistakes that show only once names are resolved. Each module is one check."""

from rollbook.analyse.checks import (
    columns,
    draws,
    headings,
    loops,
    markers,
    ranges,
    secret_fields,
    secrets,
    sheets,
    story,
    traps,
    wording,
)
from rollbook.analyse.facts import Facts
from rollbook.problems import Problems

CHECKS = (
    ranges.check,
    columns.check,
    draws.check,
    loops.check,
    sheets.check,
    secrets.check,
    secret_fields.check,
    markers.check,
    headings.check,
    story.check,
    traps.check,
    wording.check,
)


def run_checks(facts: Facts, problems: Problems) -> None:
    for check in CHECKS:
        check(facts, problems)
