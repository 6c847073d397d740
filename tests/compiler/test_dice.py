"""Dice against enumeration: in Python, in the browser's engine, and as rolled."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import prod

import pytest
from hypothesis import given
from hypothesis import strategies as st
from odds import fits

from rollbook.lang.grammar import parse
from rollbook.model.project import Project
from rollbook.program.encode import Encoder
from rollbook.program.host import Engine
from rollbook.resolve.outcomes import Outcomes

ENGINE = Engine(lambda key: None)


def d(sides):
    return die(range(1, sides + 1))


def die(faces):
    return [(face, Fraction(1, len(faces))) for face in faces]


def exploding(faces, left=9):
    top, share = max(faces)[0], max(faces)[1]
    again = [(top + n, share * p) for n, p in exploding(faces, left - 1)] if left else []
    return [pair for pair in faces if pair[0] != top or not left] + again


def rerolled_once(sides, bad):
    return [(b if a == bad else a, p * q) for a, p in d(sides) for b, q in d(sides)]


CASES = {
    "3d6+2": ([d(6)] * 3, lambda f: sum(f) + 2),
    "d%": ([d(100)], sum),
    "d66": ([d(6)] * 2, lambda f: 10 * f[0] + f[1]),
    "d666": ([d(6)] * 3, lambda f: 100 * f[0] + 10 * f[1] + f[2]),
    "4dF": ([die([-1, 0, 1])] * 4, sum),
    "3d[1,2,0,0,0,0]": ([die([1, 2, 0, 0, 0, 0])] * 3, sum),
    "4d6kh3": ([d(6)] * 4, lambda f: sum(f) - min(f)),
    "4d6dl1": ([d(6)] * 4, lambda f: sum(f) - min(f)),
    "2d20kl1": ([d(20)] * 2, min),
    "4d4dh2": ([d(4)] * 4, lambda f: sum(sorted(f)[:2])),
    "2d4!": ([exploding(d(4))] * 2, sum),
    "2d3!kh1": ([exploding(d(3))] * 2, max),
    "d4r1!": ([exploding(die([2, 3, 4]))], sum),
    "3d6r1": ([die([2, 3, 4, 5, 6])] * 3, sum),
    "2d6r>4": ([d(4)] * 2, sum),
    "2d6ro1": ([rerolled_once(6, 1)] * 2, sum),
    "4d6cs>=5": ([d(6)] * 4, lambda f: sum(n >= 5 for n in f)),
    "3d6cs=3": ([d(6)] * 3, lambda f: f.count(3)),
    "4d6kh2cs<4": ([d(6)] * 4, lambda f: sum(n < 4 for n in sorted(f)[2:])),
    "(d3)d4": ([d(3), d(4), d(4), d(4)], lambda f: sum(f[1 : 1 + f[0]])),
    "10-d6x2": ([d(6)], lambda f: 10 - 2 * f[0]),
    "floor(d10/3) - round(d6/4)": ([d(10), d(6)], lambda f: f[0] // 3 - (f[1] + 2) // 4),
    "max(d6, d8) * d2": ([d(6), d(8), d(2)], lambda f: max(f[:2]) * f[2]),
    "if 1 in 4 then d6 else 0": ([d(4), d(6)], lambda f: f[1] * (f[0] == 1)),
}


def enumerated(source):
    dice, total = CASES[source]
    odds = Counter()
    for fall in product(*dice):
        odds[total([face for face, _ in fall])] += prod(chance for _, chance in fall)
    return dict(odds)


@pytest.fixture(scope="module")
def tree(game):
    from rollbook.commands.targets import meaning

    facts = game("").facts
    return lambda source: meaning(source, facts)


def encoded(expr):
    return Encoder(Project({})).expr(expr)


def rolls(expr, count):
    target = [{"type": "roll", "source": "", "expr": encoded(expr)}]
    results = ENGINE.ask("roll", target=target, seeds=[str(n) for n in range(count)], brief=True)
    return [result["total"] for result in results]


@pytest.mark.parametrize("source", CASES)
def test_odds_equal_enumeration(source, tree):
    odds = enumerated(source)
    assert Outcomes({}, {}).of(tree(source)) == odds
    counted = ENGINE.ask("distribution", expr=encoded(tree(source)))
    # Rerolls have no end, so the engine estimates them.
    assert counted["exact"] or "r" in source
    assert dict(counted["chances"]).keys() <= odds.keys()
    for total, chance in odds.items():
        found = dict(counted["chances"]).get(total, 0)
        assert found == pytest.approx(float(chance), abs=1e-12 if counted["exact"] else 0.015)


@pytest.mark.parametrize("source", CASES)
def test_rolls_fit_the_odds(source, tree):
    odds, seen = enumerated(source), Counter(rolls(tree(source), 1000))
    assert seen.keys() <= odds.keys()
    for mark in odds:
        below = sum(count for total, count in seen.items() if total <= mark)
        assert fits(below, 1000, sum(p for total, p in odds.items() if total <= mark))


@pytest.mark.parametrize("source", CASES)
def test_highest(source, tree):
    most, expr = max(enumerated(source)), tree(f"highest({source})")
    assert Outcomes({}, {}).of(expr) == {most: 1}
    assert rolls(expr, 2) == [most, most]


TERMS = st.from_regex(r"[1-9]?[dD](4|6|20|%|100)|d66|[0-9]{1,3}", fullmatch=True)


@given(st.lists(st.tuples(st.sampled_from(["+", "-", " + ", " − "]), TERMS), max_size=4))
def test_the_browser_reads_sums_as_python_does(terms):
    typed = "2d6" + "".join(sign + term for sign, term in terms)
    assert ENGINE.ask("parse", typed=typed) == encoded(parse(typed))


@given(st.text("0126d%+- ", max_size=8))
def test_the_browser_accepts_no_sum_that_python_reads_otherwise(typed):
    if (tree := ENGINE.ask("parse", typed=typed)) is not None:
        assert tree == encoded(parse(typed))
