"""An expression's odds from each of the two evaluators, by the words of its values."""

from collections import Counter
from fractions import Fraction
from functools import cache
from pathlib import Path

from support import Game

from rollbook.lang.values import shown
from rollbook.problems import Problems
from rollbook.resolve.expressions import bind_source
from rollbook.resolve.index import Index
from rollbook.resolve.outcomes import Outcomes
from rollbook.resolve.scope import Context, Scope

_NEEDS = {"": "value", "condition": "yes/no", "text": "text"}


@cache
def book():
    return Game(Path(__file__).parent)


def tree_of(source, place=""):
    """The typed tree, for a `place` as the spec names it."""
    project = book().facts.project
    inputs = {thing.key: thing.inputs for thing in project.rollables}
    scope = Scope(Context(Index(project.things.values()), Problems(), inputs), "spec")
    return bind_source(source, scope, _NEEDS[place])[0]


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
    worded = Counter()
    for value, chance in counted["chances"]:
        worded[shown(Fraction(str(value)) if isinstance(value, float) else value)] += chance
    return dict(worded), counted["exact"]
