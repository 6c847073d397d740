"""Every table and procedure of the books gives a whole result."""

import re

from rollbook.analyse.odds.cases import cases
from rollbook.model.things import Procedure

UNRESOLVED = re.compile(r"[{}]|\[\[|\]\]|\*\*|undefined|null|NaN|Infinity|\[object|[\ue000\ue001]")


def test_every_table_with_every_choice(books):
    project, faults = books.facts.project, set()
    for table in project.tables.values():
        choices = cases(project, table)
        may_be_blank = any(row.chance for row in table.rows) or (
            table.chance and not table.otherwise
        )
        for number, case in enumerate(choices):
            request = {"target": table.key, "typed": case.typed, "brief": True}
            count = max(2, 40 // len(choices)) if table.roll else 1
            asks = [{"seeds": [f"{number}-{n}"]} for n in range(count)]
            # Rare rows are taken without rolling, so that none is left to luck.
            rows = range(len(table.rows) if not number else 0)
            for ask in asks + [{"seeds": ["1"], "rows": [row]} for row in rows]:
                [result] = books.engine.ask("roll", **request, **ask)
                if UNRESOLVED.search(result["text"]) or not (result["text"] or may_be_blank):
                    faults.add((table.key, str(case), result["text"]))
    assert len(project.tables) > 100
    assert not faults


def test_every_procedure_with_its_defaults(books):
    for procedure in books.facts.project.every(Procedure):
        for seed in range(4):
            text = books.roll(procedure.key, seed=seed, brief=True)["text"]
            assert text and not UNRESOLVED.search(text), (procedure.key, seed)
