"""A page whose rollers need a large sheet loads that sheet's pack, and no shards."""

import pytest
from playwright.sync_api import expect
from sheet_taps import line, tap
from support import build, serving, write_project


def table(name):
    return f"  - {{name: {name}, rows: [{name} {'and so on ' * 800}]}}\n"


TRAITS = [f"trait{letter}" for letter in "abcdefghijkl"]
RULES = f"""
table:
{"".join(map(table, [*TRAITS, "omen", "stranger"]))}
procedure:
  - name: Hero
    steps: [{", ".join(f"own-{name}: {name}" for name in TRAITS)}, might: d1]
    sheet: {{power: might + 6}}
    card: {{Power: "{{power}}"}}
  - name: Feat
    inputs: {{who: saved hero}}
    steps: [sign: omen]
    card: {{Feat: "{{who.power + 1}}"}}
"""


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    files = {"data/b/book.yml": "title: B", "data/b/rules.yml": RULES}
    root = write_project(tmp_path_factory.mktemp("packs"), files)
    with serving(build(root, root / "site")) as address:
        yield address


@pytest.mark.parametrize(
    ("name", "label", "shown"), [("hero", "Power", "7"), ("feat", "Feat", "8")]
)
def test_one_request_brings_all_that_a_roll_needs(page, home, name, label, shown):
    asked = []
    page.on("request", lambda request: asked.append(request.url.split("?")[0].split("/")[-2:]))
    page.goto(f"{home}b/procedure/{name}/")
    tap(page, "Roll")
    expect(line(page, label)).to_have_text(shown)
    assert [path for path in asked if path[0] in ("packs", "rollers")] == [["packs", "0.js"]]
    assert "stranger" not in page.request.get(f"{home}assets/rollbook/packs/0.js").text()


def test_a_pack_that_could_not_load_is_asked_for_again(new_page, home):
    page = new_page(allow_errors=True)
    page.route("**/packs/*", lambda route: route.abort())
    page.goto(f"{home}b/procedure/feat/")
    tap(page, "Roll")
    expect(page.locator("rb-procedure")).to_contain_text("Check the connection")
    page.unroute("**/packs/*")
    tap(page, "Roll")
    expect(line(page, "Feat")).to_have_text("8")
