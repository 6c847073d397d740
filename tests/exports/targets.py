"""Reads each export the way that its tool does, into the chance of each text."""

import csv
import json
import re
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from math import prod

from click.testing import CliRunner

from rollbook.commands import main


def run(*arguments):
    """In this process and its current folder, which is quicker than `support.rollbook`."""
    done = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    assert done.exit_code == 0, done.stderr
    return done


@cache
def enumerated(formula):
    """The chance of each total, by trying every face of every die."""
    terms = re.findall(r"(\d*)d(\d+|F)(?:k([hl])(\d+))?", formula)
    shape = compile(re.sub(r"\d*d(\d+|F)(k[hl]\d+)?", "next(t)", formula), "dice", "eval")
    pools = []
    for count, sides, end, kept in terms:
        faces = (-1, 0, 1) if sides == "F" else range(1, int(sides) + 1)
        throws = (sorted(f, reverse=end == "h") for f in product(faces, repeat=int(count or 1)))
        pools.append([sum(throw[: int(kept) if kept else None]) for throw in throws])
    ways = Counter(eval(shape, {"t": iter(totals)}) for totals in product(*pools))
    return {total: Fraction(n, prod(map(len, pools))) for total, n in ways.items()}


def by_ranges(formula, rows):
    odds = Counter()
    for low, high, text in rows:
        odds[text] += sum(p for total, p in enumerated(formula).items() if low <= total <= high)
    return odds


def _range(text):
    low, high = re.fullmatch(r"'?(-?\d+)(?:[-–](-?\d+))?", text).groups()
    return int(low), int(high or low)


def foundry(folder):
    for file in sorted(folder.glob("tables/*/*.json")):
        table, rows = json.loads(file.read_text("utf-8")), {}
        for result in table["results"]:
            rows.setdefault(tuple(result["range"]), result["description"] or result["name"])
        yield by_ranges(table["formula"], [(*span, text) for span, text in rows.items()])


def roll20_items(folder):
    lines = (line for f in folder.glob("*.js") for line in f.read_text("utf-8").splitlines())
    tables = (json.loads(line.rstrip(",")) for line in lines if line.lstrip().startswith('{"name"'))
    return {table["name"]: list(map(tuple, table["items"])) for table in tables}


def roll20(folder):
    for items in roll20_items(folder).values():
        odds, ways = Counter(), sum(weight for _, weight in items)
        for text, weight in items:
            odds[text] += Fraction(weight, ways)
        yield odds


def obsidian(folder):
    for note in folder.glob("*.dice.md"):
        blocks = r"\| dice: (.+?) \|.*\n.*\n((?:\|.*\n)+)\n\^[a-z0-9-]+\n"
        for formula, body in re.findall(blocks, note.read_text("utf-8")):
            rows = [re.split(r"(?<!\\)\|", line)[1:-1] for line in body.splitlines()]
            assert all(re.fullmatch(r" \d+(-\d+)? ", span) for span, _ in rows)
            yield by_ranges(formula, [(*_range(span.strip()), text.strip()) for span, text in rows])


def datasworn(folder):
    package = json.loads(next(folder.glob("*.json")).read_text("utf-8"))
    for oracle in (o for book in package["oracles"].values() for o in book["contents"].values()):
        yield by_ranges(oracle["dice"], [(r["min"], r["max"], r["text"]) for r in oracle["rows"]])


def sheet(file):
    with file.open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.reader(stream))


def sheets(folder):
    for (formula, *_), *rows in map(sheet, folder.glob("*/table/*.csv")):
        dice = "1d6*10+1d6" if formula == "d66" else formula
        yield by_ranges(dice, [(*_range(span), "; ".join(cells)) for span, *cells in rows])


READERS = {
    "foundry": foundry,
    "roll20": roll20,
    "obsidian": obsidian,
    "datasworn": datasworn,
    "csv": sheets,
}
