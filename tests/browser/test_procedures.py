"""Procedures, saved cards and the combat view, in a browser."""

import base64
import json
import re
import zlib

import pytest
from playwright.sync_api import expect
from support import build, serving, violations, write_project

BOOK = """
table:
  - name: Trade
    rows: [Guard, Herder, Smith]
procedure:
  - name: Hero
    steps:
      - health: d1000
      - might: 3d6
      - job: trade
    card:
      Body:
        Health: "{health}"
        Might: "{might}"
      Job: "{job}"
    counters: [health]
    turn: might
  - name: Gang
    steps:
      - members: hero(times = 2)
    card: {Members: "{members}"}
  - name: Climb
    inputs:
      climber: saved hero
      difficulty: {type: number, default: 12}
    steps:
      - made-it: d20 + climber.might >= difficulty
    success: made-it
    card: {Result: "{made-it: Up | Down}"}
  - name: Heave
    inputs: {party: every saved hero}
    steps:
      - force: sum(party.might)
    card: {Force: "{force}"}
  - name: Torches
    inputs:
      left: {type: number, default: 5, keep: true}
      windy: {type: yes/no, keep: true}
      action: {type: [Burn, Find], buttons: true}
    steps:
      - if action = burn:
          - take from left: 1 + windy
      - else:
          - add to left: d6
    card: {Torches: "{left}"}
"""
FILES = {"data/b/book.yml": "title: B\n", "data/b/play.yml": BOOK}


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    root = write_project(tmp_path_factory.mktemp("procedures"), FILES)
    with serving(build(root, root / "site")) as address:
        yield address


def tap(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def line(page, label):
    return page.locator(f".rb-lines dt:text-is('{label}') + dd")


def run(page, home, procedure, faces=""):
    page.goto(f"{home}b/procedure/{procedure}/")
    page.get_by_text("Options").click()
    page.get_by_label("Faces of real dice").fill(faces)
    tap(page, "Roll")
    expect(page.get_by_label("Faces of real dice")).to_have_value("")


def save_hero(page, home, name, faces):
    run(page, home, "hero", faces)
    tap(page, "Save")
    page.keyboard.type(name)
    page.keyboard.press("Enter")


def test_a_card_and_its_counters_survive_a_reload_and_an_undo(page, home):
    run(page, home, "hero", "30 1 2 3 3")
    tap(page, "Hero, Health: less")
    run(page, home, "hero", "50 6 6 6 1")
    page.reload()
    expect(line(page, "Might")).to_have_text("18")
    tap(page, "Undo")
    expect(line(page, "Job")).to_have_text("Smith")
    expect(page.get_by_label("Hero, Health", exact=True)).to_have_value("29")


def test_steps_are_locked_or_chosen_and_the_rest_is_rolled(page, home):
    run(page, home, "hero", "777 1 2 3 1")
    page.reload()
    page.get_by_text("Steps: see").click()
    page.get_by_label("Lock Health").check()
    page.get_by_label("Choose Job").select_option(index=2)
    page.get_by_label("Choose Might").fill("40")
    tap(page, "Roll the rest")
    expect(line(page, "Might")).to_have_text("40")
    page.get_by_label("Lock Might").uncheck()
    tap(page, "Roll the rest")
    expect(line(page, "Might")).not_to_have_text("40")
    expect(line(page, "Job")).to_have_text("Herder")
    expect(page.get_by_label("Hero, Health", exact=True)).to_have_value("777")


def test_a_tracker_is_kept_undone_and_follows_a_flag(page, home):
    page.goto(f"{home}b/procedure/torches/")
    tap(page, "Burn")
    expect(page.get_by_label("Left")).to_have_value("4")
    page.reload()
    page.evaluate("document.querySelector('h1').outerHTML += '<rb-flags data-book=b></rb-flags>'")
    page.locator("rb-flags").get_by_label("Windy").check()
    tap(page, "Burn")
    expect(line(page, "Torches")).to_have_text("2")
    tap(page, "Undo")
    expect(page.get_by_label("Left")).to_have_value("4")
    expect(page.locator("rb-procedure").get_by_label("Windy")).to_be_checked()


def test_a_shared_result_leaves_the_tracker_alone(page, home):
    page.goto(f"{home}b/procedure/torches/")
    tap(page, "Burn")
    page.goto(f"{home}b/procedure/torches/#seed=1&set.left=50&set.action=burn")
    expect(line(page, "Torches")).to_have_text("49")
    tap(page, "Burn")
    expect(line(page, "Torches")).to_have_text("3")


def test_the_chance_follows_the_inputs_and_an_edited_card(page, home):
    save_hero(page, home, "Mara", "9 1 1 1 1")
    tap(page, "Edit")
    page.get_by_label("Might").fill("5")
    tap(page, "Done")
    page.goto(f"{home}b/procedure/climb/")
    expect(page.locator(".rb-chance b")).to_have_text("70%")  # 7 to 20
    page.get_by_label("Difficulty").fill("25")
    expect(page.locator(".rb-chance b")).to_have_text("5%")


def test_the_party_is_chosen_on_the_saved_page(page, home):
    for name, faces in (("Mara", "9 1 1 1"), ("Odo", "9 2 2 2"), ("Pim", "9 4 4 4")):
        save_hero(page, home, name, faces)
    page.goto(f"{home}saved/")
    page.get_by_role("group", name="Odo (Hero)").get_by_label("In the party").uncheck()
    run(page, home, "heave")
    expect(line(page, "Force")).to_have_text("15")


def test_combat_orders_saved_and_nested_cards_and_shares_their_counters(page, home):
    save_hero(page, home, "Mara", "20 3 3 3 1")
    run(page, home, "gang", "10 1 1 1 1 30 6 6 6 1")
    page.get_by_role("link", name="Open the combat view").click()
    tap(page, "Roll turn order")
    expect(page.locator(".rb-combat summary")).to_have_text(["Hero", "Mara", "Hero"])
    tap(page, "Next turn")
    expect(page.locator(".rb-combat [aria-current] summary")).to_have_text("Mara")
    page.get_by_role("button", name="Hero, Health: less").first.click()
    page.goto(f"{home}b/procedure/gang/")
    expect(page.locator(".rb-counter input").last).to_have_value("29")
    expect(page.locator(".rb-counter input").first).to_have_value("10")


def link_of(page):
    """Without a clipboard, the link shows in a box."""
    page.evaluate("navigator.clipboard.write = () => Promise.reject(); null")
    tap(page, "Send by link")
    return page.get_by_role("textbox", name="Send by link").input_value()


def test_a_sent_card_has_its_edits_and_tells_of_changed_data(page, new_page, home, tmp_path):
    save_hero(page, home, "Mara", "9 1 1 1 1")
    tap(page, "Edit")
    page.get_by_label("Job").fill("<img src=x> thief")
    tap(page, "Done")
    link, other = link_of(page), new_page()
    other.goto(link)
    expect(line(other, "Job")).to_have_text("<img src=x> thief")
    expect(other.locator(".rb-notice")).not_to_contain_text("changed")
    tap(other, "Save")
    other.goto(f"{home}saved/")
    expect(other.locator(".rb-kept summary")).to_have_text(["Mara (Hero)"])

    edited = FILES | {"data/b/play.yml": BOOK.replace("Smith", "Cook")}
    with serving(build(write_project(tmp_path, edited), tmp_path / "site")) as later:
        other.goto(link.replace(home, later))
        expect(other.locator(".rb-notice")).to_contain_text("data has changed")


CARD = {"key": "b/procedure/hero", "name": "X", "says": [], "lines": [], "steps": {}}


@pytest.mark.parametrize(
    "card",
    [
        "not a card",
        CARD | {"lines": [{"label": {}, "parts": []}]},
        CARD | {"says": [[{"link": "../../elsewhere", "label": "x"}]]},
        CARD | {"name": "x" * 3_000_000},
    ],
    ids=["text", "label", "link", "huge"],
)
def test_a_damaged_card_is_refused(page, home, card):
    packed = base64.urlsafe_b64encode(zlib.compress(json.dumps(card).encode())).decode()
    page.goto(f"{home}b/procedure/hero/#v=1&card={packed.rstrip('=')}")
    expect(page.locator(".rb-problem")).to_contain_text("damaged")
    expect(page.locator(".rb-played")).to_have_count(0)


def test_blocked_storage_is_told_and_its_export_imports_once(page, new_page, home, tmp_path):
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full') }")
    save_hero(page, home, "Mara", "9 1 1 1 1")
    expect(line(page, "Might")).to_have_text("3")
    expect(page.locator(".rb-unsaved")).to_contain_text("full or blocked")
    with page.expect_download() as download:
        tap(page, "Export")
    file, later = download.value.path(), tmp_path / "later.json"
    later.write_text(json.dumps(json.loads(file.read_text()) | {"format": 3}))

    other = new_page()
    other.goto(f"{home}saved/")
    for given, words in ((file, "added: 1"), (later, "later version"), (file, "added: 0")):
        other.locator("rb-saved [type=file]").set_input_files(given)
        expect(other.locator("rb-backup .rb-notice")).to_contain_text(words)
    other.locator(".rb-kept summary").click()
    tap(other, "Delete")
    expect(other.locator(".rb-kept")).to_have_count(0)
    other.locator("rb-undo", has_text="Deleted Mara").get_by_role("button").click()
    expect(other.locator(".rb-kept")).to_have_count(1)


def test_a_character_prints_on_one_page(page, site):
    page.goto(f"{site}mutant-epoch/procedure/character/#seed=7")
    page.evaluate("window.print = () => {}; null")
    tap(page, "Print")
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="A4"))) == 1


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_cards_and_combat_are_accessible_and_fit_a_phone(new_page, home, scheme):
    page = new_page(color_scheme=scheme, reduced_motion="reduce")

    def check(selector):
        assert violations(page, selector) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= 360

    save_hero(page, home, "Mara", "")
    page.get_by_text("Steps: see").click()
    page.get_by_label("Lock Health").check()
    check("rb-procedure")
    page.goto(f"{home}saved/")
    tap(page, "Roll turn order")
    check("rb-saved")
    page.goto(f"{home}b/table/trade/")
    tap(page, "Roll")
    page.get_by_text("How it came about").click()
    check("rb-table")


def test_a_form_sorts_many_entries_and_hides_formulas(page, tmp_path):
    beasts = "".join(f"  - name: Beast {number}\n" for number in range(21, 0, -1))
    hunt = """
procedure:
  - name: Hunt
    inputs:
      prey: every beast
      hours: {type: number, default: d6}
      miles: {type: number, default: "max(1, hours)"}
    steps:
      - far: miles
    card: {Caught: "{prey}"}
"""
    files = {
        "data/b/book.yml": "title: B\nkinds:\n  beast:\n    fields: {size: number}\n",
        "data/b/play.yml": f"beast:\n{beasts}{hunt}",
        "content/b/woods.md": "# Woods\n\n![[beast-7]]\n",
    }
    root = write_project(tmp_path, files)
    with serving(build(root, root / "site")) as address:
        page.goto(f"{address.rstrip('/')}/b/woods/")
        page.locator(".rb-stat-block").get_by_role("link", name="Hunt").click()
        expect(page.locator("[name=prey] option")).to_have_text(
            [f"Beast {number}" for number in range(1, 22)]
        )
        expect(page.locator("[name=prey]")).to_have_value("b/beast/beast-7")
        expect(page.get_by_label("Hours")).to_have_attribute("placeholder", "d6")
        expect(page.get_by_label("Miles")).to_have_attribute("placeholder", "")


def test_a_chance_that_could_not_load_says_so_and_comes_with_the_network(new_page, tmp_path):
    padding = ", ".join(f"{'Long words ' * 50}{number}" for number in range(120))
    rules = f"""
        table:
          - {{name: Lore, rows: [{padding}]}}
        procedure:
          - {{name: Needs, steps: [won: lore.total <= 30], success: won}}
          - {{name: Spares, steps: [won: d4 = 1], success: won, card: {{Lore: "{{lore}}"}}}}
    """
    write_project(tmp_path, {"data/b/book.yml": "title: B", "data/b/rules.yml": rules})
    page = new_page(allow_errors=True)
    chance = page.locator(".rb-chance")
    page.route("**/rollers/*", lambda route: route.abort())
    with serving(build(tmp_path, tmp_path / "site")) as address:
        page.goto(f"{address}b/procedure/spares/")
        expect(chance).to_have_text("Chance of success 25%")
        page.goto(f"{address}b/procedure/needs/")
        expect(chance).to_contain_text("Check the connection")
        page.context.set_offline(True)
        page.unroute("**/rollers/*")
        page.context.set_offline(False)
        expect(chance).to_have_text("Chance of success 25%")
