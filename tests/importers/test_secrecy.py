"""What a source keeps from players stays secret, or the import is refused."""

import json

import pytest
from click.testing import CliRunner
from planting import unpacked

from importers.project import Project
from importers.word_files import document, heading, paragraph
from rollbook.commands import main

TABLE = "|d2|R|\n|-|-|\n|1|SECRET|\n|2|b|\n"
OPEN = "## Sky\n\n|d2|R|\n|-|-|\n|1|OPEN|\n|2|c|\n"
FOLK = "|Name|Price|\n|-|-|\n|SECRET|2|\n"
LONG = "The mayor keeps a SECRET under his floor, and tells nobody of it."


def indented(text, lead):
    return "".join(lead + line for line in text.splitlines(keepends=True))


def assert_kept(project):
    assert "SECRET" in project.published("gm")
    assert "SECRET" not in project.published()


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("plots.md", f"---\ngm: true\n---\n{TABLE}"),
        ("plots.md", f"\n---\ngm: true # secret\n---\n{TABLE}"),
        ("plots.md", f"---\npublish: false\n---\n{TABLE}"),
        ("plots.md", f"---\ndraft: true\n---\n{TABLE}"),
        ("plots.txt", "---\ngm: true\n---\n1. SECRET\n2. b\n"),
        ("twists.md", f"::: gm\n{TABLE}:::\n"),
        ("twists.md", f"!!! gm\n{indented(TABLE, '    ')}"),
        ("twists.md", f"> [!gm]\n{indented(TABLE, '> ')}"),
        ("twists.md", "> [!secret] Twists\n> - SECRET\n> - b\n"),
        ("twists.md", "::: gm\n|Name|Price|\n|-|-|\n|SECRET|2|\n:::\n"),
        ("twists.md", f"## Twists (GM only)\n\n{TABLE}"),
        ("twists.md", TABLE.replace("SECRET", "a {gm: **SECRET** of {d4} kinds}")),
        ("twists.txt", "Fog\n{gm: SECRET}\nRain\n"),
        ("plots.md", f"---\nsecret: true\n---\n{TABLE}"),
        ("plots.md", f"---\nprivate: true\n---\n{TABLE}"),
        ("gm/plots.md", TABLE),
        ("DM Notes/plots.md", TABLE),
        ("notes/GM/old/plots.csv", "d2,R\n1,SECRET\n2,b\n"),
        ("gm/people.json", '[{"name": "SECRET"}]'),
        ("a.json", '[{"d2": 1, "R": "SECRET", "published": false}, {"d2": 2, "R": "b"}]'),
        ("a.yml", "gm: true\nplots: [SECRET, b]"),
        ("a.md", f"# Town\n\n## GM only\n\n### Twists\n\n{TABLE}"),
        ("a.csv", "Villains (GM only),\nName,Price\nSECRET,2\n"),
        ("gm-notes.csv", "Name,Price\nSECRET,2\n"),
        ("a.csv", "d2,R\n1,a {GM only: SECRET}\n2,b\n"),
        ("a.csv", "d2,R\n1,a {gmonly: SECRET}\n2,b\n"),
        ("a.csv", 'Name,Description\nAnn,"Kind.\n::: gm\nSECRET\n:::"\n'),
    ],
)
def test_it_stays_secret(project: Project, name, text):
    project.imports({name: text, "open.md": OPEN})
    assert_kept(project)
    assert "OPEN" in project.published()


def test_no_byte_of_the_site_or_its_bundle_holds_a_secret(project: Project):
    project.imports(
        {
            "plots.md": f"---\ngm: true\n---\n{TABLE}",
            "twists.md": f"::: gm\n{TABLE}:::\n",
            "gm/plots.md": TABLE,
            "people.csv": "Name,Notes for GM\nAnn,SECRET\nBob,None\n",
            "gear.csv": "Name,Damage,Price,Weight,Description,gm\n,,$,-,,\n"
            "Shiv,d4,2,1,Small,no\nSECRET,d6,9,2,Odd,yes\n",
        }
    )
    for command in ("build", "bundle -o book.zip", "bundle -o book.html"):
        assert CliRunner().invoke(main, command, catch_exceptions=False).exit_code == 0
    site = [path.read_bytes() for path in project.root.glob("site/**/*") if path.is_file()]
    bundles = (unpacked((project.root / name).read_bytes()) for name in ("book.zip", "book.html"))
    for output in map(b"".join, (site, *bundles)):
        assert b"Shiv" in output
        assert b"SECRET" not in output


def test_a_folders_meta_file(project: Project):
    (project.root / "plots").mkdir()
    (project.root / "plots/.meta.yml").write_text("gm: true\n")
    project.imports({"plots/a.md": TABLE})
    assert_kept(project)


def test_a_public_table_takes_no_name_from_a_secret_passage(project: Project):
    public = OPEN.removeprefix("## Sky\n\n")
    project.imports({"a.md": f"::: gm\n## Twists\n\n{TABLE}\n## SECRET\n:::\n\n{public}"})
    assert_kept(project)
    assert "OPEN" in project.published()


@pytest.mark.parametrize("comment", ["%%SECRET%%", "<!-- SECRET -->", f"<!--\n{TABLE}-->"])
def test_comments_are_not_imported(project: Project, comment):
    cell = comment if "\n" not in comment else ""
    project.imports({"a.md": f"{comment}\n\n{OPEN.replace('OPEN', 'OPEN ' + cell)}"})
    assert project.table()["rows"] == {"1": "OPEN", "2": "c"}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.md", f"gm: true\n\n{TABLE}"),
        ("a.md", f"---\ngm: ture\n---\n{TABLE}"),
        ("a.md", f"::: gm\n{TABLE}"),
        ("a.md", f"::: gmm\n{TABLE}:::\n"),
        ("a.txt", "1. a\n::: gm\n2. SECRET\n:::\n3. c\n"),
        ("a.csv", "d2,R\n1,a {gm: SECRET\n2,b\n"),
        ("a.csv", "d2,R\n1,a {gmm: SECRET}\n2,b\n"),
        ("a.csv", 'd2,R\n1,"a\n> [!gm] SECRET"\n2,b\n'),
    ],
)
def test_a_marker_that_cannot_be_kept_is_refused(project: Project, name, text):
    assert name in project.refuses({name: text})


def test_a_table_that_becomes_secret(project: Project):
    project.imports({"plots.md": TABLE})
    project.imports({"plots.md": f"---\ngm: true\n---\n{TABLE}"})
    assert_kept(project)


def chapter(title, words):
    return document(heading("Open"), paragraph("Sky."), heading(title), paragraph(words))


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [
        ("a.md", f"## Plots\n\n{TABLE}", "## Plots (GM only)\n\n|d2|R|\n|-|-|\n|1|SECRET!|\n|2|c|"),
        ("a.md", f"## Plots\n\n{TABLE}", f"## GM notes\n\n{TABLE}"),
        ("a.md", f"## Plots\n\n{TABLE}", f"::: gm\n## Twists\n\n{TABLE}:::\n"),
        ("a.md", f"## Folk\n\n{FOLK}", f"## Folk (GM only)\n\n{FOLK}"),
        ("a.csv", "Name,Past\nAnn,A SECRET\n", "Name,Past (GM only)\nAnn,A SECRET\n"),
        ("a.docx", chapter("Plot", "SECRET"), chapter("Plot (GM only)", "A longer SECRET")),
        ("a.docx", chapter("Plot", LONG), chapter("GM notes", LONG)),
    ],
    ids=range(7),
)
def test_what_is_renamed_to_a_secret_leaves_no_public_copy(project: Project, name, before, after):
    project.imports({name: before})
    assert "SECRET" in project.published()
    for _ in range(2):
        assert "no longer in the source" not in project.imports({name: after})
        assert_kept(project)


def test_nor_does_a_file_that_is_renamed_so(project: Project):
    project.imports({"plots.md": TABLE})
    (project.root / "plots.md").unlink()
    assert "--replace" in project.refuses({"plots (GM only).md": TABLE})
    project.imports({"plots (GM only).md": TABLE}, "--replace")
    project.imports({"plots (GM only).md": TABLE})
    assert_kept(project)
    assert len(project.all()) == 1


def test_a_secret_namesake_leaves_a_table_that_is_still_there(project: Project):
    project.imports({"a.md": OPEN})
    project.imports({"a.md": f"## Sky (GM only)\n\n{TABLE}\n{OPEN}"})
    assert_kept(project)
    assert "OPEN" in project.published()


def test_a_secret_column_for_a_field_that_the_book_has_as_public(project: Project):
    project.book.mkdir(parents=True)
    (project.book / "book.yml").write_text("title: G\nkinds: {folk: {fields: {gm-notes: text}}}")
    project.imports({"folk.csv": "Name,GM notes\nAnn,A SECRET\n"})
    assert_kept(project)


@pytest.mark.parametrize(
    "more",
    [
        {"name": "SECRET", "gm": True},
        {"name": "SECRET", "isHidden": True},
        {"name": "SECRET", "published": False},
        {"name": "SECRET", "visibility": "gm"},
        {"gm": "SECRET"},
        {"gmNotes": ["SECRET"]},
        {"lair": {"size": 2, "secret": "SECRET"}},
        {"desc": "Shy. {gm: It is *SECRET*.}"},
        {"desc": "Shy.\n\n> [!gm]\n> SECRET"},
        {"desc": '<p>Shy.</p><section class="secret"><ul><li>SECRET</li></ul></section>'},
        {"actions": [{"name": "Nip", "desc": "OK."}, {"name": "SECRET", "desc": "X", "gm": True}]},
        {"actions": [{"name": "Nip", "desc": "OK.", "notes_for_gm": "SECRET"}]},
    ],
)
def test_objects(project: Project, more):
    beasts = [{"name": "Mole", **more}, {"name": "OPEN", "gm": False}]
    project.imports({"beasts.json": json.dumps(beasts)})
    assert_kept(project)
    assert "OPEN" in project.published()


@pytest.mark.parametrize("flag", ["gm: on", "gm: ja", "hidden: oui", "published: nein"])
def test_a_flag_hides_in_any_spelling_of_yes_and_no(project: Project, flag):
    project.imports({"folk.yml": f"- {{name: SECRET, {flag}}}\n- {{name: OPEN, gm: non}}\n"})
    assert_kept(project)
    assert "OPEN" in project.published()


def test_a_column_of_flags_in_another_language_is_not_taken_for_text(project: Project):
    assert "neither yes nor no" in project.refuses({"a.csv": "Name,HP,hidden\nA,1,ja\nB,2,nein\n"})


def test_a_secret_that_the_author_spelt_in_the_books_language_stays_one(project: Project):
    project.imports({"folk.csv": "Name,Price,gm\nSECRET,2,x\nOPEN,5,\n"})
    project.edit("book.yml", "title:", "language: de\ntitle:")
    project.edit("folk.yml", "gm: true", "gm: ja")
    project.imports({"folk.csv": "Name,Price\nSECRET,2\nOPEN,5\n"})
    assert_kept(project)


def test_html_in_a_cell_of_markdown(project: Project):
    cell = '<b>A</b> <span class="secret">SECRET</span> *ring*, `dice: 2d6` gp'
    project.imports({"loot.md": TABLE.replace("SECRET", cell)})
    assert project.table()["rows"]["1"] == "**A** {gm: SECRET} *ring*, {2d6} gp"


def test_html_cannot_hide_a_part_of_a_name(project: Project):
    folk = FOLK.replace("SECRET", 'Ann <span class="secret">SECRET</span>') + "|Bob|3|\n"
    assert "bad-secret" in project.skips({"folk.md": folk})
    assert "SECRET" not in project.published()
