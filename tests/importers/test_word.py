"""Word files as chapters."""

import html
import re

import pytest
from click.testing import CliRunner

from importers.project import Project
from importers.word_files import FOOTNOTE, PICTURE, cell, document, heading, paragraph, run, table
from rollbook.commands import main

DOWN, BELOW = '<w:vMerge w:val="restart"/>', "<w:vMerge/>"


def across(count):
    return f'<w:gridSpan w:val="{count}"/>'


def pages(project):
    found = sorted((project.root / "content/game").glob("*.md"))
    return {page.stem: page.read_text(encoding="utf-8") for page in found}


def body(project, *blocks, **more):
    project.imports({"a.docx": document(heading("A"), *blocks, **more)})
    return pages(project)["a"].removeprefix("# A\n\n").rstrip("\n")


def built(project):
    """Every byte of the player's site."""
    assert CliRunner().invoke(main, ["build"], catch_exceptions=False).exit_code == 0
    return b"".join(path.read_bytes() for path in project.root.glob("site/**/*") if path.is_file())


def test_each_first_heading_starts_a_chapter(project: Project):
    rules = document(
        paragraph("Mud & Steel", style="Title"),
        paragraph("Travel 2", style="TOC1"),
        paragraph("By Ann."),
        heading("Travel"),
        heading("Roads", 2),
        paragraph("Go ", run("slow", "<w:b/>"), run("ly ", "<w:b/>"), "now", FOOTNOTE, "."),
        paragraph("Pack", listed=2),
        paragraph("Rope", listed=2, level=1),
        paragraph("Combat", style="Fancy"),
        paragraph(PICTURE),
        paragraph("It is dark.", style="Aloud"),
        paragraph(
            "Costs ", run("5", "<w:strike/>"), " 10", run("2", '<w:vertAlign w:val="superscript"/>')
        ),
        footnote=" Or not.",
    )
    project.imports({"rules.docx": rules})
    (picture,) = (project.root / "content/game/pictures").iterdir()
    assert picture.read_bytes() == b"PICTURE"
    assert pages(project) == {
        "mud-steel": "# Mud & Steel\n\nBy Ann.\n",
        "travel": "# Travel\n\n## Roads\n\nGo **slowly** now (Or not.).\n\n- Pack\n    - Rope\n",
        "combat": f"# Combat\n\n![](pictures/{picture.name})\n\n::: aloud\nIt is dark.\n:::\n\n"
        "Costs <del>5</del> 10<sup>2</sup>\n",
    }
    assert project.settings()["title"] == "Mud & Steel"
    assert project.settings()["chapters"] == ["mud-steel", "travel", "combat"]


@pytest.mark.parametrize(
    ("rows", "written"),
    [
        (
            [
                ["d2", "Wing", "Room"],
                ["1", cell("East", DOWN), "Hall"],
                ["2", cell("", BELOW), "A|B"],
            ],
            "| d2 | Wing | Room |\n|---|---|---|\n| 1 | East | Hall |\n| 2 | East | A\\|B |",
        ),
        (
            [
                [cell("Keys", across(2))],
                ["d2", "Key"],
                [cell("1-2", DOWN), "Tin"],
                [cell("", BELOW), "key"],
            ],
            "**Keys**\n\n| d2 | Key |\n|---|---|\n| 1-2 | Tin |\n|  | key |",
        ),
        (
            [["d2", "1", "2"], ["1", cell("Ant", across(2))], ["2", "Fly", "Bee"]],
            "| d2 | 1 | 2 |\n|---|---|---|\n| 1 | Ant | Ant |\n| 2 | Fly | Bee |",
        ),
        (
            [["2d2", "Sky"], *([paragraph(listed=3), sky] for sky in ("Sun", "Fog", "Hail"))],
            "| 2d2 | Sky |\n|---|---|\n| 2 | Sun |\n| 3 | Fog |\n| 4 | Hail |",
        ),
        (
            [["1", paragraph("Sun") + paragraph("Warm")], ["2", "Fog"]],
            "|  |  |\n|---|---|\n| 1 | Sun<br>Warm |\n| 2 | Fog |",
        ),
        ([[paragraph("A box.") + paragraph("More.")]], "A box.\n\nMore."),
    ],
    ids=["down", "title", "across", "numbered", "headless", "box"],
)
def test_tables(project: Project, rows, written):
    assert body(project, table(*rows)) == written


def test_a_table_with_merged_cells_rolls_in_its_chapter(project: Project):
    rows = [
        [cell("Rooms", across(3))],
        ["d4", "Wing", "Room"],
        ["1", cell("East", DOWN), "Hall"],
        ["2–4", cell("", BELOW), "Study"],
    ]
    body(project, table(*rows))
    (rooms,) = project.exported()["tables"]
    assert rooms["name"] == "Rooms"
    assert [(row["cells"], row["chance"]) for row in rooms["rows"]] == [
        (["East", "Hall"], "1/4"),
        (["East", "Study"], "3/4"),
    ]


def test_hidden_text_comments_and_deletions_are_left_out(project: Project):
    rules = document(
        paragraph("One", run("HIDDEN", "<w:vanish/>"), run("STYLED", '<w:rStyle w:val="Unseen"/>')),
        paragraph("BASED", run("Two", '<w:vanish w:val="0"/>'), style="Scrap"),
        paragraph(
            "<w:del><w:r><w:delText>DELETED</w:delText></w:r></w:del>",
            f"<w:ins>{run('Three')}</w:ins>",
            '<w:r><w:commentReference w:id="1"/></w:r>',
        ),
    )
    messages = project.imports({"a.docx": rules})
    assert pages(project) == {"a": "# A\n\nOne\n\nTwo\n\nThree\n"}
    for said in ("hidden text (3)", "comments (1)", "tracked deletions (1)"):
        assert said in messages


def test_secrets_are_in_no_byte_of_the_site(project: Project):
    rules = document(
        heading("Town"),
        paragraph("OPEN1 {gm: a ", run("SECRET1", "<w:b/>"), " b}"),
        paragraph("::: gm"),
        paragraph("SECRET2", FOOTNOTE),
        paragraph(":::"),
        paragraph("SECRET3", style="GMNote"),
        paragraph("OPEN2 ", run("SECRET4", '<w:rStyle w:val="Spoiler"/>')),
        table(["d2", "Door", "Notes for GM"], ["1", "OPEN3", "SECRET5"], ["2", "Iron", ""]),
        table(["Name", "Price", "gm"], ["OPEN4", "1", "no"], ["SECRET6", "2", "yes"]),
        heading("The truth (GM only)", 2),
        paragraph("SECRET7", PICTURE),
        heading("Shops", 2),
        paragraph("OPEN5"),
        heading("SECRET8 (GM only)"),
        paragraph("Words."),
        footnote="SECRET9",
    )
    project.imports(
        {
            "a.docx": rules,
            "gm/b.docx": document(paragraph("SECRET0", style="Title"), paragraph("Words.")),
        }
    )
    site, whole = built(project), project.published("gm")
    assert all(f"OPEN{number}".encode() in site for number in range(1, 6))
    assert all(f"SECRET{number}" in whole for number in range(10))
    for number in range(10):
        assert f"secret{number}".encode() not in site.lower()
    assert not list(project.root.glob("site/game/pictures/*"))


def test_typed_text_stays_text(project: Project):
    typed = ["<script>alert(1)</script>", "# no *stars* &amp; {braces}", '--8<-- "a"', "1. one"]
    body(project, *map(paragraph, typed))
    built(project)
    page = (project.root / "site/game/a/index.html").read_text(encoding="utf-8")
    shown = [html.unescape(words) for words in re.findall("<p>([^<]*)</p>", page)]
    assert [words for words in shown if words in typed] == typed


def rules(travel, combat):
    return {
        "a.docx": document(
            heading("Travel"), paragraph(travel), heading("Combat"), paragraph(combat)
        )
    }


def test_an_edited_chapter_is_never_overwritten(project: Project):
    project.imports(rules("Walk.", "Hit."))
    project.write({"content/game/travel.md": "# Travel\n\nMine.\n"})
    project.imports(rules("Walk.", "Kick."))
    for options in ((), ("--replace",)):
        assert "travel.md was edited by hand" in project.skips(rules("Run.", "Bite."), *options)
    assert pages(project) == {"travel": "# Travel\n\nMine.\n", "combat": "# Combat\n\nBite.\n"}


def test_a_chapter_written_by_hand_is_never_overwritten(project: Project):
    project.write({"content/game/travel.md": "Mine.\n"})
    assert "travel.md already has" in project.refuses(rules("Walk.", "Hit."))
    project.imports(rules("Walk.", "Hit."), "--add")
    project.imports(rules("Run.", "Hit."))
    assert pages(project)["travel"] == "Mine.\n"
    assert pages(project)["travel-2"] == "# Travel\n\nRun.\n"


def test_a_chapter_moved_to_the_secrets_does_not_come_back(project: Project):
    project.imports(rules("Walk.", "Hit."))
    (project.root / "content/game/gm").mkdir()
    (project.root / "content/game/travel.md").rename(project.root / "content/game/gm/travel.md")
    project.imports(rules("Walk.", "Hit."))
    assert "moved or deleted" in project.skips(rules("Run.", "Hit."))
    assert list(pages(project)) == ["combat"]


@pytest.mark.parametrize("title", ["Errata", "Index", "Table", "2d6", "???", "All"])
def test_a_chapter_may_have_any_title(project: Project, title):
    project.imports({"a.docx": document(heading(title), paragraph("Words."))})
    assert len(pages(project)) == 1


def test_what_is_no_word_file(project: Project):
    assert "cannot be read as a Word file" in project.refuses({"a.docx": b"Words"})
    assert "--kind does not apply" in project.refuses(rules("A", "B"), "--kind", "rule")
