from contextlib import chdir
from functools import cache

import pytest
from support import ROOT, write_project

from exports.targets import run


@pytest.fixture
def project(tmp_path, monkeypatch):
    """Makes a project whose book `game` has this data, and goes there."""

    def make(data, book="title: Game\n", **files):
        own = {"data/game/book.yml": book, "data/game/data.yml": data}
        monkeypatch.chdir(write_project(tmp_path / "project", own | files))
        return tmp_path / "project"

    return make


@pytest.fixture(scope="session")
def exported(tmp_path_factory):
    """The folder of the five books' export in a format, with the secrets."""

    @cache
    def export(form):
        folder = tmp_path_factory.mktemp(form)
        with chdir(ROOT):
            run("export", form, "--edition", "gm", "-o", folder)
        return folder

    return export
