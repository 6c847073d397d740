"""An expression's odds from each of the two evaluators, by the words of its values."""

from collections import Counter
from functools import cache
from pathlib import Path

from support import Game

from rollbook.commands.targets import meaning
from rollbook.lang.values import shown
from rollbook.resolve.outcomes import Outcomes


@cache
def book():
    return Game(Path(__file__).parent)


def tree_of(source, place=""):
    return meaning(source, book().facts)


def exact_odds(tree):
    return Outcomes(book().facts.project.things, {}).of(tree)


def by_words(odds):
    worded = Counter()
    for value, chance in odds.items():
        worded[shown(value)] += chance
    return dict(worded)


def engine_odds(tree):
    """Also says whether the engine counted every way, or estimated."""
    counted = book().engine.ask("distribution", expr=book().facts.program.encoder.expr(tree))
    return {f"{round(value, 3):.12g}": p for value, p in counted["chances"]}, counted["exact"]
