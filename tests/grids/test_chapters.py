"""A table that a chapter prints is a table like any other, and changes nothing else."""

import json
import re

import pytest
from support import build, rollbook

from grids.printed import chapter, markdown, odds, tables

SKY = "|d6|Sky| / |1-5|Rain| / |6|Sun|"
WEATHER = f"## Weather /  / {SKY}"


def ids(game):
    return {table.rows[0].cells[0].typed: table.id for table in tables(game)}


def test_commands_take_its_id(tmp_path):
    chapter(tmp_path, markdown(f"# Rules /  / {WEATHER}"))
    assert rollbook(tmp_path, "export", "json", "-o", "out.json").returncode == 0
    (table,) = json.loads((tmp_path / "out.json").read_text())["books"][0]["tables"]
    assert (table["id"], table["name"]) == ("game/rules-weather-sky", "Weather")
    assert table["url"] == "game/rules/#table-rules-weather-sky"
    rows = json.loads(rollbook(tmp_path, "odds", table["id"], "--json").stdout)["rows"]
    assert [(row["text"], row["chance"]) for row in rows] == [("Rain", "5/6"), ("Sun", "1/6")]
    assert "Sun" in rollbook(tmp_path, "roll", table["id"], "--dice", "6").stdout


def test_an_id_survives_other_tables(tmp_path):
    before = ids(chapter(tmp_path, markdown(WEATHER)))
    others = (
        "## Weather /  / |d2|Wind| / |1|Calm| / |2|Gale| /  / "
        "## Sea /  / |d2|Sky| / |1|Fog| / |2|Hail|"
    )
    elsewhere = {"content/game/a.md": markdown(WEATHER.replace("Rain", "Snow"))}
    after = ids(chapter(tmp_path, markdown(f"{others} /  / {WEATHER}"), elsewhere))
    assert (len(set(after.values())), after["Rain"]) == (4, before["Rain"])


def test_twins_keep_their_ids_in_any_order(tmp_path):
    twins = [SKY, SKY.replace("Rain", "Snow")]
    found = [ids(chapter(tmp_path, markdown(" /  / ".join(o)))) for o in (twins, twins[::-1])]
    assert found == [{"Rain": "rules-sky-rain", "Snow": "rules-sky-snow"}] * 2


def test_a_page_of_no_book_rolls_too(tmp_path):
    files = {"content/index.md": markdown(WEATHER), "data/zoo/book.yml": "title: Zoo"}
    assert [table.key for table in tables(chapter(tmp_path, "", files))] == [
        "game/table/index-weather-sky"
    ]
    assert rollbook(tmp_path, "bundle", "--book", "zoo", "-o", "zoo.html").returncode == 0


def test_a_comment_names_it_and_settles_its_dice(tmp_path):
    page = "<!-- name: Omens; id: signs; roll: 2d2 --> / |Sum|Sign| / |2|Owl| / |3-4|Fox|"
    game = chapter(tmp_path, markdown(page))
    (table,) = tables(game)
    assert (table.id, table.name, odds(game, table)) == (
        "signs",
        "Omens",
        {"Owl": "1/4", "Fox": "3/4"},
    )


def test_a_mistyped_setting_is_named(tmp_path):
    (problem,) = chapter(tmp_path, markdown(f"<!-- roll: never --> / {SKY}")).compiled.problems
    assert (problem.level, problem.place.line) == ("warning", 0)
    assert '"roll: never" is no setting' in problem.message


def test_a_warning_has_the_line_of_its_row(tmp_path):
    page = (
        "--- / title: T / --- / <!-- a / b --> /  / ``` / x / ``` / "
        "::: note / |d6|Path| / |1-2|[[rules]]| / |5-6|d4| / :::"
    )
    (problem,) = chapter(tmp_path, markdown(page)).compiled.problems
    assert problem.place.source.lines[problem.place.line] == "|5-6|d4|"


@pytest.mark.parametrize(("setting", "status"), [("", 0), ("markdown: commonmark", 1)])
def test_a_gap_fails_strict_only_where_it_never_passed(tmp_path, setting, status):
    book = {"data/game/book.yml": f"title: Game\n{setting}\n"}
    chapter(tmp_path, markdown("|d6|Path| / |1-2|Left| / |5-6|Right|"), book)
    checked = rollbook(tmp_path, "check", "--strict")
    assert (checked.returncode, "no-roller" in checked.stdout + checked.stderr) == (status, True)


def test_a_dice_code_makes_a_list_a_table(tmp_path):
    page = "- Ruby\n- Opal\n\n^gems\n\nNotes:\n\n- One\n- Two\n\n^notes\n"
    assert tables(chapter(tmp_path, page)) == []
    game = chapter(tmp_path, page, {"content/game/a.md": "`dice: [[Rules#^gems]]`"})
    assert [(t.id, odds(game, t)) for t in tables(game)] == [
        ("rules-gems", {"Ruby": "1/2", "Opal": "1/2"})
    ]


def test_a_dice_code_rolls_as_often_as_it_says(tmp_path):
    haul = "## Haul\n\n|d2|Find|\n|-|-|\n|1|`dice: 2d[[#^gems]]`|\n|2|Dust|\n"
    book = {"data/game/book.yml": "title: Game\nmarkdown: commonmark\n"}
    game = chapter(tmp_path, f"- Ruby\n- Opal\n\n^gems\n\n{haul}", book)
    assert game.roll(tables(game)[-1].id, dice=[1, 1, 2])["text"] == "Ruby, Opal"


def test_tables_roll_and_yield_each_other(tmp_path):
    data = "table:\n- {name: Day, rows: ['Today: {weather}']}\ngear:\n- {name: Cloak}\n"
    files = {"data/game/book.yml": "title: G\nkinds: {gear: {}}\n", "data/game/d.yml": data}
    game = chapter(tmp_path, markdown(WEATHER.replace("Sun", "{2d1} [[cloak|cloaks]]")), files)
    assert game.roll("day", dice=[1, 6, 1, 1])["text"] == "Today: 2 cloaks"
    assert {str(find.chance.value) for find in game.facts.found_on["game/gear/cloak"]} == {"1/6"}


def test_names_mean_what_they_meant(tmp_path):
    data = """
        gear:
        - {name: Rules Hail}
        table:
        - name: Trade
          inputs: {caste: [Nomad, Farmer]}
          rows: ["{caste = nomad: Tent | Barn}"]
    """
    files = {
        "data/game/book.yml": "title: G\nkinds: {gear: {}}\n",
        "data/game/d.yml": data,
        "content/game/weather.md": "# Weather\n",
        "content/game/a.md": "[[Weather]]",
    }
    page = (
        f"{WEATHER} /  / ## Nomad /  / {SKY} /  / "
        "# Rules /  / |d2|Hail| / |1|A {curly} one| / |2|Roll on Trade|"
    )
    game = chapter(tmp_path, markdown(page), files)
    project = game.facts.project
    assert (game.compiled.problems, len(project.tables)) == ([], 4)
    assert game.facts.links["game/page/a"] == ["game/page/weather"]
    assert project.short_id(project.things["game/gear/rules-hail"]) == "game/rules-hail"
    assert game.roll("trade", caste="Nomad")["text"] == "Tent"


SECRETS = {
    "data/game/book.yml": "title: G\nkinds: {gear: {}}\n",
    "data/game/d.yml": "gm: true\ngear: [{name: SECRET orb, id: orb}]\n"
    "table: [{name: Plot, rows: [SECRET]}]",
    "content/game/plot-page.md": markdown("--- / gm: true / --- / |d2|X| / |1|SECRET| / |2|b|"),
}


def test_secrets_stay_secret(tmp_path):
    page = (
        "## Road / ::: gm / ### SECRET twist / |d2|Foe| / |1|SECRET| / |2|b| / ::: /  / "
        "|d4|Foe| / |1|Rat {gm: SECRET {d4}}| / |2|{gm: SECRET}| / |3|[[orb|A ball]] {plot}| / "
        "|4|[Away](plot-page.md)| /  / > [!gm] / > Roll a d2: / > 1. SECRET / > 2. b"
    )
    game = chapter(tmp_path, markdown(page), SECRETS)
    printed = [
        (table.gm, table.id) for table in tables(game) if table.at.source.path.endswith("md")
    ]
    assert [id for gm, id in printed if not gm] == ["rules-road-foe"]
    assert len(printed) == 4
    site = build(tmp_path, tmp_path / "site")
    leaks = [
        f for f in site.rglob("*.*") if re.search(b"SECRET|secret-twist|plot-page", f.read_bytes())
    ]
    assert leaks == []


def test_every_printed_column_is_in_the_result(tmp_path):
    game = chapter(tmp_path, markdown("|d2|Who|Secret| | / |1|Ann|A spy|rare| / |2|Bob|In debt| |"))
    assert list(odds(game, *tables(game))) == ["Ann, A spy, rare", "Bob, In debt, "]


def test_the_page_keeps_its_table(tmp_path):
    page = (
        "# Rules /  / ## Weather / Today: / | | | / |**d6**|**Sky**| / |1-5|*Rain* for 1d4 days| / "
        "|6|[Sun](a.md#noon)<br>at last| / |**d2**|**Wind**| / |1|Calm| / |2|Gale|"
    )
    chapter(tmp_path, markdown(page), {"content/game/a.md": "# A\n## Noon\n[[Sky]]"})
    site = build(tmp_path, tmp_path / "site")
    html = (site / "game/rules/index.html").read_text().partition("<article")[2]
    shown = re.sub(r"<script.*", "", html, flags=re.S)
    assert (shown.count("<rb-table"), shown.count("<table"), shown.count("Calm")) == (2, 2, 1)
    assert re.search(
        r"<th><strong>Sky</strong></th>.*83\.3%.*<em>Rain</em> for <rb-roll>1d4", shown, re.S
    )
    assert '<a href="../a/#noon">Sun</a><br>at last' in shown
    assert 'id="table-rules-weather-sky"' in shown
    assert 'game/rules/#table-rules-weather-sky"' in (site / "game/a/index.html").read_text()
    own = (site / "game/table/rules-weather-sky/index.html").read_text()
    assert re.search(r'<a href="[./]*game/a/#noon">Sun</a><br', own)
