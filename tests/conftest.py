import gc
import os
import shutil

import pytest
from filelock import FileLock
from hypothesis import settings
from support import ROOT, Game

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# Packing the bundles more than doubles the time of a build.
os.environ["ROLLBOOK_DOWNLOADS"] = "false"
# As a command does for itself: compiling and rolling make many objects and little garbage.
gc.set_threshold(500_000, 50, 100)


@pytest.fixture(autouse=True)
def own_cache(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("ROLLBOOK_CACHE", str(tmp_path_factory.getbasetemp() / "cache"))
    monkeypatch.setenv("ROLLBOOK_DEBUG", "1")


@pytest.fixture(scope="session")
def books():
    """The five books of this site."""
    return Game(ROOT)


@pytest.fixture(scope="session")
def made_once(tmp_path_factory):
    """Gives the folder that `make(folder)` filled, for all of a run's workers to read."""
    top = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        top = top.parent

    def made(name, make):
        folder, done = top / name, top / f"{name}.done"
        with FileLock(top / f"{name}.lock"):
            if not done.exists():
                shutil.rmtree(folder, ignore_errors=True)
                folder.mkdir()
                make(folder)
                done.touch()
        return folder

    return made
