"""The two evaluators and the printer, on expressions made at random."""

import pytest
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st
from spec.evaluators import by_words, engine_odds, exact_odds, tree_of
from spec.generated import EXPRESSIONS

from rollbook.lang.distribution import Inexact
from rollbook.lang.printer import printed
from rollbook.lang.values import NoNumber
from rollbook.problems import Mistake, Refusal

PLACES = st.sampled_from(["", "condition", "text"])
MANY = settings(max_examples=300, suppress_health_check=[HealthCheck.filter_too_much])


def typed(source, place):
    try:
        return tree_of(source, place)
    except Mistake:
        assume(False)


@MANY
@given(EXPRESSIONS, PLACES)
def test_the_engine_agrees_with_the_exact_evaluator(source, place):
    tree = typed(source, place)
    try:
        odds = by_words(exact_odds(tree))
    except (Mistake, NoNumber):
        with pytest.raises(Refusal):
            engine_odds(tree)
        return
    except Inexact:
        assume(False)
    counted, exact = engine_odds(tree)
    assert exact
    assert counted == pytest.approx({words: float(p) for words, p in odds.items()}, abs=1e-12)


@MANY
@given(EXPRESSIONS, PLACES)
def test_a_typed_tree_is_printed_so_that_it_means_the_same(source, place):
    tree = typed(source, place)
    assert tree_of(printed(tree), place) == tree
