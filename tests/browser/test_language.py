"""What the engine gives a reader: on a page of the site, and in a snippet on another page."""

import pytest
from support import build, rollbook, serving, write_project
from tabs.tab import eventually

TABLES = """
weapon: [{name: Axe, damage: 2d6}]
table:
  - name: Stranger
    separate-columns: true
    roll: d4
    columns: [Name, Look, Want]
    rows:
      1: [Ash, Scarred, Water]
      2: [Brill, Masked, Revenge]
      3-4: [Corm, Barefoot, A way out]
  - {name: Ambush, rows: ["**Raiders!** They deal *2d6*."]}
  - name: Bell
    roll: 2d20
    times: 2
    duplicates: reroll
    rows: {2: Rare, 3-40: Common}
  - {name: Pair, duplicates: reroll, rows: [Salt, Iron]}
procedure:
  - name: Pack
    inputs: {many: {type: number, default: 3}}
    steps: [{goods: pair(times = many)}]
"""
CHAIN = "".join(
    f'  - {{name: Step {n}, rows: ["{{100%: {{d1 times: {{step-{n + 1}}}}}}}"]}}\n'
    for n in range(1, 200)
)
SNIPPETS = ("ambush", "bell", "stranger")


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    top = tmp_path_factory.mktemp("language")
    files = {
        "data/salvage/book.yml": "title: Salvage\nkinds: {weapon: {fields: {damage: dice}}}",
        "content/index.md": "# Home\n\nA critical hit deals {d1 + highest(axe.damage)}.",
        "data/salvage/tables.yml": TABLES,
        "data/salvage/chain.yml": f"table:\n{CHAIN}  - {{name: Step 200, rows: [The end]}}",
    }
    project = write_project(top / "project", files)
    site = build(project, top / "site")
    for name in SNIPPETS:
        head = '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">'
        (site / f"{name}.html").write_text(head + rollbook(project, "embed", name).stdout, "utf-8")
    with serving(site) as address:
        yield address


@pytest.fixture(params=["salvage/table/{}/", "{}.html"], ids=["page", "snippet"])
def roller(request, tab, served):
    def rolled(name, button="Roll"):
        tab.goto(served + request.param.format(name))
        tab.button(button).click()
        return tab.find(".rb-outcome")

    return rolled


def test_one_button_for_all_columns_and_one_for_each(roller, tab):
    outcome = roller("stranger", "Look")
    eventually(outcome.texts, lambda texts: texts in (["Scarred"], ["Masked"], ["Barefoot"]))
    tab.find("summary", "Options").click()
    tab.find("[name=_faces]").get("box => box.value = '2 1 4'")
    tab.button("Roll").click()
    outcome.shows("Name: Brill; Look: Scarred; Want: A way out")
    if tab.url.endswith("/"):
        assert tab.find(".rb-hit-cell").texts() == ["Scarred", "Brill", "A way out"]


def test_a_result_keeps_its_emphasis(roller):
    outcome = roller("ambush")
    outcome.shows("Raiders! They deal 2d6.")
    assert [outcome.find(tag).texts() for tag in ("strong", "em")] == [["Raiders!"], ["2d6"]]


def test_a_rare_last_row_is_drawn_by_its_odds(roller):
    outcome = roller("bell")
    eventually(outcome.find("li").texts, lambda texts: sorted(texts) == ["Common", "Rare"])


def test_dice_in_a_page_can_ask_for_the_highest(tab, served):
    tab.goto(served)
    tab.find("rb-roll").click()
    tab.find(".rb-outcome").shows("13")


def test_a_card_says_that_a_draw_came_up_short(tab, served):
    tab.goto(served + "salvage/procedure/pack/")
    tab.button("Roll").click()
    tab.find(".rb-roller").shows("No row is left in Pair.")


def test_a_chain_of_200_tables(tab, served):
    tab.goto(served + "salvage/table/step-1/")
    tab.button("Roll").click()
    tab.find(".rb-outcome").shows("The end")
    tab.find("summary", "How it came about").click()
    tab.find(".rb-about").shows("Step 200")
