"""`rollbook embed`, and the size of the script that foreign pages load."""

import gzip
import json
import re

import pytest
from support import CONFIG, build, rollbook, write_project

FILES = {
    "mkdocs.yml": CONFIG + "site_url: https://rules.example/game\n",
    "data/salvage/book.yml": "title: Salvage\ncredits: By *Ada*.\n",
    "data/other/book.yml": "title: Otherbook\ncredits: By Otherauthor.\n",
    "data/salvage/tables.yml": """
        table:
          - {name: Locker, formerly: [chest], rows: ["{coins}", "`</script><!--`"]}
          - {name: Coins, rows: [Brass, Tin]}
          - {name: Weather, rows: [Unreachable, "Hail for 2d6 hours"]}
          - {name: Vault Code, source: V-1, gm: true, rows: [Hushword]}
        procedure:
          - {name: Search, steps: [{find: locker}]}
    """,
}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return write_project(tmp_path_factory.mktemp("embed"), FILES)


def embed(project, *arguments):
    done = rollbook(project, "embed", *arguments)
    assert done.returncode == 0, done.stderr
    return done


def carried(snippet):
    return json.JSONDecoder().raw_decode(snippet.partition("currentScript.rollbook=")[2])[0]


def test_a_snippet_carries_only_what_it_can_reach(project):
    done = embed(project, "locker")
    data = carried(done.stdout)
    assert [node["name"] for node in data["nodes"]] == ["Locker", "Coins"]
    assert data["facts"]["credits"] == {"salvage": "By Ada."}
    assert not re.search("Unreachable|Hushword|Otherbook", done.stdout)
    assert 'href="https://rules.example/game/salvage/table/locker/"' in done.stdout
    assert "left out game-master-only material" in done.stderr


def test_a_snippet_carries_only_the_code_that_it_needs(project):
    def parts(name):
        return re.findall(r'\("(dice|procedures)",\{', embed(project, name).stdout)

    assert [*map(parts, ("locker", "weather", "search"))] == [[], ["dice"], ["procedures"]]


@pytest.mark.parametrize("name", ["weather", "search"])
def test_neither_html_nor_markdown_ends_a_snippet_early(project, name):
    snippet = embed(project, name).stdout
    assert snippet.lower().count("</script") == 1
    assert "<!--" not in snippet
    assert not re.search(r"\n\s*\n", snippet)


def test_a_former_name_gives_the_present_table(project):
    assert embed(project, "chest").stdout == embed(project, "locker").stdout


@pytest.mark.parametrize("name", ["v-1", "vault-cod", "v-1 + 1"])
def test_a_refusal_tells_nothing_of_a_secret(project, name):
    done = rollbook(project, "embed", name)
    assert (done.returncode, done.stdout) == (1, "")
    assert not re.search("vault.code|hushword", done.stderr, re.I)


def test_a_secret_needs_the_game_masters_edition(project):
    assert "--edition gm" in rollbook(project, "embed", "v-1").stderr
    done = embed(project, "v-1", "--edition", "gm")
    assert "Hushword" in done.stdout
    assert "secrets are included" in done.stderr


def test_plain_dice_need_no_project(tmp_path):
    assert [node["name"] for node in carried(embed(tmp_path, "3d6+2").stdout)["nodes"]] == ["3d6+2"]


def test_the_script_for_tables_is_at_most_15_kb_with_its_styles(project, tmp_path):
    script = (build(project, tmp_path / "site") / "assets/rollbook/embed.js").read_bytes()
    assert b".rb-result" in script
    assert len(gzip.compress(script)) <= 15 * 1024
