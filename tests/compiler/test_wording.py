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
    "(50%: gold; sonst (d4-mal: a rat))",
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
        *("null", '["salvage/table/trap","salvage/table/hall"]', "[]", "[]", "null")
    ]
