"""Small books whose odds are dear to work out, for tests and the benchmark."""

import json
from random import Random

from support import write_project


def write(root, things):
    """`things` goes into one book, which has the kind `item`."""
    lines = [
        line
        for kind, each in things.items()
        for line in (f"{kind}:", *(f"  - {json.dumps(thing)}" for thing in each))
    ]
    book = "title: Cliff\nkinds: {item: {fields: {price: number}}}"
    return write_project(
        root, {"data/cliff/book.yml": book, "data/cliff/all.yml": "\n".join(lines)}
    )


def items(count):
    return [{"name": f"I{n}"} for n in range(count)]


def hoards(copies, relics=20):
    """Tables of 50 choices that draw twice from a deck."""
    inputs = {
        "level": [f"L{n}" for n in range(10)],
        "land": ["Bog", "Dune", "Hill", "Ruin", "Wood"],
    }
    rows = [
        "{relics} and {relics}",
        "Dust {level = l1: {relics}} {land = bog: {relics}}",
        "Nothing",
    ]
    tables = [{"name": f"T{n}", "inputs": inputs, "rows": rows} for n in range(copies)]
    deck = {"name": "Relics", "deck": True, "rows": "every item"}
    return {"item": items(relics), "table": [deck, *tables]}


def circle_rows(count, calls=1):
    """For each table, three rows that roll `calls` tables and seven that link an item."""
    random = Random(count)
    return [
        (
            [[random.randrange(count) for _ in range(calls)] for _ in range(3)],
            [random.randrange(count) for _ in range(7)],
        )
        for _ in range(count)
    ]


def circles(count, calls=1, deck=False):
    tables = [
        {
            "name": f"T{number}",
            "deck": deck and not number,
            "rows": [" ".join(f"{{t{n}}}" for n in row) for row in rolled]
            + [f"[[i{n}]]" for n in linked],
        }
        for number, (rolled, linked) in enumerate(circle_rows(count, calls))
    ]
    return {"item": items(count), "table": tables}


def long_procedure(count):
    steps = [{"s0": "d6"}, *({f"s{n}": f"max(s{n - 1} - 1, d6)"} for n in range(1, count))]
    steps.append({"won": f"s{count - 1} > 3"})
    return {"procedure": [{"name": "T0", "steps": steps, "success": "won"}]}
