"""A roller in an iframe."""

import re

import pytest
from browser.embeds.posting import LOCKER, SCAVENGER, roll, rolls
from tabs.tab import eventually


def frame_of(rules, key, more="", height=400):
    address = f"{rules}assets/rollbook/embed.html#key={key}{more}"
    return f'<iframe src="{address}" title="Roller" width="300" height="{height}"></iframe>'


@pytest.mark.parametrize("engine", ["chromium", "firefox"])
def test_an_iframe_follows_a_dark_page(tab, engine, blog, rules):
    if engine == "chromium":
        tab.window.page.emulate_media(color_scheme="null")
    for scheme, more, dark in ("dark", "", 1), ("light", "", 0), ("dark", "&colours=light", 0):
        blog(tab, frame_of(rules, LOCKER, more), f"<style>:root {{color-scheme: {scheme}}}</style>")
        background = tab.frame().find("article").get("(a) => getComputedStyle(a).backgroundColor")
        assert (int(re.findall(r"\d+", background)[0]) < 64) == dark


@pytest.mark.parametrize("key", [LOCKER, SCAVENGER])
def test_a_low_iframe_keeps_its_result_in_view(tab, blog, rules, key):
    seen = """(result) => {
        const { top, height } = result.getBoundingClientRect();
        return height > 20 && top > -2 && top + Math.min(height, 100) < innerHeight + 2;
    }"""
    blog(tab, frame_of(rules, key, height=120))
    roll(frame := tab.frame())
    eventually(lambda: frame.find(".rb-result, .rb-latest").get(seen))


def test_an_iframe_that_rolls_by_itself_leaves_the_page_where_it_is(tab, blog, rules):
    blog(tab, '<p style="height: 2000px"></p>' + frame_of(rules, LOCKER, "&seed=1", 120))
    rolls(tab)
    assert tab.run("() => scrollY") == 0
