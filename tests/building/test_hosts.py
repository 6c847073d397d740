"""A build says when a common host would refuse the site."""

import pytest
from support import rollbook, write_project

from rollbook.site.hosts import past_limits


@pytest.mark.parametrize(
    ("sizes", "said"),
    [
        ([0] * 1000, []),
        ([0] * 1001, ["itch.io: this has 1,001 files, and it takes 1,000. A bundle"]),
        ([25 * 2**20], []),
        ([1, 27_000_000], ["Cloudflare Pages: this has 27 MB in a/1, and it takes 26.2 MB a file"]),
        (
            [26_000_000] * 40,
            [
                "itch.io: this has 1,040 MB, and it takes 500 MB",
                "GitHub Pages: this has 1,040 MB, and it takes 1,000 MB",
            ],
        ),
    ],
)
def test_limits(tmp_path, sizes, said):
    (tmp_path / "a").mkdir()
    for number, size in enumerate(sizes):
        with (tmp_path / f"a/{number}").open("wb") as file:
            file.truncate(size)
    for sentence, words in zip(past_limits(tmp_path), said, strict=True):
        assert words in sentence


def test_a_strict_build_and_a_zip_say_so_and_pass(tmp_path):
    files = {f"content/notes/{n}.txt": "Note" for n in range(1000)}
    home = "# Home\n\n" + " ".join(f"[{n}](notes/{n}.txt)" for n in range(1000))
    write_project(tmp_path, files | {"content/index.md": home})
    with (tmp_path / "mkdocs.yml").open("a") as settings:
        settings.write("strict: true\n")
    for command in (["build"], ["bundle", "-o", "book.zip"]):
        done = rollbook(tmp_path, *command)
        assert (done.returncode, done.stderr.count("Too large for itch.io")) == (0, 1), done.stderr
