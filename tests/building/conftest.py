import pytest
from click.testing import CliRunner
from mkdocs.commands.build import build
from mkdocs.config import load_config
from support import write_project

from rollbook.commands import main

BASE = {
    "data/b/book.yml": "title: B\nkinds: {gun: {fields: {price: number}}}\n",
    "data/b/guns.yml": "gun: [{name: Rifle, price: 1}]\ntable: [{name: Loot, rows: [Dust, Air]}]\n",
    "content/plot.md": "---\ngm: true\n---\n# Hushtitle\nhushplot\n",
    "content/a.md": "Hi {gm: hushaside}\n",
}


class Project:
    """A small project with secrets, whose commands run in this process."""

    def __init__(self, root):
        self.root, self.site = root, root / "site"

    def write(self, files=None, settings="", plugins="", layout="rollbook"):
        config = (
            "site_name: Test\ndocs_dir: content\ntheme: {name: material, font: false}\n"
            f"plugins: [rollbook: {{layout: {layout}}}, {plugins}]\n{settings}\n"
        )
        write_project(self.root, BASE | {"mkdocs.yml": config} | (files or {}))
        return self

    def run(self, *arguments):
        return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)

    def made(self, *arguments):
        done = self.run(*arguments)
        assert done.exit_code == 0, done.stderr
        return done

    def refused(self, *arguments):
        done = self.run(*arguments)
        assert done.exit_code == 1, done.stderr
        return done.stderr

    def mkdocs(self, serve_url=None):
        """What `mkdocs build` runs, and with an address, what `mkdocs serve` does."""
        config = load_config(str(self.root / "mkdocs.yml"))
        config.plugins.on_startup(command="serve" if serve_url else "build", dirty=False)
        build(config, serve_url=serve_url)
        return config

    def page(self, path):
        return (self.site / path / "index.html").read_text("utf-8")


@pytest.fixture
def project(tmp_path, monkeypatch):
    (tmp_path / "project").mkdir()
    monkeypatch.chdir(tmp_path / "project")
    return Project(tmp_path / "project")
