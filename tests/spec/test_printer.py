"""What the printer writes parses back to the same tree."""

from hypothesis import assume, example, given, settings
from spec.generated import EXPRESSIONS

from rollbook.lang.grammar import parse
from rollbook.lang.printer import printed
from rollbook.problems import Mistake


@settings(max_examples=400)
@given(EXPRESSIONS)
@example("d(66) + d66 * d666")
@example("4d6r<3!kh3cs>=5 != 2d6! - d4")
@example("locker((a = b), times = 2).total - level - -1")
@example("(level)d(size) / a.b.c")
@example("12.5 in 100")
@example("0.0000001 * 100000000000")
def test_a_parsed_tree(source):
    try:
        tree = parse(source)
    except Mistake:
        assume(False)
    assert parse(printed(tree)) == tree
