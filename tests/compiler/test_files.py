"""Files as people save them, and the limits that keep a bad one harmless."""

import pytest
from support import ROOT, Game, write_project

from rollbook import limits

TABLE = "table:\n  - name: Café\n    rows:\n      - Crème\n"


def codes(game):
    return [problem.code for problem in game.compiled.problems]


def saved(root, raw):
    write_project(root, {"data/salvage/book.yml": "title: Salvage"})
    (root / "data/salvage/rules.yml").write_bytes(raw)
    return Game(root)


@pytest.mark.parametrize(
    "text",
    [
        f"\ufeff{TABLE}",
        TABLE.replace("\n", "\r\n"),
        TABLE.replace("\n", "\r"),
        TABLE.replace("\n", "  \n\n"),
        f"---\n{TABLE}...",
        TABLE.replace("table", "Table").replace("name", "NAME"),
        TABLE.replace("é", "e\u0301"),
    ],
)
def test_ways_to_save_one_file(tmp_path, text):
    assert saved(tmp_path, text.encode()).roll("cafe")["text"] == "Crème"


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_another_encoding_is_named(tmp_path, encoding):
    assert codes(saved(tmp_path, TABLE.encode(encoding))) == ["encoding"]


def test_a_name_that_an_editor_changed_is_not_passed_over(game):
    assert codes(game("", **{"data/salvage/more.yml.txt": TABLE})) == ["bad-file"]


def test_names_in_any_script_stay_apart(game):
    names = ["Меч", "Мяч", "剣", "劍", "が", "か", "كتاب", "किला", "कील", "Ξίφος"]
    book = game("table:", *(f"- {{name: {name}, rows: [{n}]}}" for n, name in enumerate(names)))
    assert [book.roll(name.upper())["total"] for name in names] == [1] * len(names)
    assert [book.roll(name)["text"] for name in names] == [str(n) for n in range(len(names))]


def test_ids_that_differ_in_case_clash(game):
    assert codes(game("weapon: [{name: A, id: Axe}, {name: B, id: aXE}]")) == ["duplicate-id"]


def test_an_id_is_never_a_path(game):
    book = game("weapon: [{name: A, id: ../../axe, formerly: [/etc/old]}]")
    [axe] = book.facts.project.members["salvage/~kind/weapon"]
    assert (axe.id, axe.formerly) == ("axe", ("etc-old",))


@pytest.mark.parametrize(
    "link",
    ["data/salvage/more.yml", "data/salvage/templates/weapon.md", "content/a.md", "content/a.png"],
)
def test_no_symbolic_link_leads_out(tmp_path, link):
    (tmp_path / "private").write_text("password: hunter2")
    root = write_project(tmp_path / "project", {"data/salvage/book.yml": "title: Salvage"})
    (root / link).parent.mkdir(exist_ok=True)
    try:
        (root / link).symlink_to(tmp_path / "private")
    except OSError:
        pytest.skip("this system makes no symbolic links")
    [problem] = Game(root).compiled.problems
    assert (problem.code, problem.place.source.path) == ("bad-file", link)


ALIASES = "a: &a0 [x, x]\n" + "".join(f"a{n}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(30))
CHAIN = "".join(f"- {{name: T{n}, rows: ['{{t{n + 1}}}']}}\n" for n in range(201))
PAST_A_LIMIT = {
    "file": ("#" * 10_000_001, "too-large"),
    "aliases": (ALIASES, "too-large"),
    "aliased text": (f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 100}]", "too-large"),
    "yaml": ("a: " + "[" * 100_000, "too-deep"),
    "text": ("weapon: [{name: A, text: '" + "{1%: " * 50 + "'}]", "too-deep"),
    "operators": ("table: [{name: A, rows: ['{" + "d6 x " * 150 + "1}']}]", "too-large"),
    "digits": ("table: [{name: A, rows: ['{1234567890123}']}]", "too-large"),
    "weights": ("table: [{name: A, rows: [a, {text: b, weight: 1000000}]}]", "too-large"),
    "range": (
        "table:\n- name: A\n  roll: d6\n  rows:\n    ? " + "1," * 999 + "1\n    : x",
        "bad-range",
    ),
    "tables": (f"table:\n{CHAIN}- {{name: T201, rows: [x]}}", "too-deep"),
    "else if": (
        "procedure: [{name: A, steps: [if no: [a: 1]" + ", else if no: [a: 1]" * 999 + "]}]",
        "too-deep",
    ),
    "growth": (
        "table: [{name: A, inputs: {n: number}, rows: ['{a(n = n * n + 2)}']}]",
        "too-large",
    ),
}


@pytest.mark.parametrize("name", PAST_A_LIMIT)
def test_limits(game, name):
    text, code = PAST_A_LIMIT[name]
    assert codes(game(text)) == [code]


def test_the_manual_gives_every_limit():
    manual = (ROOT / "docs/limits.md").read_text("utf-8").replace("10 MB", "10,000,000")
    for name in filter(str.isupper, vars(limits)):
        assert f" {getattr(limits, name):,} " in manual, name
