"""Tables and inline dice, in a browser."""

import json
import re

import pytest
from playwright.sync_api import expect
from support import ROOT, build, rollbook, serving, write_project

TABLES = """
table:
  - name: Locker
    formerly: [cupboard]
    roll: d100
    rows:
      == Common ==:
      01-40: Empty
      41-80: "{3d6} coins"
      == Rare ==:
      81-95: "A | B <b>bold</b> & 2d6 rats"
      96-00: "Two finds: {coin} and {coin}"
  - name: Coin
    roll: d10
    rows: {1-9: Copper, 10: Gold}
  - name: Fate
    roll: 4dF
    rows: {-4--2: Bad, -1-1: Even, 2-4: Good}
  - name: Streets
    roll: d66
    rows: {11-16: North, 21-66: South}
  - name: Weather
    rows: [{text: Clear, weight: 3}, Rain]
  - name: Omens
    deck: true
    rows: [Red moon, Dead birds, Silence]
  - name: Quirks
    duplicates: reroll
    rows: [Hums, Hoards, Paces]
  - name: Pockets
    rows:
      - {text: Ring, chance: 10%}
      - {text: Key, chance: 50%}
      - {text: Lint, chance: 100%}
  - name: Patrol
    inputs: {alerted: yes/no}
    roll: if alerted then d6+6 else d12
    rows: {1-8: Nobody, 9-12: Guards}
  - name: Stamina
    roll: 2d6
    column-by: Race
    columns: [Human, Android]
    rows: {2-6: [4, 8], 7-12: [6, 9]}
  - name: Names
    separate-columns: true
    inputs: {age: {type: number, max: 99}}
    roll: d2
    columns: [Given, Family]
    rows: {1: ["Ann, {age}", Ash], 2: ["Bo, {age}", Birch]}
  - name: Bonus
    lookup: Strength
    columns: [Damage]
    rows: {9 or less: -2, 10-34: 0, 35-44: +2, each 5 above: +2}
"""
FILES = {
    "data/b/book.yml": "title: B\n",
    "data/b/tables.yml": TABLES,
    "content/index.md": "# Home\n\nIt takes 3d6+2 hours to find a {coin}.\n",
}
LISTEN = "rolls = []; document.addEventListener('rollbook-roll', (e) => rolls.push(e.detail))"
LOADED = """(key) => {
    const [keys, { program }] = [new Set([key]), document.rollbookHost.nodes];
    for (const each of keys) program(each)?.needs?.forEach((needed) => keys.add(needed));
    return [...keys].every(program);
}"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    root = write_project(tmp_path_factory.mktemp("rollers"), FILES)
    return build(root, root / "site")


@pytest.fixture(scope="module")
def home(folder):
    with serving(folder) as address:
        yield address


@pytest.fixture
def visit(page, home):
    page.add_init_script(LISTEN)

    def visit(table, fragment=""):
        page.goto(f"{home}b/table/{table}/{fragment}")
        return page.locator("rb-table .rb-outcome")

    return visit


def option(page, label):
    page.locator(".rb-options").evaluate("details => details.open = true")
    return page.get_by_label(label)


def roll(page, **options):
    """Rolls, and gives the event of that roll."""
    for label, value in options.items():
        option(page, label).fill(str(value))
    before = page.evaluate("rolls.length")
    page.locator(".rb-actions button").click()
    return page.wait_for_function(f"rolls[{before}]").json_value()


def odds(page):
    return page.locator("td.rb-odds:visible")


def insert(page, html):
    page.evaluate("html => document.querySelector('h1').insertAdjacentHTML('afterend', html)", html)


def test_real_dice_highlight_their_row_past_headings(page, visit):
    outcome = visit("locker")
    roll(page, Faces="57 1 2 3")
    expect(outcome).to_have_text("6 coins")
    expect(page.locator(".rb-hit .rb-range")).to_have_text(re.compile("41.80"))
    expect(page.locator(".rb-result .rb-die")).to_have_text(["57"])


def test_00_is_100_and_both_sub_tables_are_traced(page, visit):
    outcome = visit("locker")
    roll(page, Total="00", Faces="0 3")
    expect(outcome).to_have_text("Two finds: Gold and Copper")
    page.get_by_text("How it came about").click()
    expect(page.locator(".rb-trace .rb-die")).to_have_text(["10", "3"])
    expect(page.locator(".rb-trace a")).to_have_text(["Locker", "Coin", "Coin"])


def test_markup_in_a_cell_stays_text_and_its_dice_roll(page, visit):
    outcome = visit("locker")
    page.locator("[data-row='2'] .rb-range").click()
    expect(outcome).to_have_text("A | B <b>bold</b> & 2d6 rats")
    outcome.get_by_role("button").click()
    expect(page.locator(".rb-tray .rb-die")).to_have_count(2)


@pytest.mark.parametrize(
    ("table", "faces", "text", "chances"),
    [
        ("fate", "-1 -1 0 0", "Bad", ["18.5%", "63%", "18.5%"]),
        ("streets", "1 6", "North", ["16.7%", "83.3%"]),
        ("weather", "4", "Rain", ["75%", "25%"]),
        ("pockets", "100 1", "Key, Lint", ["10%", "50%", "100%"]),
    ],
)
def test_other_dice(page, visit, table, faces, text, chances):
    visit(table)
    assert roll(page, Faces=faces)["text"] == text
    expect(odds(page)).to_have_text(chances)


def test_odds_follow_a_modifier_and_the_trace_tells_of_the_end(page, visit):
    outcome = visit("coin")
    option(page, "Modifier").fill("4")
    expect(odds(page)).to_have_text(["50%", "50%"])
    assert float(odds(page).last.evaluate("td => td.style.getPropertyValue('--chance')")) == 0.5
    roll(page, Faces=9)
    expect(outcome).to_have_text("Gold")
    page.get_by_text("How it came about").click()
    expect(page.locator(".rb-trace")).to_contain_text("past the end")


def test_odds_follow_a_preset_input(page, visit):
    visit("patrol", "#set.alerted=yes")
    expect(odds(page)).to_have_text(["33.3%", "66.7%"])
    page.get_by_label("Alerted").uncheck()
    expect(odds(page)).to_have_text(["66.7%", "33.3%"])


def test_the_column_is_highlighted(page, visit):
    visit("stamina", "#set.race=android")
    assert roll(page, Total=7)["text"] == "9"
    expect(page.locator(".rb-hit-cell")).to_have_text("9")


def test_a_lookup_answers_while_typing(page, visit):
    outcome = visit("bonus")
    page.get_by_label("Strength").press_sequentially("4")
    expect(outcome).to_have_text("-2")
    page.keyboard.type("7")
    expect(outcome).to_have_text("+4")


def test_a_deck_stays_drawn_until_it_is_reset(page, visit):
    outcome = visit("omens")
    assert roll(page, Faces=1)["text"] == "Red moon"
    page.reload()
    expect(odds(page)).to_have_text(["0%", "50%", "50%"])
    assert {roll(page)["text"], roll(page)["text"]} == {"Dead birds", "Silence"}
    roll(page)
    expect(outcome).to_contain_text("Empty")
    page.get_by_role("button", name="Reset").click()
    expect(page.get_by_text("Each row has a chance of 33.3%.")).to_be_visible()
    expect(odds(page)).to_have_count(0)


def test_four_different_results_of_three_rows(page, visit):
    visit("quirks")
    assert sorted(roll(page, Times=4)["text"].split(", ")) == ["Hoards", "Hums", "Paces"]
    expect(page.locator(".rb-outcome li")).to_have_count(3)
    expect(page.locator(".rb-result")).to_contain_text("No row is left in Quirks.")


@pytest.mark.parametrize(("faces", "message"), [("11", "cannot show 11"), ("x", "whole numbers")])
def test_wrong_faces_are_refused(page, visit, faces, message):
    visit("coin")
    option(page, "Faces").fill(faces)
    page.keyboard.press("Enter")
    expect(page.locator(".rb-problem")).to_contain_text(message)


@pytest.mark.parametrize("dice", ["999999999d6", "1d0", "1d6/0", "3d1!"])
def test_impossible_dice_are_refused(page, home, dice):
    page.goto(home)
    insert(page, f"<rb-roll data-now>{dice}</rb-roll>")
    expect(page.locator(".rb-tray .rb-problem")).to_contain_text("cannot be rolled")


def test_a_link_gives_the_same_draw_and_leaves_the_deck_alone(page, visit, new_page):
    visit("omens")
    roll(page, Faces=1)
    shared = roll(page)
    other = new_page()
    other.goto(shared["url"])
    expect(other.locator(".rb-outcome")).to_have_text(shared["text"])
    expect(other.get_by_text("Each row has a chance of 33.3%.")).to_be_visible()
    assert other.evaluate("Object.keys(localStorage).filter(k => k.endsWith(':memory'))") == []


def test_a_link_from_older_data_says_so(page, visit, home, tmp_path):
    visit("coin")
    url = roll(page, Total=10)["url"]
    edited = FILES | {"data/b/tables.yml": TABLES.replace("Gold", "Brass")}
    with serving(build(write_project(tmp_path, edited), tmp_path / "site")) as later:
        page.goto(url.replace(home, later))
        expect(page.locator(".rb-problem")).to_contain_text("data has changed")
    expect(page.locator(".rb-outcome")).to_have_count(0)


def test_inline_dice_by_keyboard_with_their_chart(page, home):
    page.goto(home)
    page.get_by_role("button", name="3d6+2").press("Enter")
    expect(page.locator(".rb-tray .rb-die")).to_have_count(3)
    faces = map(int, page.locator(".rb-tray .rb-die").all_inner_texts())
    expect(page.locator(".rb-tray .rb-outcome")).to_have_text(str(sum(faces) + 2))
    page.locator(".rb-tray summary").click()
    expect(page.locator(".rb-chart")).to_have_text("From 5 to 20, average 12.5")
    expect(page.locator(".rb-bars > *")).to_have_count(16)
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Roll coin").press("Space")
    expect(page.locator(".rb-tray .rb-outcome")).to_have_text(re.compile("Copper|Gold"))


def test_inserted_rollers_load_from_a_file_also_by_a_former_key(page, folder):
    page.goto((folder / "index.html").as_uri())
    insert(page, "<rb-table data-key='b/table/cupboard' data-now></rb-table>")
    expect(page.get_by_role("group", name="Locker").locator(".rb-outcome")).to_be_visible()
    insert(page, "<rb-table data-key='b/table/nothing'></rb-table>")
    expect(page.get_by_text("no longer in the book")).to_be_visible()


def test_rollers_in_a_shadow_root_use_its_host(page, home):
    page.goto(home)
    page.evaluate(LISTEN)
    page.evaluate("""() => {
        const root = document.querySelector("h1").attachShadow({ mode: "open" });
        root.rollbookHost = { ...document.rollbookHost, link: () => "elsewhere" };
        root.innerHTML = "<rb-table data-key='b/table/coin' data-now></rb-table>";
    }""")
    assert page.wait_for_function("rolls[0]").json_value()["url"] == "elsewhere"


def test_it_rolls_after_the_back_button_without_procedure_code(page, visit, home):
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    visit("coin")
    page.goto(home)
    page.go_back()
    assert roll(page, Total=1)["text"] == "Copper"
    assert not [url for url in fetched if "procedures.js" in url]


@pytest.mark.parametrize("key", ["table/treasure-table", "procedure/character"])
def test_one_seed_gives_the_terminals_text_with_the_network_gone(new_page, site, key):
    page = new_page(allow_errors=True)  # The browser asks for its icon late.
    page.add_init_script(LISTEN)
    page.goto(f"{site}mutant-epoch/{key}/")
    page.wait_for_function(LOADED, arg=f"mutant-epoch/{key}")
    page.context.set_offline(True)
    page.locator(".rb-actions .rb-primary").click()
    rolled = page.wait_for_function("rolls[0]").json_value()
    done = rollbook(ROOT, "roll", rolled["key"], "--seed", rolled["seed"], "--json")
    assert rolled["text"] == json.loads(done.stdout)["text"]


@pytest.mark.parametrize(
    "control", ["button:text-is('Roll')", "button:text-is('Given')", "th.rb-range"]
)
@pytest.mark.parametrize(
    ("label", "typed", "problem"),
    [("Age", "4-", "Age takes a number"), ("Times", "500", "Times takes at most 100")],
)
def test_every_way_to_roll_refuses_a_wrong_input(page, visit, control, label, typed, problem):
    outcome = visit("names")
    page.get_by_text("Options").click()
    page.get_by_role("spinbutton", name=label).press_sequentially(typed)
    page.get_by_text("Options").click()
    page.locator(f"rb-table :is(form, tbody) {control}").first.click()
    expect(page.locator(".rb-problem")).to_contain_text(problem)
    expect(outcome).to_have_count(0)
