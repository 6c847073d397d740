"""What the oldest browsers lack, and what WebKit alone refuses."""

import json
import subprocess

import pytest
from support import ROOT, build, serving, write_project

FILES = {
    "data/salvage/book.yml": "title: Salvage",
    "data/salvage/rules.yml": """
        procedure: [{name: Scavenger, steps: [luck: 3d6], card: {Luck: "{luck}"}}]
    """,
    **{f"content/salvage/part-{number}.md": f"# Part {number}" for number in range(40)},
}
WEB = ROOT / "generator/web"


@pytest.fixture(scope="module")
def without_popovers(tmp_path_factory):
    """A site in which they go by a name that no browser knows."""
    top = tmp_path_factory.mktemp("old")
    site = build(write_project(top / "project", FILES), top / "site")
    for file in (*site.rglob("*.html"), *site.glob("assets/rollbook/layout.*")):
        text = file.read_text("utf-8").replace("popover", "unknown").replace("Popover", "Unknown")
        file.write_text(text, "utf-8")
    with serving(site) as address:
        yield address


def test_the_menu_needs_no_popovers(tab, without_popovers):
    tab.goto(f"{without_popovers}salvage/part-1/")
    assert tab.find("h1").get("(title) => title.getBoundingClientRect().top") < 200
    for close in (
        tab.find("#rb-menu > button").click,
        lambda: tab.run("() => document.body.click()"),
    ):
        tab.find("#rb-menu").number_is(0)
        tab.button("Menu").click()
        assert tab.find("#rb-menu").get("(menu) => menu.offsetHeight < innerHeight")
        close()
    tab.button("Menu").click()
    tab.find("#rb-menu").link("Part 12").click()
    tab.find("h1").shows("Part 12")


def test_send_by_link_copies_though_the_link_takes_time(tab, engine, without_popovers):
    if engine == "chromium":
        tab.window.page.context.grant_permissions(["clipboard-write"])
    tab.goto(f"{without_popovers}salvage/procedure/scavenger/")
    tab.button("Roll").click()
    tab.button("Send by link").click()
    tab.button("Copied").shows()


def lacking(module, call):
    script = f"""
        import * as check from "./browsers/{module}.mjs";
        import {{ lacking }} from "./browsers/support.mjs";
        const features = [...check.{call}].map(({{ feature }}) => feature);
        console.log(JSON.stringify(features.filter((feature) => lacking(feature).length)));
    """
    command = ["node", "--input-type=module", "-e", script]
    return set(json.loads(subprocess.check_output(command, cwd=WEB)))


def test_the_check_finds_new_styles_unless_they_are_guarded():
    css = """
        a:popover-open { --ink: light-dark(red, blue); text-decoration: underline 1px; gap: 1px }
        @supports (text-wrap: balance) { a { text-wrap: balance } }
        a { height: 1em; height: 1cap; -webkit-user-select: none; user-select: none }
    """
    assert lacking("styles", f"inStyles({json.dumps(css)})") == {
        "css.selectors.popover-open",
        "css.types.color.light-dark",
        "css.properties.text-decoration.includes_color-and-style",
        "css.properties.text-decoration.includes_thickness",
    }


def test_the_check_tells_new_members_from_old_ones_of_the_same_name(tmp_path):
    (file := tmp_path / "new.ts").write_text("""
        new URLSearchParams().size + new Map().size + Object.groupBy([], String);
        URL.canParse("");
        new Response().json();
        document.body.showPopover?.();
        document.body.addEventListener("beforetoggle", () => {});
    """)
    options = '{ lib: ["lib.esnext.d.ts", "lib.dom.d.ts"], types: [] }'
    assert lacking("scripts", f"inSources([{json.dumps(str(file))}], {options})") == {
        "api.URLSearchParams.size",
        "javascript.builtins.Object.groupBy",
        "api.URL.canParse_static",
        "api.HTMLElement.beforetoggle_event",
    }
