"""Expressions made at random, as text."""

from hypothesis import strategies as st

DICE = st.sampled_from(
    [
        *("d2", "d3", "2d2", "d4", "2dF", "d[0,2,2]", "3d2kh2", "2d3kl1", "3d2dl1", "d3ro1"),
        *("3d2cs>=2", "(d2)d2", "d(d2+1)"),
    ]
)
NUMBERS = st.sampled_from(["0", "1", "2", "3", "7", "0.5", "0.1", "-1", "-2.5"])
WORDS = st.sampled_from(["'a'", "'A'", "'b-c'", "'b c'", "'2'", "'3 m'", "''", '"it\'s"'])
CHANCES = st.sampled_from(["yes", "no", "25%", "12.5%", "1 in 3"])
FIELDS = st.sampled_from(["bow.traits", "bow.damage", "bow.price", "club.price", "club.traits"])


def _filled(patterns, *parts):
    return st.builds(str.format, st.sampled_from(patterns), *parts)


def _onward(inner):
    operand = inner.map("({})".format) | inner
    signs = ["+", "-", "*", "/", "=", "!=", "<", "<=", ">", ">=", "and", "or", "among", "in"]
    functions = ["min", "max", "sum", "floor", "ceil", "round", "abs", "count", "signed"]
    return st.one_of(
        _filled([f"{{}} {sign} {{}}" for sign in signs], operand, operand),
        _filled([f"{name}({{}})" for name in (*functions, "known", "shown")], inner),
        _filled(["-({})", "not {}", "[{}]", "({})%"], inner),
        _filled(["[{}, {}]", "min({}, {})", "sum({}, {})", "item({}, {})"], inner, inner),
        _filled(["if {} then {} else {}"], operand, operand, operand),
    )


LISTS = st.sampled_from(["[]", "faces(2d3)", "faces(3d2kh2)", "faces((d2)d2)", "[d2, 2]"])
# Not all of them parse, and many have no meaning.
EXPRESSIONS = st.recursive(
    st.one_of(DICE, NUMBERS, WORDS, CHANCES, FIELDS, LISTS), _onward, max_leaves=5
)
