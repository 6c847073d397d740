import json
import shutil
import subprocess

import pytest
import yaml
from support import build, rollbook, write_project

WORKFLOW = ".github/workflows/pages.yml"


@pytest.fixture(scope="module")
def starter(tmp_path_factory):
    parent = tmp_path_factory.mktemp("new")
    done = rollbook(parent, "new", "games/my game")
    assert done.returncode == 0, done.stderr
    assert "cd 'games/my game'" in done.stderr
    return parent / "games/my game"


def test_it_has_no_problems_and_rolls(starter):
    assert rollbook(starter, "check", "--strict").returncode == 0
    rolled = rollbook(starter, "roll", "parcel", "--dice", "1,2", "--json")
    assert json.loads(rolled.stdout)["text"] == "A love letter for a lighthouse, far inland"
    assert "Pluck: 7" in rollbook(starter, "roll", "new-carrier", "--dice", "3").stdout


def test_its_secret_is_only_in_the_game_masters_site(starter, tmp_path):
    for edition in ("player", "gm"):
        files = filter(
            lambda path: path.is_file(), build(starter, tmp_path / edition, edition).rglob("*")
        )
        assert any(b"three owls" in file.read_bytes() for file in files) == (edition == "gm")


def test_editors_find_the_current_schema(starter):
    current = rollbook(starter, "schema").stdout
    [named] = json.loads((starter / ".vscode/settings.json").read_text())["yaml.schemas"]
    assert (starter / named).read_text() == current
    for file in starter.glob("data/*/*.yml"):
        relative = file.read_text().splitlines()[0].partition("$schema=")[2]
        assert (file.parent / relative).read_text() == current


def test_git_ignores_whatever_can_hold_the_game_masters_edition(starter):
    ignored = (starter / ".gitignore").read_text().splitlines()
    assert {"/site-gm/", "/export/", "/*.html", "/*.zip", "/*.pdf"} <= set(ignored)


@pytest.mark.parametrize("name", ["notes.txt", ".gitignore"])
def test_it_refuses_a_folder_with_files(name, tmp_path):
    (tmp_path / name).write_text("mine")
    for target in (".", name):
        done = rollbook(tmp_path, "new", target)
        assert (done.returncode, "not an empty folder" in done.stderr) == (1, True)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [(name, "mine")]


def test_the_workflow_looks_for_secrets_before_it_builds(starter):
    workflow = yaml.safe_load((starter / WORKFLOW).read_text())
    install, look, built = (step["run"] for step in workflow["jobs"]["build"]["steps"][2:5])
    assert workflow["env"] == {"ROLLBOOK_SOURCE": "", "SECRETS_ARE_ONLY_SPOILERS": "no"}
    assert "exit 1" in install
    assert "rollbook check --no-secrets" in look
    assert built == "rollbook build -d site"


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not installed")
def test_the_workflow_is_valid(starter):
    subprocess.run(["actionlint", starter / WORKFLOW], check=True)


@pytest.mark.parametrize(
    "secret",
    [
        {},
        {"data/game/a.yml": "table: [{name: Plot, gm: true, rows: [a, b]}]"},
        {"data/game/a.yml": "table: [{name: Plot, rows: ['a {gm: b}', c]}]"},
        {"data/game/a.yml": "gear: [{name: Ring, curse: Bad}]"},
        {"content/plot.md": "# Plot\n\n::: gm\nHush\n:::\n"},
        {"content/gm/map.png": "map"},
    ],
)
def test_check_can_fail_on_any_secret(secret, tmp_path):
    book = "title: Game\nkinds: {gear: {fields: {curse: {type: text, gm: true}}}}"
    done = rollbook(
        write_project(tmp_path, {"data/game/book.yml": book} | secret), "check", "--no-secrets"
    )
    assert (done.returncode, "game-master-only" in done.stderr) == (bool(secret), bool(secret))
    assert ("No problems" in done.stderr) != bool(secret)


def test_it_says_where_they_are_in_any_language_but_not_in_a_public_log(tmp_path, monkeypatch):
    languages = "[{locale: en, name: E, default: true}, {locale: fr, name: F}]"
    files = {
        "mkdocs.yml": f"docs_dir: content\nplugins: [i18n: {{languages: {languages}}}]",
        "content/plot.md": "# Plot",
        "content/plot.fr.md": "# Intrigue\n\nBonjour {gm: chut}",
    }
    write_project(tmp_path, files)
    for ci in ("", "true"):
        monkeypatch.setenv("CI", ci)
        done = rollbook(tmp_path, "check", "--no-secrets")
        assert (done.returncode, "content/plot.fr.md:3" in done.stderr) == (1, not ci)
