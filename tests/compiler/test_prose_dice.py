"""Dice as people write them: what each button covers, and what it rolls."""

import re
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollbook.lang.dice import is_plain_sum
from rollbook.lang.foreign_dice import from_formula, from_heading, from_title
from rollbook.lang.grammar import parse
from rollbook.lang.languages import letters_of
from rollbook.lang.markdown import source_of
from rollbook.lang.markup import Die
from rollbook.lang.notation import PLAIN, Notation
from rollbook.lang.prose_dice import find_dice
from rollbook.lang.quantity import parse_quantity
from rollbook.lang.scanner import prepare, scan_page
from rollbook.problems import Place, Problems, Source

# The text with each button between ‹ and ›, then what the buttons roll in plain spelling.
PROSE = r"""
takes ‹2d6 + 3› damage | 2d6+3
‹1d4 × 100› feet, ‹1d4 x 10›, ‹1D6X10›, ‹1d6 x10› | d4*100, d4*10, d6*10, d6*10
‹3d6x1,000› gp or ‹1d6 × 1.000› or ‹1d6 × 1 000› or ‹1d6x1.5› | 3d6*1000, d6*1000, d6*1000, d6*1.5
‹1d6–1›, ‹1d6—1›, ‹1d6 − 1›, ‹1d6 – 1› cards, ‹1d6 -1› | d6-1, d6-1, d6-1, d6-1, d6-1
in ‹1d6/2› days, ‹1d6 ÷ 2› | d6/2, d6/2
‹2d20kh›, ‹2d20KL›, ‹4d6k3› | 2d20kh1, 2d20kl1, 4d6kh3
‹4d6d1›, ‹4d6dl›, ‹4d6-L›, ‹4d6 - L›, ‹4d6–H› | 4d6dl1, 4d6dl1, 4d6dl1, 4d6dl1, 4d6dh1
roll ‹3d6!› for it, (‹3d6!›), ‹3d6!›. Or ‹d6! + 2› | 3d6!, 3d6!, 3d6!, d6!+2
‹D66›, ‹d00›, ‹D%›, ‹4dF+1›, ‹5d10cs>=8› | d6*10+d6, d100, d100, 4dF+1, 5d10cs>=8
‹1d8›/‹1d10›, ‹1d8+1›/‹1d10+1›, 0/‹1d6›, ‹d4›,‹d6› | d8, d10, d8+1, d10+1, d6, d4, d6
‹1d6›/day, ‹1d6+1›/day, ‹1d6›/10 feet, ‹1d6›/2 levels | d6, d6+1, d6, d6
‹1d8› + your level, ‹1d8› + 1/2 your level, ‹1d8› + 2 × rank | d8, d8, d8
‹1d8› + 1 per caster level, ‹1d6›+1/level, ‹1d4+1› per day | d8, d6, d4+1
‹d20› - 2 or less fails; ‹d6› - 1-3 rats; ‹d6› - 1: rats; ‹d6› - 12 HP | d20, d6, d6, d6
‹2d6›, 100 feet away; ‹d6› + 3rd rank | 2d6, d6
恢复‹2d6›点体力、傷を‹1D6›点治す、‹２Ｄ６＋３›点 | 2d6, d6, 2d6+3
serial 4d20b7, `2d6`, d20.png, img/d20, PDF, Area D4, D3, 1.5d6, 3d6!>5, 1d0 |
‹10 + 1d6›, ‹10×d6›, lose ‹20-d4›, 11+ ‹2d6› wolves | 10+d6, 10*d6, 20-d4, 2d6
3 - ‹1d6› wolves, 2×‹d6›, claws ‹d6› x2, ‹d8›×2 keep highest | d6, d6, d6, d8
‹(2d6+6) × 5›, ‹(2d6)d6›, ‹2d6 + (1d4 × 10)› | (2d6+6)*5, (2d6)d6, 2d6+d4*10
13 (‹2d6 + 6›) + 3 (‹1d6›) | 2d6+6, d6
_‹2d6›_, **‹d4›**, ‹d4› *2 imps*, ‹2d20›kg, ‹d4›->‹d6› | 2d6, d4, d4, 2d20, d4, d6
‹d20›-L, ‹2d6›-Level | d20, 2d6
‹1d6 plus 3› damage, ‹d8 times 10›m, ‹1d4 minus 1›, ‹2d6х10› | d6+3, d8*10, d4-1, 2d6*10
‹1d8› plus 1 per level, ‹2d6› plus 3 (‹1d6›) fire, ‹d4› times a day | d8, 2d6, d6, d4
‹(1d6) × 10›, claws (‹1d6›) × 2, ‹（2d6＋3）×5›, ‹1d6 ⨯ 10› | d6*10, d6, (2d6+3)*5, d6*10
‹10 − 1d4›; ‹d4›–‹d12›, ‹d6-d6›, ½d6, d1,000 | 10-d4, d4, d12, d6-d6
Roll ‹4d6, drop the lowest›. ‹4d6 (drop lowest 1)› six times | 4d6kh3, 4d6kh3
‹2d20 and take the lower result›; ‹3d6, keeping the two highest› and add | 2d20kl1, 3d6kh2
the ‹best 3 of 4d6›, the ‹lowest of 2d8›, the higher of ‹2d6› and 7 | 4d6kh3, 2d8kl1, 2d6
lose ‹2d6› and take the higher road. ‹2d6›. Keep the best. ‹d20›, keep the higher | 2d6, 2d6, d20
4d6 for each, dropping the lowest roll; **3d6** and keeping **the two lowest** |
4d6 and total the highest three dice; 4d6 - lowest; 3d6, rerolling 1s; 2d6 (exploding) |
"""


def scanned(source, notation=PLAIN, dialect="data"):
    problems, at = Problems(), Place(Source("page", source), 0)
    text = scan_page(prepare(source, at, problems, dialect), at, problems, notation)
    return [piece for piece in text if isinstance(piece, Die)], problems


@pytest.mark.parametrize("dialect", ["data", "mkdocs", "commonmark"])
@pytest.mark.parametrize("case", PROSE.strip().split("\n"))
def test_buttons(case, dialect):
    marked, _, meanings = case.rpartition(" |")
    dice, problems = scanned(re.sub("[‹›]", "", marked), dialect=dialect)
    assert [die.source for die in dice] == re.findall("‹(.*?)›", marked)
    assert [die.expr for die in dice] == [parse(m) for m in meanings.split(", ") if m]
    assert not problems


@pytest.mark.parametrize("dialect", ["data", "mkdocs", "commonmark"])
@pytest.mark.parametrize(
    ("typed", "shown", "rolled"),
    [
        ("Take **1d6** + 3 fire", "Take **‹1d6 + 3›** fire", "d6+3"),
        ("Take 1d6 + _3 fire_.", "Take _‹1d6 + 3› fire_.", "d6+3"),
        ("Take 1d6 **+2** now", "Take **‹1d6 +2›** now", "d6+2"),
        ("**1d6**+**1d4** or *d8*×10", "**‹1d6+1d4›** or *‹d8×10›*", "d6+d4, d8*10"),
        ("1d6 + **2** + 1d4 fire", "‹1d6 + 2 + 1d4› fire", "d6+2+d4"),
        ("- **1d6** + your level", "- **‹1d6›** + your level", "d6"),
        ("**1d8**/**1d10**", "**‹1d8›**/**‹1d10›**", "d8, d10"),
        ("Take <b>1d6</b> + 3 fire", "Take <b>‹1d6 + 3›</b> fire", "d6+3"),
        ("Take 1d6 + <em>3 fire</em>.", "Take <em>‹1d6 + 3› fire</em>.", "d6+3"),
        ("<b>1d6</b>+<b>1d4</b> or <b>5</b> + 3", "<b>‹1d6+1d4›</b> or <b>5</b> + 3", "d6+d4"),
        ("<b>1d6</b> + <i>3</i>", "<b>1d6</b> + <i>3</i>", ""),
        ("**1d6** + _3_", "**1d6** + _3_", ""),
        ("a&nbsp;1d6&nbsp;&times; 10&nbsp;gp", "a&nbsp;‹1d6\xa0× 10›&nbsp;gp", "d6*10"),
    ],
)
def test_a_sum_goes_on_through_emphasis_and_entities(typed, shown, rolled, dialect):
    problems, at = Problems(), Place(Source("page", typed), 0)
    text = scan_page(prepare(typed, at, problems, dialect), at, problems, PLAIN)
    assert "".join(f"‹{p.source}›" if isinstance(p, Die) else source_of(p) for p in text) == shown
    dice = [piece.expr for piece in text if isinstance(piece, Die)]
    assert dice == [parse(meaning) for meaning in rolled.split(", ") if meaning]


def test_a_line_may_wrap_after_a_sign_and_starts_a_list_before_one():
    dice, _ = scanned("Take 2d6 +\n3 or 1d8\n- 3 arrows, and 1d6\\*10 gp")
    assert [die.source for die in dice] == ["2d6 + 3", "1d8", "1d6*10"]


@pytest.mark.parametrize(
    "source", ["You lose 3d6!", "Take 3d6! Then run.", '"Take 3d6!" she says', "3d6 — 7 wins"]
)
def test_doubtful_dice_stop_and_say_why(source):
    (die,), (problem,) = scanned(source)
    assert (die.source, die.expr) == ("3d6", parse("3d6"))
    assert (problem.level, problem.code) == ("warning", "doubtful-dice")


@pytest.mark.parametrize(
    ("source", "rolled"), [("You lose 3d6\\!", "3d6"), ("(3d6!)", "3d6!"), ("| 3d6! |", "3d6!")]
)
def test_a_doubt_can_be_settled(source, rolled):
    (die,), problems = scanned(source)
    assert (die.source, die.expr, problems) == (rolled, parse(rolled), [])


@pytest.mark.parametrize(
    ("language", "source", "rolled"),
    [
        ("de", "1W6+2", "d6+2"),
        ("de-CH", "W20", "d20"),
        ("ru", "2к6", "2d6"),
        ("pl", "4k6k3", "4d6kh3"),
    ],
)
def test_the_letter_follows_the_language(language, source, rolled):
    notation = Notation(letters_of(language))
    assert [die.expr for die in scanned(f"a {source} b", notation)[0]] == [parse(rolled)]
    assert parse_quantity(source, notation).value == parse(rolled)
    assert parse(notation.respelled(source)) == parse(rolled)
    assert not scanned(source, Notation(letters_of("en")))[0]


def test_a_name_wins_over_dice_that_were_not_read_before(game):
    made = game("procedure: [{name: Hit, steps: [{l: 100}, {sum: 2d1-L}]}]")
    assert made.steps("hit")["sum"] == -98
    source = "w6 + w6-wetter + wetter-w8 + a.w8 + 'W8' + W8 + 10-2w4 + (n)W4"
    respelled = Notation("w").respelled(source, ("w6", "w6-wetter").__contains__)
    assert respelled == "w6 + w6-wetter + wetter-w8 + a.w8 + 'W8' + d8 + 10-2d4 + (n)d4"


@pytest.mark.parametrize(
    ("source", "same"),
    [
        ("min(2d6x100, 1,000)", "min(2d6*100, 1000)"),
        ("min(2d6x100,1,000)", "min(2d6*100, 1000)"),
        ("min(d6, 1,500)", "min(d6, 1500)"),
        ("3d6x1,500 + (2,500)", "3d6*1500 + 2500"),
        ("max(d4,100)", "max(d4, 100)"),
        ("max(d4+1,100)", "max(d4+1, 100)"),
        ("[10,100,200]", "[10, 100, 200]"),
        ("max(d4, min(1,100))", "max(d4, min(1, 100))"),
        ("1d6xd6", "d6*d6"),
    ],
)
def test_commas(source, same):
    assert parse(source) == parse(same)


def test_words_keep_their_commas():
    assert parse("'1,000'").value == "1,000"


@pytest.mark.parametrize(
    ("typed", "value", "unit", "remark"),
    [
        ("2d20kh", "2d20kh1", "", ""),
        ("40+2d20kg", "40+2d20", "kg", ""),
        ("-(d4+1) (tired)", "-(d4+1)", "", " (tired)"),
        ("3d6 × 1,000 gp", "3d6*1000", " gp", ""),
        ("1d8/1d10", "d8", "", "/1d10"),
        ("dF", "dF", "", ""),
        ("4d6 (drop lowest)", "4d6kh3", "", ""),
        ("d20%", "d20", "%", ""),
    ],
)
def test_fields(typed, value, unit, remark):
    found = parse_quantity(typed)
    assert (found.value, found.unit, found.remark) == (parse(value), unit, remark)


def test_a_number_stays_a_number():
    assert parse_quantity("1/8").value.value == Fraction(1, 8)


def test_headers_titles_and_formulas():
    headers = ["D7", "Roll (2d6 + 1)", "W6", "D66", "d00", "4d6-L", "1d6 × 10", "d6/d12", "Damage"]
    assert [*map(from_heading, headers)] == [
        *("d7", "2d6+1", "d6", "d66", "d100", "4d6-L", "d6*10", "", "")
    ]
    assert from_title("Weather (2d6–1)") == ("Weather", "2d6-1")
    assert from_title("D20 - Rumours") == ("Rumours", "d20")
    formulas = ["2d6x", "1d6r1", "1d66", "(1d6*10)+1d6", "2d6x10", "1d4+@wis"]
    assert [*map(from_formula, formulas)] == ["2d6!", "d6ro1", "d(66)", "d66", "", ""]


@pytest.mark.parametrize("label", ["4d6d1", "d00", "d66", "2d6x2", "1d6–1", "2d6!", "d6-(2+1)"])
def test_the_browser_is_left_only_plain_sums(label):
    assert not is_plain_sum(label, parse(label))
    assert is_plain_sum("1d6 + 2 - d4", parse("d6+2-d4"))
    assert not is_plain_sum("d8+d8", parse("d8"))


PARTS = [*"dD0126+-x×*/(),.! \n\\", "d6", "2d6", "kh", "-L", " + ", "1,000", "é", "点", "²", "٣"]


@given(st.lists(st.sampled_from(PARTS), max_size=14).map("".join))
def test_found_dice_never_overlap(text):
    done = 0
    for found in find_dice(text, Notation("w")):
        assert done <= found.start < found.end <= len(text)
        assert found.expr == parse(found.formula)
        done = found.end
