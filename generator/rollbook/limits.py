"""Sizes past which input is refused. `docs/limits.md` lists them for authors."""

FILE_BYTES = 10_000_000
PICTURE_PIXELS = 150_000_000
NESTING = 40
ALIASED_VALUES = 200_000
# A text counts as one more aliased value for each of this many characters.
VALUE_LENGTH = 20
RANGE_LENGTH = 1_000
STEP_DEPTH = 100
EXPRESSION_OPERATORS = 100
EXPRESSION_LENGTH = 2_000
DIGITS = 12
DICE = 1_000
SIDES = 1_000_000
EXPLOSIONS = 9
REPEATS = 1_000
TABLE_DEPTH = 200
# Notes that each embed the next twice would double a page with every step.
EMBEDS = 500
EMBED_DEPTH = 5
LARGEST = 2**53
# Of one whole roll: its dice, rows and steps, and the characters of its result.
ROLL_WORK = 200_000
RESULT_LENGTH = 1_000_000
INPUT_CHOICES = 500
# Past this many arithmetic steps for one distribution, odds are estimated by rolling.
EXACT_WORK = 250_000
