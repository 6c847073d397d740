"""Makes a folder of Markdown, and a project of it."""

import json
import re
from contextlib import chdir
from functools import cached_property
from html import unescape
from textwrap import dedent

import pytest
from click.testing import CliRunner
from support import compiled

from rollbook.commands import main


def write(folder, files):
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(dedent(text).lstrip("\n"), "utf-8")


class Adopted:
    def __init__(self, top, files, project="project", folder="game"):
        self.folder, self.root = top / folder, top / project
        write(self.folder, files)
        self.said = self.run("new", project, "--from", folder, within=top).stderr

    def run(self, *arguments, within=None, status=0):
        with chdir(within or self.root):
            done = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
        assert done.exit_code == status, done.output
        return done

    def write(self, files):
        write(self.folder, files)

    def set_book(self, settings):
        [file] = self.root.glob("data/*/book.yml")
        file.write_text(f"title: Game\nmarkdown: commonmark\n{settings}\n", "utf-8")

    @cached_property
    def site(self):
        self.run("build")
        return self.root / "site"

    def page(self, address):
        return (self.site / address / "index.html").read_text("utf-8")

    def published(self):
        files = filter(lambda path: path.is_file(), self.site.rglob("*"))
        return "".join(
            f"{f.relative_to(self.site)}\n{f.read_text('utf-8', 'ignore')}" for f in files
        )

    def problems(self):
        return [(p.level, p.code, p.place.source.path) for p in compiled(self.root).problems]

    def entries(self, *options):
        [book] = json.loads(self.run("export", "json", *options).stdout)["books"]
        return {entry["name"]: entry for entry in book["entries"]}

    def menu(self, address):
        """The chapters in a page's menu, each as far in as it is nested."""
        html = self.page(address).partition("<p>Chapters</p>")[2].partition("<p>")[0]
        html, depth, lines = re.sub(r'<ul class="rb-contents".*?</ul>', "", html), -1, []
        for opened, closed, title in re.findall(r"(<ul>)|(</ul>)|<a [^>]*>([^<]*)", html):
            depth += bool(opened) - bool(closed)
            lines += ["  " * depth + unescape(title)] * bool(title)
        return lines


@pytest.fixture
def adopt(tmp_path):
    return lambda files, **where: Adopted(tmp_path, files, **where)
