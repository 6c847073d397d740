"""What the words around a table say: that it is rolled, with what, and how."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from rollbook.grids.context import ROLLS, Context
from rollbook.grids.dice import dice_in, found_in, split_title
from rollbook.grids.table import UnclearDice, quoted
from rollbook.lang.grammar import parse
from rollbook.lang.names import slug
from rollbook.lang.prose_words import AMOUNTS, KEEP, SEVERAL, count_and_sides, keeping
from rollbook.lang.roll_words import in_english


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.I)


_LOOKED_UP = _words(
    r"\blook(?:s|ed|ing)? (?:\w+ )?up\b|\bbased on\b|\bcompare\b|\baccording to\b"
    r"|\b(?:steps?|stages?|phases?|levels?(?! \d)|ranks?|tiers?|sequence|procedure|order"
    r"|contents|key|days of|months|prices?|costs?|how to|draw|cards?|capacity|scores?|ratings?"
    r"|modifiers|thresholds?|encumbrance|progression|advancement|distances?)\b"
)
_BY_CHANCE = _words(
    r"\b(?:random(?:ly)?|wandering|oracles?|aléatoires?|zuf[aä]ll\w+|aleat[oó]ri[oa]s?)\b"
)
_EACH_COLUMN = _words(
    r"\b(?:each|every|per|both|all) (?:of the )?(?:\w+ )?columns?\b|\bseparately\b"
    r"|\bindependently\b|\bmix and match\b|\bagain for\b|\brepeat (?:\w+ ){1,3}for the\b"
    r"|\bonce (?:each )?(?:for|on) each\b|\bonce for .{1,40}\bonce for\b|\bjeder? spalte\b"
    r"|\bchaque colonne\b|\bcada colu(?:mna|na)\b|\bséparément\b|\bgetrennt\b"
    r"|\bpor separado\b|\bseparadamente\b"
)
_WHOLE_ROW = _words(r"\bread(?:ing)? (?:\w+ ){0,2}across\b|\b(?:not|n't|never) roll\b|\bsame row\b")
_ONE_COLUMN = _words(
    r"\b(?:appropriate|matching|relevant|corresponding) column\b"
    r"|\b(?:use|using|pick|choose|read|in|on|consult) (?:the|a|one) column\b"
    r"|\bcolonne (?:correspondant|appropriée)|\b(?:passende|entsprechende)n? spalte"
    r"|\bcolum?na (?:correspondi?ente|adecuada|apropriada)"
)
_KEEP = _words(rf"{KEEP}|\b(?:with|at) (?P<dis>dis)?advantage\b")
_ADDED = _words(
    r"(?P<sign>(?:(?<=[\d%,(])|(?<=roll)|^) ?\+|\bplus\b|\badd(?:s|ing)?\b|\bmodified by\b"
    r"|(?<=\d) ?[-−](?= ?[^\W\d])|\bminus\b|\bsubtract(?:s|ing)?\b) ?"
    r"(?P<own>(?:your|their|his|her|its|the|any|an?) )?(?P<what>[^.,;:()]*)"
)
_LABEL_END = _words(r"(?: |^)(?:to|and|or|then|on|from|for|if|when|in|with|of|as)\b.*")
_CONDITION = _words(r"\b(?:if|when|unless|while|for (?:each|every)|per|may|can|instead|at night)\b")
_UNREAD = _words(
    r"\b(?:multipl(?!e)|divid|halv|doubl|explod)\w+|\b(?:difference|middle|median|average of)\b"
    r"|\b(?:re-?roll|ignor)\w* (?:any |all |results? of )?(?:\d|ones|sixes)"
    r"|\bcount (?:the )?\w+es\b"
    rf"|\b(?:lower|higher|lowest|highest) (?:of|die|result|roll)\b|{SEVERAL}"
)
# "Roll to see who starts with advantage"
_ASKS = _words(r"\b(?:who|which|whether)\b")
_ABOUT_THE_TABLE = _words(r"\b(?:table|below|following|(?:the|this|your) (?:roll|result|total))\b")
_OTHER_ROLL = _words(
    r"\b(?:attacks?|saves?|saving|checks?|damage|initiative"
    r"|att?aques?|dégâts|sauvegardes?|angriff\w*|schaden|rettungswurf|daño|dano|iniciativa)\b"
)
_STEPS = _words(r"\bsteps\b|\bin order\b|\bdo the following\b|\bfor each of\b|\bfor each:")
_SUMMED = _words(
    r"\b(?:add|sum|total)(?:ing|ling)? (?:them|both|up|the (?:two )?(?:results|dice|rolls))"
)
_TIMES = re.compile(r"\b(twice|thrice|two|three)\b")


class Changed(NamedTuple):
    dice: str
    # The label of a number that the reader gives, and whether it is added or subtracted.
    modifier: str = ""
    sign: str = "+"

    @property
    def roll(self) -> str:
        return f"{self.dice} {self.sign} {slug(self.modifier)}" if self.modifier else self.dice


def told_dice(context: Context) -> list[str]:
    """Those that the title names, or that the last paragraph says to roll. The nearest first."""
    told = [dice for sentence in reversed(context.last.sentences) for dice in _after_roll(sentence)]
    titled = split_title(context.title)[1] if context.title else ""
    return [*told, *([titled] if titled else _after_roll(context.title))]


def _after_roll(sentence: str) -> tuple[str, ...]:
    """In `roll a d8 for d4 rounds`, the d8."""
    for verb in ROLLS.finditer(sentence):
        rest = sentence[verb.end() :]
        if (found := next(iter(found_in(rest)), None)) and len(rest[: found.start].split()) <= 3:
            return dice_in(rest)[:1]
    return ()


def mentioned_dice(context: Context) -> list[str]:
    """All that the text and the headings above name, which may be about something else."""
    about = (
        s for s in reversed(context.sentences) if ROLLS.search(s) or _ABOUT_THE_TABLE.search(s)
    )
    texts = (context.title, *about, *context.outer)
    return [dice for text in texts for dice in dice_in(text)]


def says_rolled(context: Context) -> bool:
    return bool(ROLLS.search(f"{context.title} {context.last.lead}")) or says_random(context)


def says_random(context: Context) -> bool:
    return any(map(_BY_CHANCE.search, (context.title, *context.outer[:1])))


def says_looked_up(context: Context) -> bool:
    last = context.sentences[-1:]
    return any(
        _LOOKED_UP.search(text) and not ROLLS.search(text) for text in (context.title, *last)
    )


def says_each_column(context: Context, header: str) -> bool:
    if context.each_column is not None:
        return context.each_column
    said = [header, context.title, *filter(ROLLS.search, context.lead.split("\n"))]
    said += context.sentences[-1:]
    return any(map(_EACH_COLUMN.search, said)) and not _WHOLE_ROW.search(context.lead)


def says_columns(context: Context) -> bool:
    return says_each_column(context, "") and "column" in context.last.lead


def announces_steps(sentence: str) -> bool:
    return bool(_STEPS.search(sentence))


def says_one_column(context: Context) -> bool:
    return bool(_ONE_COLUMN.search(context.lead))


def changed(dice: str, header: str, context: Context, place: str) -> Changed:
    """The dice as the header and the sentences above change them. A fault if that is unclear."""
    result = Changed(dice)
    for typed in (header, *_instructions(dice, context)):
        sentence = in_english(typed)
        keep, is_conditional = _KEEP.search(sentence), bool(_CONDITION.search(sentence))
        kept = _kept(result.dice, sentence, keep) if keep and not is_conditional else ""
        if not keep and _SUMMED.search(sentence):
            kept, sentence = _summed(result.dice, sentence), _SUMMED.sub("", sentence)
        if (
            (keep and not kept)
            or (not keep and _UNREAD.search(sentence))
            or (not kept and _disagrees(result.dice, sentence))
        ):
            message = f"{quoted(typed)} changes the dice in a way that cannot be read"
            raise UnclearDice(place, message)
        result = _added(result._replace(dice=kept or result.dice), sentence, is_conditional)
    return result


def _instructions(dice: str, context: Context) -> Iterator[str]:
    """The sentences about this roll, and not about an attack or a save."""
    sides, last, is_near = _plain(dice)[1], context.last.sentences, False
    for typed in (context.title, *context.sentences):
        sentence = in_english(typed)
        if named := _after_roll(sentence) or (dice_in(sentence) if len(sentence) < 40 else ()):
            is_near = any(own == dice or _plain(own)[1] == sides > 0 for own in named)
        elif (is_near or typed in last) and not _OTHER_ROLL.search(sentence):
            refers = (is_near or ROLLS.search(sentence)) and _ABOUT_THE_TABLE.search(sentence)
            commands = any(words.match(sentence) for words in (ROLLS, _ADDED, _UNREAD))
            is_near = bool(refers or commands or _KEEP.search(sentence))
        else:
            is_near = False
        if is_near:
            yield typed


def _plain(dice: str) -> tuple[int, int]:
    return count_and_sides(parse(dice))


def _kept(dice: str, sentence: str, keep: re.Match[str]) -> str:
    """`2d6kl1` for "roll 2d6 and take the lower", whether the header says d6 or 2d6."""
    count, sides = _plain(dice)
    if not sides:
        return dice if re.search("[kd][hl]", dice) else ""
    told = [_plain(named) for named in dice_in(sentence)]
    rolled = max([count, *(number for number, own in told if own == sides)])
    if not keep["verb"]:
        rolled, amount, low = count + 1, count, bool(keep["dis"])
        is_told = count == 1 and not _ASKS.search(sentence, 0, keep.start())
        return f"{rolled}d{sides}k{'l' if low else 'h'}{amount}" if is_told else ""
    if times := _TIMES.search(sentence[: keep.start()]):
        if rolled > 1:
            return ""
        rolled = AMOUNTS[times[1]]
    return keeping(rolled, sides, keep)


def _summed(dice: str, sentence: str) -> str:
    """`2d6` for "roll d6 twice and add the results"."""
    named, (count, sides) = dice_in(sentence), _plain(dice)
    if len(named) > 1:
        return "+".join(named)
    times = _TIMES.search(sentence)
    return f"{AMOUNTS[times[1]]}d{sides}" if times and count == 1 else dice


def _disagrees(dice: str, sentence: str) -> bool:
    """Whether it gives more of these dice for the same roll: `d6 (2d6 at night)`."""
    count, sides = _plain(dice)
    others = [
        own for own in map(_plain, dice_in(sentence)) if own[1] == sides > 0 and own[0] != count
    ]
    is_offered = re.search(r"(?:\(|\bor )(?:roll )?\d+\w\d", sentence)
    is_for_it = _ABOUT_THE_TABLE.search(sentence) and not re.search(
        r"\beach\b|\bcolumns?\b", sentence
    )
    return bool(others and (is_offered or (is_for_it and len(dice_in(sentence)) == 1)))


def _added(so_far: Changed, sentence: str, is_conditional: bool) -> Changed:
    dice = [(found.start, found.end) for found in found_in(sentence)]
    added = [
        found
        for found in _ADDED.finditer(sentence)
        if not any(start <= found.start() < end for start, end in dice)
        and not re.match(r"(them|both|together|results|dice|up)\b|$", found["what"], re.I)
    ]
    if not added:
        return so_far
    what = _LABEL_END.sub("", added[0]["what"]).strip()
    sign = "-" if re.search("[-−]|minus|subtract", added[0]["sign"], re.I) else "+"
    is_simple = len(added) == 1 and not is_conditional and not _ADDED.search(added[0]["what"])
    if is_simple and what.isdecimal() and not so_far.modifier:
        return so_far._replace(dice=f"{so_far.dice}{sign}{what}")
    is_named = re.fullmatch(r"(?!half|twice)[^\W\d_][^\W\d_'’]+(?:['’]s)?(?: [^\W\d_]+){0,2}", what)
    label = what[:1].upper() + what[1:]
    if is_simple and is_named and slug(so_far.modifier) in ("", slug(label)):
        return Changed(so_far.dice, label, sign)
    return Changed(so_far.dice, "Modifier")
