import os

import pytest
from hypothesis import settings
from support import ROOT, Game

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# Packing the bundles more than doubles the time of a build.
os.environ["ROLLBOOK_DOWNLOADS"] = "false"


@pytest.fixture(autouse=True)
def own_cache(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("ROLLBOOK_CACHE", str(tmp_path_factory.getbasetemp() / "cache"))
    monkeypatch.setenv("ROLLBOOK_DEBUG", "1")


@pytest.fixture(scope="session")
def books():
    """The five books of this site."""
    return Game(ROOT)
