"""No word of a secret is in any byte of what is published."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from planting import FORMATS, secrets_in
from support import Game, build, rollbook, write_project

# Each word that starts with "hush" is planted in one secret place, or is the name of one.
PLANTED = Path(__file__).parent / "planted"


def made(*arguments):
    done = rollbook(PLANTED, *arguments)
    assert done.returncode == 0, done.stderr
    return done


@pytest.fixture(scope="module")
def player_site(tmp_path_factory):
    return build(PLANTED, tmp_path_factory.mktemp("player"))


@pytest.fixture(scope="module")
def gm_site(tmp_path_factory):
    return build(PLANTED, tmp_path_factory.mktemp("gm"), "gm")


def mkdocs(folder, *options):
    command = [sys.executable, "-m", "mkdocs", "build", "-d", folder, *options]
    return subprocess.run(command, cwd=PLANTED, capture_output=True, text=True)


def test_the_search_finds_every_planted_word_in_the_game_masters_edition(gm_site):
    planted = secrets_in(PLANTED)
    assert len(planted) > 50
    assert planted - secrets_in(gm_site) == set()
    for download in ("planted-gm-offline.zip", "planted-gm-offline.html"):
        assert planted - secrets_in(gm_site / download) == set()


def test_the_search_finds_planted_words_in_the_game_masters_pdf(gm_site):
    """The rest are in files, in ids and on rolled cards."""
    assert len(secrets_in(gm_site / "planted-gm-offline.pdf")) > len(secrets_in(PLANTED)) / 2


def test_the_site_with_its_downloads_and_its_offline_cache(player_site):
    assert (player_site / "planted-offline.zip").is_file()
    assert (player_site / "planted-offline.pdf").is_file()
    assert (player_site / "offline-worker.js").is_file()
    assert secrets_in(player_site) == set()


def test_what_is_public_stays(player_site):
    assert (player_site / "town/img/shared.svg").is_file()
    assert (player_site / "town/relic/idol.svg").is_file()
    assert "A plain idol" in (player_site / "town/relic/idol/index.html").read_text()


def test_mkdocs_build(tmp_path):
    done = mkdocs(tmp_path, "--strict")
    assert done.returncode == 0, done.stderr
    assert "left out game-master-only material" in done.stderr
    assert secrets_in(tmp_path) == set()


@pytest.mark.parametrize("name", ["book.zip", "book.html", "book.pdf"])
def test_bundles(tmp_path, name):
    assert "left out game-master-only" in made("bundle", "-o", tmp_path / name).stderr
    assert secrets_in(tmp_path) == set()


def test_a_bundle_of_one_book(tmp_path):
    made("bundle", "-o", tmp_path / "town.zip", "--book", "town")
    assert secrets_in(tmp_path) == set()


@pytest.mark.parametrize("format", FORMATS)
def test_exports(tmp_path, format):
    made("export", format, "-o", tmp_path / "player" / format)
    made("export", format, "-o", tmp_path / "gm" / format, "--edition", "gm")
    assert secrets_in(tmp_path / "player") == set()
    assert "hushrow" in secrets_in(tmp_path / "gm")


@pytest.mark.parametrize("name", ["finds", "any-relic", "appraise"])
def test_embeds(tmp_path, name):
    (tmp_path / "player.html").write_text(made("embed", name).stdout)
    assert secrets_in(tmp_path) == set()


def test_a_secret_cannot_be_embedded_for_players():
    done = rollbook(PLANTED, "embed", "vault")
    assert (done.returncode, done.stdout) == (1, "")
    assert "hushrow" in made("embed", "vault", "--edition", "gm").stdout


def test_a_public_link_to_a_secret_is_the_authors_own_words(player_site, gm_site):
    def links(site):
        page = (site / "town/links/index.html").read_text().partition("</head>")[2]
        return page[page.index("Begin") : page.index("End")]

    words = "Begin vault, the safe, a plot, another, a third, a map, a sketch."
    assert re.sub("<[^>]+>", "", links(player_site)).strip() == words
    assert "href" not in links(player_site) and "<img" not in links(player_site)
    assert links(gm_site).count("href") == 6


def test_building_the_player_edition_over_the_other_leaves_nothing(tmp_path):
    build(PLANTED, tmp_path / "site", "gm")
    build(PLANTED, tmp_path / "site")
    assert secrets_in(tmp_path) == set()


@pytest.mark.parametrize("options", [[], ["--dirty"]])
def test_nor_does_mkdocs(tmp_path, options):
    build(PLANTED, tmp_path, "gm")
    assert mkdocs(tmp_path, *options).returncode == 0
    assert secrets_in(tmp_path) == set()


def test_the_editions_have_different_stamps_and_storage(player_site, gm_site):
    def fact(site, name):
        return re.search(f'"{name}":"(\\w+)"', (site / "assets/rollbook/site.js").read_text())[1]

    assert fact(player_site, "version") != fact(gm_site, "version")
    assert (fact(player_site, "edition"), fact(gm_site, "edition")) == ("player", "gm")


BOOK = """
title: Town
kinds:
  relic:
    fields: {price: number, marks: tags, curse: {type: text, gm: true}}
  hex:
    fields: {price: {type: number, gm: true}}
"""
SECRETS = """
gm: true
relic: [name: Crown]
table: [{name: Vault, rows: [A, B]}]
"""


def errors(root, files):
    base = {"data/town/book.yml": BOOK, "data/town/secrets.yml": SECRETS}
    problems = Game(write_project(root, base | files)).compiled.problems
    return [problem for problem in problems if problem.level == "error"]


@pytest.mark.parametrize(
    "public",
    [
        'table: [{name: T, rows: [A, "{vault}"]}]',
        'table: [{name: T, rows: [A, "[[crown]]"]}]',
        'table: [{name: T, rows: [A, "{50%: {vault}}"]}]',
        'table: [{name: T, rows: [A, "{gm: all of it}"]}]',
        'table: [{name: T, rows: [A, "B {gm: and {d6} more}"]}]',
        'table: [{name: T, rows: [A, B], plus: "{vault}"}]',
        "table: [{name: T, rows: every relic}]\nrelic: [name: Cup]",
        "table: [{name: T, extends: vault, rows: [C]}]",
        "relic: [{name: Tiara, variant-of: crown}]",
        'procedure: [{name: P, steps: [x: vault], card: {X: "{x}"}}]',
        'procedure: [{name: P, inputs: {r: every relic}, card: {X: "{r.curse}"}}]\n'
        "relic: [name: Cup]",
        "table: [{name: T, rows: every relic where known(curse) and not gm}]\n"
        "relic: [{name: Cup, curse: Rot}]",
        "relic: [{name: Cup, curse: Rot, text: '![[every relic where known(curse)]]'}]",
        'procedure: [{name: P, inputs: {h: every hex}, card: {X: "{h.price}"}}]\n'
        "hex: [{name: Evil Eye, price: 3}]",
    ],
)
def test_what_is_public_cannot_roll_a_secret(tmp_path, public):
    found = errors(tmp_path, {"data/town/public.yml": public})
    assert {problem.code for problem in found} == {"secret-roll"}
    assert all(problem.hint for problem in found)


MISTYPED_TEXT = [
    "A {gm: never closed",
    "A {gm secret}",
    "A {gm; secret}",
    "A {gm - secret}",
    "A {GN: secret}",
    "A {dm: secret}",
    "A {gmm: secret}",
    "A {gm-only: secret}",
    "A {{gm: secret}}",
    "A [[crown|{gm: secret}]]",
    "A gm: secret}",
    "A (gm: secret}",
    "::: gm\nnever closed",
    "::: gm\nclosed too briefly\n:",
    "::: mg\nsecret\n:::",
    "::: gmm\nsecret",
    "::: secret\nsecret\n:::",
    "::: gm secret :::",
    "A ::: gm\nsecret",
    "A ::: gm secret :::",
    ": gm\nsecret\n:::",
    "> ::: gm\n> secret\n> :::",
    "- ::: gm\n  secret",
    "```\ncode that is never closed\n\n::: gm\nsecret\n:::",
]


@pytest.mark.parametrize("text", MISTYPED_TEXT)
@pytest.mark.parametrize("where", ["content", "data"])
def test_a_mistyped_marker_in_text_is_an_error(tmp_path, text, where):
    block = "".join(f"      {line}\n" for line in text.split("\n"))
    files = {
        "content": {"content/town/page.md": f"# Page\n\n{text}\n"},
        "data": {"data/town/cup.yml": f"relic:\n  - name: Cup\n    text: |\n{block}"},
    }
    assert errors(tmp_path, files[where])


@pytest.mark.parametrize(
    "page",
    [
        "gm: true\n\n# Plot",
        "\n\n# Plot\n\n---\ngm: true\n---",
        "---\ngm: true\n\n# Plot",
        "--\ngm: true\n--\n# Plot",
        "---\ngm:true\n---\n# Plot",
        "---\ngm: ture\n---\n# Plot",
        "---\ngm:\n---\n# Plot",
        "---\nmg: true\n---\n# Plot",
        "---\ngm_only: true\n---\n# Plot",
        "---\ntitle: Plot\n  gm: true\n---\n",
        "---\nmeta:\n  gm: true\n---\n# Plot",
        "---\ndescription: 'A {gm: secret}'\n---\n# Plot",
        "# Plot\n\nA line.\n\n    ::: gm\n    secret\n    :::",
        "# Plot\n\n::: gm\nThe mayor[^1]\n:::\n\n[^1]: is a robot.",
        "# Plot\n\nA {gm: [map][m]}\n\n[m]: map.png",
    ],
)
def test_a_mistyped_marker_on_a_page_is_an_error(tmp_path, page):
    assert errors(tmp_path, {"content/town/page.md": page})


@pytest.mark.parametrize(
    "data",
    [
        "gn: true\nrelic: [name: Cup]",
        "gm: ture\nrelic: [name: Cup]",
        "relic: [{name: Cup, mg: true}]",
        "relic: [{name: Cup, gm: }]",
        "relic:\n  - name: Cup\n  - gm: true",
        "relic:\n  - name: Cup\n      gm: true",
        "relic:\n  - name: Cup\n    text: |\n      Old.\n      gm: true",
        "relic:\n  - name: Cup\n    text: Old.\n      gm:true",
        "relic: [name: 'Cup {gm: of poison}']",
        "relic: [{name: Cup, aliases: ['{gm: Poison}']}]",
        "relic: [{name: Cup, errata: [{printed: '{gm: 1}', used: 2}]}]",
        "table: [{name: T, rows: [A, {text: B, gm: true}]}]",
        "table:\n  - name: T\n    rows:\n      - A\n      - gm: true",
        "table: [{name: T, columns: ['{gm: X}'], rows: [A, B]}]",
        "table: [{name: T, roll: d2, rows: {'== {gm: X} ==': , 1-2: A}}]",
        "procedure: [{name: P, card: {X: A, gm: true}}]",
        "procedure: [{name: P, inputs: {x: {type: number, gm: true}}, card: {X: A}}]",
        "procedure: [{name: P, steps: [x: \"'{gm: secret}'\"], card: {X: '{x}'}}]",
    ],
)
def test_a_mistyped_marker_in_data_is_an_error(tmp_path, data):
    assert errors(tmp_path, {"data/town/cup.yml": data})


def test_a_field_that_is_secret_in_one_kind_can_be_read_in_another(tmp_path):
    public = """
        relic: [{name: Cup, price: 2}]
        table: [{name: T, rows: every relic where price < 5 and not gm}]
        procedure: [{name: P, inputs: {r: every relic}, card: {X: "{r.price}"}}]
    """
    assert errors(tmp_path, {"data/town/public.yml": public}) == []


def test_markers_may_be_shown_as_code(tmp_path):
    page = (
        "# Help\n\nWrite `{gm: words}`, or ask the GM: she knows.\n\n```\n::: gm\nwords\n:::\n```"
    )
    assert errors(tmp_path, {"content/help.md": page}) == []
