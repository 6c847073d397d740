from itertools import count
from textwrap import dedent

import pytest
from support import Game, write_project

BOOK = """
title: Salvage
kinds:
  weapon:
    fields: {damage: dice, price: number, loot: text, strike: number}
"""


@pytest.fixture(scope="session")
def game(tmp_path_factory):
    """Compiles one data file as the book `salvage`, which has the kind `weapon`."""
    base, numbers = tmp_path_factory.mktemp("games"), count()

    def compiled(*parts, **files):
        rules = "\n".join(map(dedent, parts))
        data = {"data/salvage/book.yml": BOOK, "data/salvage/rules.yml": rules}
        return Game(write_project(base / str(next(numbers)), data | files))

    return compiled
