"""`roll`, `odds` and `embed` keep what they compile, and never answer from what is outdated."""

from datetime import date
from types import SimpleNamespace

import pytest
from support import write_project

from rollbook.commands import project_cache, stamps
from rollbook.read.folders import jekyll

COMMANDS = (("roll", "--seed", "1"), ("odds",), ("embed",))
FILES = {
    "data/b/guns.yml": "table: [{name: Loot, rows: [A]}]",
    "data/b/art.yml": "gun: [{name: Rifle, picture: ../../art/a.svg}]",
    "data/c/book.yml": "title: C",
    "art/a.svg": "<svg/>",
    "other/_config.yml": "title: Other",
    "mkdocs.yml": "site_name: T\ndocs_dir: content\nplugins: [rollbook: {pages: {c: other}}]",
}
PRINTED = "# Tables\n\n## Weather\n\n| d2 | Sky |\n|---|---|\n| 1 | Rain |\n| 2 | Rain |\n"


def answers(project, name):
    done = [project.run(command, name, *rest) for command, *rest in COMMANDS]
    return [(each.exit_code, each.output) for each in done]


def test_the_second_answer_is_the_first_and_needs_no_compiling(project, monkeypatch):
    first = answers(project.write(FILES), "loot")
    assert [code for code, _ in first] == [0, 0, 0]
    monkeypatch.setattr("rollbook.compiler.Compiler", None)
    assert answers(project, "loot") == first


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("loot", {"data/b/guns.yml": FILES["data/b/guns.yml"].replace("[A]", "[B]")}),
        ("loot", {"data/b/node_modules/a.yml": "table: [{name: Bad, rows: ['[[no]]']}]"}),
        ("weather", {"other/t.md": PRINTED.replace("Rain", "Snow")}),
        ("weather", {"other/_config.yml": "exclude: [t.md]"}),
        ("weather", {".git/HEAD": ""}),
    ],
)
def test_a_change_shows(project, monkeypatch, tmp_path, name, change):
    before = answers(project.write(FILES | {"other/t.md": PRINTED, ".gitignore": "t.md"}), name)
    write_project(project.root, {"mkdocs.yml": FILES["mkdocs.yml"]} | change)
    after = answers(project, name)
    assert all(new != old for new, old in zip(after, before, strict=True))
    monkeypatch.setenv("ROLLBOOK_CACHE", str(tmp_path / "empty"))
    assert answers(project, name) == after


def test_a_post_counts_from_its_day_on(project, monkeypatch):
    project.write(FILES | {"other/_posts/2030-01-02-t.md": PRINTED})
    for day, is_secret in ((1, True), (2, False)):
        clock = SimpleNamespace(today=lambda day=day: date(2030, 1, day))
        for module in (stamps, jekyll):
            monkeypatch.setattr(module, "date", clock)
        assert project.run("embed", "weather").exit_code == is_secret


def test_a_lost_picture_is_an_error_again(project):
    project.write(FILES).made("odds", "loot")
    (project.root / "art/a.svg").unlink()
    assert "there is no file" in project.refused("odds", "loot")


def test_a_file_that_changes_while_it_is_compiled_is_not_kept(project, monkeypatch):
    file, compile_project = project.root / "data/b/guns.yml", project_cache.compile_project

    def edited_meanwhile(settings):
        file.write_text(file.read_text().replace("[A]", "[Changed]"))
        return compile_project(settings)

    with monkeypatch.context() as patch:
        patch.setattr(project_cache, "compile_project", edited_meanwhile)
        project.write(FILES).made("odds", "loot")
    assert "Changed" not in project.write(FILES).made("odds", "loot").output
