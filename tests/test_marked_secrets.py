"""Every way to mark a secret, through the commands and into the bytes that they write."""

import zipfile

import pytest
from support import rollbook, write_project

PICTURES = ("map (1).png", "lair.png", "cave.png", "spare.png", "old.png")
FILES = {
    "content/plot.md": """
        ---
        gm: true
        ---
        SECRET ![m](map%20(1).png) ![m](lair.png 'Lair') ![m](Cave.png) ![m](both.png)
    """,
    "content/a.md": """
        # A %%SECRET%%

        (GM: roll twice) ![m](both.png) <!-- SECRET ![m](old.png) -->

        !!! gm
            SECRET

        > [!gm]
        > SECRET

        > [!secret]
        > SECRET
    """,
    "content/plots/.meta.yml": "gm: true",
    "content/plots/b.md": "SECRET",
    "content/c.md": "---\npublish: false\n---\nSECRET",
    "content/d.md": "---\npublished: false\n---\nSECRET",
    "content/e.md": "---\ndraft: true\n---\nSECRET",
    "content/both.png": "for all",
    "content/CNAME": "example.org",
    "data/town/book.yml": "title: Town\nkinds: {npc: {fields: {boss: link}}}",
    "data/town/people.yml": "npc: [{name: Ann, boss: SECRETS}, {name: SECRETS, gm: true}]",
    **{f"content/{name}": "SECRET" for name in PICTURES},
}


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = write_project(tmp_path_factory.mktemp("marked"), FILES)
    (root / "content/late.md").write_text("\n---\ngm: true # secret\n---\nSECRET")
    return root


def written(root, output, *command):
    """What the command says, and the files that it writes."""
    done = rollbook(root, *command, output)
    assert done.returncode == 0, done.stderr
    if output.suffix == ".zip":
        archive = zipfile.ZipFile(output)
        return done.stderr, {name: archive.read(name) for name in archive.namelist()}
    files = (file for file in output.rglob("*") if file.is_file())
    return done.stderr, {file.relative_to(output).as_posix(): file.read_bytes() for file in files}


@pytest.mark.parametrize(
    ("command", "name"),
    [
        (("build", "-d"), "site"),
        (("bundle", "-o"), "book.zip"),
        (("export", "markdown", "-o"), "md"),
    ],
)
def test_nothing_marked_is_in_the_output(root, tmp_path, command, name):
    said, files = written(root, tmp_path / name, *command)
    assert [path for path, content in files.items() if b"SECRET" in content] == []
    assert any(b"(GM: roll twice)" in content for content in files.values())
    assert b"for all" in files.values()
    if name == "site":
        assert "CNAME" in files and "spare.png" in said


def test_comments_and_drafts_are_no_secrets_to_check(tmp_path):
    pages = {"content/a.md": "%%a%% <!-- b -->", "content/b.md": "---\ndraft: true\n---\n"}
    assert rollbook(write_project(tmp_path, pages), "check", "--no-secrets").returncode == 0
    write_project(tmp_path, {"content/a.md": "> [!gm]\n> a"})
    assert rollbook(tmp_path, "check", "--no-secrets").returncode == 1
