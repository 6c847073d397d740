"""Every row keeps its odds: in the target tool, and after importing the export again."""

import json
from collections import Counter
from contextlib import chdir
from fractions import Fraction
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import write_project

from exports.targets import READERS, by_ranges, enumerated, run

# As an author writes them, and as plain arithmetic.
DICE = {
    **{same: same for same in ("d6", "d100", "2d6", "3d4+2", "d6+d8", "4dF", "4d6kh3", "2d10kl1")},
    **{same: same for same in ("d6-d6", "d4*10", "d8-1", "d6-3")},
    "d66": "d6*10+d6",
    "d(66)": "d66",
    "2d[0,0,1,2]": "(0,0,1,2)[d4-1]+(0,0,1,2)[d4-1]",
    "3d6cs>=5": "(d6>=5)+(d6>=5)+(d6>=5)",
}
WORDS = ("Ash", "Bone", "Cinder", "Dust", "Ember", "Flint")
IMPORTS = {
    "foundry": "tables/*/*.json",
    "obsidian": "*.dice.md",
    "datasworn": "*.json",
    "csv": "*/table/*.csv",
}


@st.composite
def tables(draw):
    """A table's YAML, and the chance of each of its words."""
    if draw(st.integers(0, 4)) == 0:
        weights = dict(zip(WORDS, draw(st.lists(st.integers(1, 40), min_size=2)), strict=False))
        rows = [{"text": word, "weight": weight} for word, weight in weights.items()]
        return {"rows": rows}, {w: Fraction(n, sum(weights.values())) for w, n in weights.items()}
    roll = draw(st.sampled_from(sorted(DICE)))
    totals = sorted(enumerated(DICE[roll]))
    cuts = sorted(draw(st.sets(st.integers(1, len(totals) - 1), min_size=1, max_size=5)))
    ends = zip([0, *cuts], [*cuts, len(totals)], WORDS, strict=False)
    rows = [(totals[start], totals[end - 1], word) for start, end, word in ends]
    labels = [f"{low} to {high}" for low, high, _ in rows]
    if draw(st.booleans()):
        labels[0], labels[-1] = f"{rows[0][1]} or less", f"{rows[-1][0]}+"
    table = {"roll": roll, "rows": dict(zip(labels, WORDS, strict=False))}
    return table, by_ranges(DICE[roll], rows)


@pytest.mark.parametrize("form", READERS)
@settings(max_examples=30)
@given(tables())
def test_export_and_import_keep_the_odds(form, drawn):
    table, odds = drawn
    data = json.dumps({"table": [{"name": "Finds", **table}]})
    with TemporaryDirectory() as work:
        files = {"data/game/book.yml": "title: Game", "data/game/finds.yml": data}
        out = Path(work, "out")
        with chdir(write_project(Path(work, "first"), files)):
            run("export", form, "-o", out)
        assert list(READERS[form](out)) == [odds]
        if form in IMPORTS:
            with chdir(write_project(Path(work, "second"), {})):
                run("import", *out.glob(IMPORTS[form]), "--book", "again")
                rows = json.loads(run("odds", "finds", "--json").stdout)["rows"]
            assert {row["text"]: Fraction(row["chance"]) for row in rows} == odds


@pytest.mark.parametrize("form", IMPORTS)
def test_sub_tables_come_back_with_their_odds(form, project, tmp_path):
    project("""
        table:
          - name: Chest
            roll: 2d6
            rows: {2-6: Dust, 7-12: "{pouch}"}
          - name: Pouch
            rows: [Lint, Ruby, Lint again]
    """)
    run("export", form, "-o", tmp_path / "out")
    with chdir(write_project(tmp_path / "second", {})):
        run("import", *(tmp_path / "out").glob(IMPORTS[form]), "--book", "again")
        assert run("roll", "chest", "--dice", "3,4,2").stdout.strip().endswith("Ruby")


@pytest.mark.parametrize("form", IMPORTS)
def test_secrets_come_back_as_secrets(form, project, tmp_path):
    data = r"""
        table:
          - name: Chest
            text: "Old. {gm: hushtext}"
            rows: ['Dust {gm: a \} hushrow}', Air]
          - {name: Plots, gm: true, rows: [hushplot, Rain]}
        gun: [{name: Rifle, past: "Used {gm: hushpast}", make: {year: 3, flaw: hushflaw}}]
    """
    make = "{fields: {year: number, flaw: {type: text, gm: true}}}"
    project(data, "title: Game\nkinds: {gun: {fields: {past: text, make: " + make + "}}}")
    run("export", form, "--edition", "gm", "-o", out := tmp_path / "out")
    with chdir(write_project(tmp_path / "second", {})):
        run("import", *out.glob(IMPORTS[form]), *out.glob("*/gun.csv"), "--book", "again")
        whole, public = (run("export", "json", "--edition", e).stdout for e in ("gm", "player"))
    assert "hushplot" in whole and "hushrow" in whole and ("hushflaw" in whole) == (form == "csv")
    assert "Dust" in public and "hush" not in public


@pytest.mark.parametrize("form", READERS)
def test_each_choice_of_input_is_a_table(form, project, tmp_path):
    project("""
        table:
          - name: Trade
            inputs: {caste: [Soldier, Farmer]}
            roll: 2d4
            ranges-by: caste
            rows:
              2-3 | -: Guard
              4-7 | 2-4: Herder
              8 | 5-8: Guard
    """)
    run("export", form, "-o", tmp_path / "out")
    assert sorted(READERS[form](tmp_path / "out"), key=lambda odds: odds["Guard"]) == [
        {"Guard": Fraction(4, 16), "Herder": Fraction(12, 16)},
        {"Guard": Fraction(10, 16), "Herder": Fraction(6, 16)},
    ]


@pytest.mark.parametrize("form", READERS)
def test_the_books_tables_cover_every_total_once(form, exported):
    totals = Counter(sum(odds.values()) for odds in READERS[form](exported(form)))
    assert list(totals) == [1]
    assert totals[1] > 100


def test_odds_too_fine_for_one_die_are_rounded_and_listed(project, tmp_path):
    project("table: [{name: Boom, roll: 2d6!, rows: {2-4: Low, 5-60: High, 61+: Huge}}]")
    assert "rounded or estimated: game/boom" in run("export", "roll20", "-o", "out").stderr
    [odds] = READERS["roll20"](Path("out"))
    assert odds["Huge"] > 0
    assert abs(odds["Low"] - Fraction(6, 36)) < 1e-6
