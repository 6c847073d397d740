"""Every writer words a text the same way, in the project's own words."""

import re
from html import unescape

import pytest

from rollbook.export.job import Job
from rollbook.render.assets.embeds import embed_files

RULES = """
weapon:
  - {name: Shiv, damage: d4, text: Sharp.}
table:
  - name: Locker
    roll: d20
    rows: {1-20: "[[shiv]]"}
  - name: Room
    rows:
      - "{locker(roll = 2d20kh1)}"
      - "{locker(roll = 4dF+10, times = 1)}"
      - "{locker(roll = 20-(d4+1), times = 2)}"
      - "{locker(roll = d66)}"
      - "{50%: _gold_ | {d4 times: a rat}}"
  - name: Trap
    rows: [Take 2d6]
  - name: Hall
    rows: ["{trap}"]
"""
WORDS = """
otherwise: sonst
on-chance: Chance {chance}
times: "{times}-mal"
with-once: einmal
with-roll: mit {value}
found-on: Fundorte
"""
WORDED = [
    "Locker (mit 2d20kh1)",
    "Locker (mit 4dF+10, einmal)",
    "Locker (mit 20-(d4+1), 2-mal)",
    "Locker (mit d66)",
    "Chance 50%: gold; sonst a rat (d4-mal)",
]


@pytest.fixture(scope="module")
def site(game):
    return Job(game(RULES, **{"words.yml": WORDS}).compiled, "gm").site


def page_of(site, key):
    return site.pages[site.path_of(site.project.things[key])]


def test_html_markdown_and_plain_text_agree(site):
    page = page_of(site, "salvage/table/room")
    html = unescape(re.sub(r"<script.*?</script>|<[^>]*>", "", site.html(page).html))
    markdown = re.sub(r"\[|\]\([^)]*\)|_", "", site.markdown(page))
    assert [site.wording.plain_row(page.thing, row) for row in page.thing.rows] == WORDED
    assert all(words in html and words in markdown for words in WORDED)
    assert "<em>gold</em>" in site.html(page).html


def test_an_excerpt_ends_where_the_page_turns_to_other_things(site):
    page = page_of(site, "salvage/weapon/shiv")
    whole, excerpt = site.html(page).html, site.excerpt(page)
    assert whole.startswith(excerpt) and "Sharp." in excerpt
    assert "Fundorte" in whole and "Fundorte" not in excerpt


def test_a_heading_in_the_description_does_not_end_the_excerpt(game):
    made = game('weapon: [{name: Axe, text: "Heavy.\\n\\n## Variants\\n\\nSome have two heads."}]')
    site = Job(made.compiled, "gm").site
    assert "two heads" in site.excerpt(page_of(site, "salvage/weapon/axe"))


def test_the_dialog_knows_which_rollers_need_the_script_for_dice(site):
    sources = embed_files(site, [])["embed-sources.js"]()
    assert re.findall(r'"only":(null|\[.*?\])', sources) == [
        *("null", "null", '["salvage/table/trap","salvage/table/hall"]', "[]", "[]", "null")
    ]


@pytest.mark.parametrize(
    ("typed", "worded"),
    [
        ("{10%: {locker(times = 1)} | none}", "10% chance: Locker (once)"),
        ("{1 in 6: Can read | Cannot read}", "1 in 6 chance: Can read; otherwise Cannot read"),
        ("A dagger {3 in 10: and a sling}.", "A dagger (and a sling, 3 in 10 chance)."),
        ("Coins {32%: ; a gem}", "Coins (a gem, 32% chance)"),
        ("It {70%: holds | slips}.", "It holds (70% chance), otherwise slips."),
        ("{d6 >= 5: Rain}", "If d6 is at least 5: Rain"),
        ("Dark. {50%: A bat flies out.}", "Dark. (A bat flies out, 50% chance)"),
    ],
)
def test_a_chance_reads_as_words(game, typed, worded):
    site = Job(game(f'{RULES}  - {{name: Cave, rows: ["{typed}"]}}').compiled, "gm").site
    page = page_of(site, "salvage/table/cave")
    assert site.wording.plain_row(page.thing, page.thing.rows[0]) == worded
    assert site.html(page).html.count("<rb-roll") == 1


@pytest.fixture(scope="module")
def book(game):
    files = {
        "data/salvage/book.yml": """
            title: Salvage
            kinds:
              tool: {fields: {sharp: yes/no}}
              term: {glossary: true}
            """,
        "content/salvage/finds.md": "# Finds\n\n## Coin\n\nToss it.\n\n![[coin]]\n\n![[die]]\n",
    }
    rules = """
        tool: [{name: Saw, sharp: true}, {name: Mallet, sharp: "off"}]
        term:
          - {name: Strike value, aliases: [SV, SVs, strike value]}
          - {name: Movement (MV), aliases: [MV]}
          - {name: Élan}
        table:
          - {name: Coin, rows: [Heads, Tails]}
          - {name: Die, roll: d6, rows: {1-5: Miss, 6: Hit}}
        """
    return Job(game(rules, **files).compiled, "gm").site


def cells(site, key):
    html = site.html(page_of(site, key)).html
    return [re.sub("<[^>]*>", "", cell) for cell in re.findall(r"<t[hd]\b.*?</t[hd]>", html)]


def test_yes_and_no_are_words_however_they_are_typed(book):
    assert cells(book, "salvage/~kind/tool")[2:] == ["Saw", "Yes", "Mallet", "No"]


def test_equal_rows_state_their_odds_once(book):
    assert cells(book, "salvage/table/coin") == ["d2", "Result", "1", "Heads", "2", "Tails"]
    assert book.markdown(page_of(book, "salvage/table/coin")).count("50%") == 1
    assert cells(book, "salvage/table/die")[-1] == "16.7%"


def test_a_glossary_is_in_order_and_repeats_no_name(book):
    assert cells(book, "salvage/~kind/term")[2::2] == ["Élan", "Movement (MV)", "Strike value SV"]


def test_a_table_does_not_repeat_the_heading_above_it(book):
    page = page_of(book, "salvage/page/finds")
    html = book.writer(page).text(page.chapter.text)
    assert re.findall(r"rb-caption.*?<a .*?>(.*?)</a>", html) == ["Open page", "Die"]
