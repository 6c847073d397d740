"""Numbers and yes/no as a book's language writes them, and as the site's shows them."""

import json
from fractions import Fraction
from itertools import count

import pytest
from openpyxl import Workbook
from support import CONFIG, Game, rollbook, write_project

from rollbook.export.job import Job
from rollbook.lang.names import plural
from rollbook.lang.notation import Notation
from rollbook.lang.quantity import parse_quantity

BOOK = "title: Markt\nkinds: {ware: {fields: {preis: number, selten: yes/no}}}\n"
WARES = """
ware:
  - {name: Burg, preis: 1.000, selten: ja}
  - {name: Seil, preis: 30, selten: Nein}
  - name: Nagel
    preis: 0,5
table:
  - name: Beute
    roll: d4
    rows: {1: 1.000, 2: "2,5", 3: 1.200 Gold und ein Hut, 4: "{1.000 * 0,5}"}
  - {name: Rang, inputs: {punkte: number}, lookup: punkte, rows: {0-999: Knecht, 1.000-2.000: Herr}}
"""


@pytest.fixture
def market(tmp_path):
    numbers = count()

    def made(site="de", book="de", data=WARES):
        files = {
            "mkdocs.yml": CONFIG.replace("font: false", f"font: false, language: {site}"),
            "data/markt/book.yml": BOOK + f"language: {book}\n",
            "data/markt/waren.yml": data,
        }
        return write_project(tmp_path / str(next(numbers)), files)

    return made


def page(game, path):
    site = Job(game.compiled, "gm").site
    return site.html(site.pages[f"markt/{path}.md"]).html


@pytest.mark.parametrize(
    ("language", "typed", "number"),
    [
        ("de", "1.000", "1000"),
        ("de", "1,000", "1"),
        ("de", "-0,5 kg", "-1/2"),
        ("de", "1.234.567,25", "1234567.25"),
        ("de", "0.125", "1/8"),
        ("de", "1.5", "3/2"),
        ("de-CH", "1’000.5", "1000.5"),
        ("fr", "12 500,5 po", "12500.5"),
        ("ru", "1\u00a0000", "1000"),
        ("es-MX", "1,000", "1000"),
        ("", "1.000", "1"),
        ("", "1,000", "1000"),
    ],
)
def test_a_number_is_read_as_the_books_language_writes_it(language, typed, number):
    assert parse_quantity(typed, Notation.of("en", language)).value.value == Fraction(number)


def test_a_german_book_counts_in_german(market):
    game = Game(market())
    assert not game.compiled.problems
    assert game.roll("every ware sorted by preis")["text"] == "Nagel, Seil, Burg"
    assert game.roll("every ware where preis < 2")["text"] == "Nagel"
    assert game.roll("every ware where selten")["text"] == "Burg"
    assert [game.roll("beute * 2", dice=[face])["total"] for face in (1, 2, 3, 4)] == [
        *(2000, 5, 2400, 1000)
    ]
    assert game.roll("rang", punkte=1500)["text"] == "Herr"
    assert game.roll("rang(beute)", dice=[1])["text"] == "Herr"


@pytest.mark.parametrize(
    ("formula", "total"),
    [("1W1 × 1.000", 1000), ("max(1,5)", 5), ("max(1, 2,5)", 2.5), ("d[2,2] * 0,25", 0.5)],
)
def test_a_formula_takes_the_books_numbers(market, formula, total):
    game = Game(market(data=f'table: [{{name: Eins, rows: ["{{{formula}}}"]}}]'))
    assert game.roll("eins * 1")["total"] == total


@pytest.mark.parametrize(
    ("site", "shown"),
    [
        ("de", ("1.000", "0,5", "Ja", "Waren")),
        ("fr", ("1\u202f000", "0,5", "Oui")),
        ("en", ("1,000", "0.5", "Yes")),
    ],
)
def test_pages_show_them_as_the_sites_language_does(market, site, shown):
    html = page(Game(market(site)), "ware/index")
    assert all(f">{each}<" in html for each in shown)


def test_dice_and_odds_are_shown_as_the_sites_language_does(market):
    html = page(
        Game(market(data="table: [{name: Los, roll: d8, rows: {1: A, 2-8: B}}]")), "table/los"
    )
    assert "W8 würfeln" in html and ">W8<" in html and "12,5\u00a0%" in html


@pytest.mark.parametrize(
    ("site", "book", "typed", "message"),
    [
        ("de", "", "1.000", "1.000 is read as 1, not as 1000"),
        ("fr", "", "1,250", "1,250 is read as 1250, not as 1.25"),
        ("en", "", "2.500", "2.500 is read as 2.5, not as 2500"),
        ("en", "", "1.125", None),
        ("en", "", "1,000", None),
        ("de", "", "0.125", None),
        ("de", "en", "1.000", None),
    ],
)
def test_check_names_a_number_that_can_be_read_two_ways(market, site, book, typed, message):
    problems = Game(market(site, book, f"ware:\n- name: Burg\n  preis: {typed}")).compiled.problems
    assert [(p.message, p.place.line) for p in problems] == [(message, 2)] * bool(message)


@pytest.mark.parametrize(
    ("book", "data", "said"),
    [
        ("", "ware: [{name: A, selten: ja}]", "add `language: de` to book.yml"),
        ("Deutsch", "ware: []", '"Deutsch" is no language'),
        ("de", "table: [{name: A, rows: [1,5 kg, 2 kg]}]", "YAML splits 1,5 kg"),
    ],
)
def test_a_mistake_names_its_cause(market, book, data, said):
    assert said in str(Game(market("de", book, data)).compiled.problems[0])


@pytest.mark.parametrize(
    ("language", "one", "many"),
    [
        ("fr", "Objet magique", "Objets magiques"),
        ("fr", "Animal de bât", "Animaux de bât"),
        ("es", "Poción", "Pociones"),
        ("pt-BR", "Item mágico", "Itens mágicos"),
        ("de", "Zauber", "Zauber"),
        ("ru", "Оружие", "Оружие"),
    ],
)
def test_a_kind_gets_no_english_plural(language, one, many):
    assert plural(one, language) == many


def test_what_a_printed_table_leaves_unnamed_is_in_the_sites_language(market):
    table = "| 2W6 | Haltung |\n|---|---|\n| 1-5 | Kalt |\n| 6-12 | Lau |\n| 13+ | Warm |"
    root = market(data="ware: []")
    (root / "content/markt").mkdir()
    (root / "content/markt/laune.md").write_text(table, "utf-8")
    game = Game(root)
    html = page(game, f"table/{game.facts.project.rollables[0].id}")
    assert "2W6 + Modifikator würfeln" in html and '"label":"Modifikator"' in html


def test_an_imported_kind_keeps_its_accents(market):
    root = market("fr", "fr", "ware: []")
    (root / "a.csv").write_text("Name,Note\nAbri,Utile\n", "utf-8")
    assert rollbook(root, "import", "a.csv", "--book=markt", "--kind=règle").returncode == 0
    assert "Règles" in page(Game(root), "regle/index")


def test_imports_keep_the_value_of_each_number(market):
    root = market("en")
    (root / "a.csv").write_text("Name;Preis;Selten\nTurm;2.000;ja\nEi;0,25;nein\n", "utf-8")
    (root / "b.json").write_text(json.dumps([{"name": "Salz", "preis": 1.125}]), "utf-8")
    book = Workbook()
    for row in (["Name", "Preis"], ["Mehl", 2.375], ["Hof", "3.000"]):
        book.active.append(row)
    book.save(root / "c.xlsx")
    done = rollbook(root, "import", "a.csv", "b.json", "c.xlsx", "--book=markt", "--kind=ware")
    assert done.returncode == 0, done.stderr
    game = Game(root)
    prices = [game.roll(f"{name}.preis")["total"] for name in ("turm", "ei", "salz", "mehl", "hof")]
    assert prices == [2000, 0.25, 1.125, 2.375, 3000]
    assert rollbook(root, "export", "csv", "-o", "out").returncode == 0
    assert "Turm,turm,2.000," in next((root / "out").rglob("war*.csv")).read_text("utf-8-sig")
