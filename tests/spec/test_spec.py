"""Every case of the spec, through the exact evaluator and through the engine."""

from fractions import Fraction

import pytest
from spec.cases import read_cases
from spec.evaluators import by_words, engine_odds, exact_odds, tree_of

from rollbook.lang.distribution import Inexact
from rollbook.lang.printer import printed
from rollbook.problems import Mistake, Refusal


def listed(words):
    pairs = (item.rpartition(": ") for item in words.split(" | "))
    return {"" if value == "nothing" else value: Fraction(chance) for value, _, chance in pairs}


def short(key):
    return key.rpartition("/")[2]


@pytest.mark.parametrize("case", read_cases(), ids=lambda case: f"{case.place} {case.source}")
def test_case(case):
    says, place = case.says, case.says.get("as", "")
    assert says.keys() - {"prints", "as"}, "a case gives a distribution or an error"
    if "error" in says:
        with pytest.raises(Mistake) as raised:
            tree_of(case.source, place)
        code, _, words = says["error"].partition(": ")
        assert raised.value.code == code
        assert words in f"{raised.value.message}; {raised.value.hint}"
        return
    tree = tree_of(case.source, place)
    assert printed(tree, short) == says.get("prints", case.source)
    assert tree_of(printed(tree), place) == tree
    if "refused" in says:
        with pytest.raises((Mistake, Inexact)):
            exact_odds(tree)
        with pytest.raises(Refusal, match=says["refused"]):
            engine_odds(tree)
        return
    odds = exact_odds(tree)
    check_claims(odds, says)
    counted, exact = engine_odds(tree)
    worded = by_words(odds)
    assert counted.keys() == worded.keys() if exact else counted.keys() <= worded.keys()
    for value, chance in worded.items():
        assert counted.get(value, 0) == pytest.approx(chance, abs=1e-12 if exact else 0.015)


def check_claims(odds, says):
    worded = by_words(odds)
    assert sum(odds.values()) == 1
    if "is" in says:
        assert worded == listed(f"{says['is']}: 1")
    if "odds" in says:
        assert worded == listed(says["odds"])
    if "chance" in says:
        assert listed(says["chance"]).items() <= worded.items()
    if "range" in says:
        assert [min(odds), max(odds)] == [Fraction(end) for end in says["range"].split(" to ")]
    if "mean" in says:
        assert sum(value * chance for value, chance in odds.items()) == Fraction(says["mean"])
    if "values" in says:
        assert len(odds) == int(says["values"])
