"""Whatever is typed gives a result or a diagnostic."""

import re
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import ROOT, Game, write_project

from rollbook.analyse.odds.cases import cases
from rollbook.lang.grammar import parse
from rollbook.lang.markdown import flatten
from rollbook.lang.markup import escape
from rollbook.lang.notation import PLAIN
from rollbook.lang.quantity import parse_quantity
from rollbook.lang.ranges import parse_range, show_spans, spans_of
from rollbook.lang.scanner import prepare, scan, scan_page
from rollbook.problems import Mistake, Place, Problems, Refusal, Source

OPERANDS = re.findall(
    r"\S+",
    """0 1 2.5 -3 d6 2d4! 3d6kh2 dF d66 d[0,5] 3d6cs>4 d6r1 50% yes [] n way tool gift 'x' left
    shiv keys tool.damage tool.loot tool.name keys.total faces(2d4) 999999999999""",
)
SHAPES = re.split(
    r";\s+",
    """# + #; # - #; # * #; # / #; # = #; # != #; # < #; # >= #; # and #; # or #; # in #;
    # among #; floor(#); round(#); abs(#); count(#); sum(#); min(#); shown(#); signed(#); known(#);
    highest(#); keys(#); if # then # else #; not #; -#; #%; [#, #]; item(#, #); #d6; d#;
    keys(times = #); keys(roll = #); keys(modifier = #); keys(duplicates = #); #.price""",
)
MARKS = [
    *re.findall(r"\S+", "{ } [[ ]] ![[ | : \\ ` ``` # * <b> d6 2d6+1 gm 50% times ~ ' 1 é"),
    *(" ", "\n", "\n\n", "::: gm\n", "::: note\n", ":::\n", "    ", "http://a", "](x)", "every "),
    *"\ue000\ue001",
]


def texts(parts, size=12):
    return st.lists(st.sampled_from(parts), max_size=size).map("".join)


@settings(max_examples=400)
@given(texts([*OPERANDS, *"()[]+-*/x.,%!<>= d", " if ", " then ", " else ", "٣", "²"]) | st.text())
def test_expressions_and_quantities(source):
    with suppress(Mistake):
        assert parse(source) is not None
    if quantity := parse_quantity(source):
        assert source.startswith(quantity.amount) and source.endswith(quantity.remark)


@settings(max_examples=400)
@given(texts([*"0019-–+,<> ", "to", " or less", "over ", "٣", "²"], 7) | st.text())
def test_a_range_is_never_backwards(typed):
    for low, high in parse_range(typed) or ():
        assert low is None or high is None or low <= high


@given(st.sets(st.integers(-30, 120), min_size=1))
def test_a_range_reads_back_as_it_was_shown(totals):
    spans = parse_range(show_spans(spans_of(totals)))
    assert {n for n in range(-40, 130) if any(span.holds(n) for span in spans)} == totals


def scanned(source, dialect="data"):
    problems, at = Problems(), Place(Source("page", source), 0)
    if dialect == "data":
        return scan(source, at, problems), problems
    return scan_page(prepare(source, at, problems, dialect), at, problems, PLAIN), problems


@settings(max_examples=500)
@given(texts(MARKS), st.sampled_from(["data", "mkdocs", "commonmark"]))
def test_any_text_is_scanned(source, dialect):
    text, problems = scanned(source, dialect)
    flatten(text)
    assert all(problem.code in str(problem) for problem in problems)


@settings(max_examples=300)
@given(texts([mark for mark in MARKS if not re.search("[\n\ue000\ue001]", mark)]).map(str.strip))
def test_escaped_words_come_back(words):
    text, problems = scanned(escape(words))
    assert "".join(getattr(piece, "source", piece) for piece in flatten(text)) == words
    assert not problems


def use(game):
    """Checks it, and if it is sound, rolls everything and works out the odds."""
    if any(problem.level == "error" for problem in game.compiled.problems):
        return all(map(str, game.compiled.problems))
    project = game.facts.project
    for thing in project.rollables:
        with suppress(Refusal):
            for result in game.rolls(thing.key, range(3)):
                assert not re.search("NaN|undefined|Infinity|\\[object", result["text"])
            if not any(given.saved for given in thing.inputs):
                game.engine.ask("chances", target=thing.key)
    for table in project.tables.values():
        for case in cases(project, table)[:2]:
            assert len(game.facts.odds.rows(table, case)) == len(table.rows)
    return game.compiled.edition("player")


def expression(random, depth):
    if not depth or random.random() < 0.2:
        return random.choice(OPERANDS)
    return re.sub("#", lambda _: f"({expression(random, depth - 1)})", random.choice(SHAPES))


PLACES = [
    "rows: ['{#}']",
    "rows: ['{#: [[shiv]]}']",
    "rows: ['{# times: [[shiv]]}']",
    "roll: '#'\n    rows: {1 or less: '[[shiv]]', 2+: b}",
    "lookup: '#'\n    rows: {1 or less: '[[shiv]]', 2+: b, left: c}",
    "times: '#'\n    rows: ['[[shiv]]']",
    "chance: '#'\n    rows: ['[[shiv]]']",
    "column-by: '#'\n    columns: [1, 2+]\n    rows: [['[[shiv]]', b]]",
    "rows: 'every weapon where #'",
]
USES = """
weapon: [{name: Shiv, damage: d4, loot: "{d2} [[shiv]]"}]
table:
  - {name: Keys, rows: [1, "[[shiv]]"]}
  - name: Test
    inputs: {n: number, way: [Left, Right], tool: every weapon, gift: {type: text, optional: true}}
    """


@pytest.mark.parametrize("seed", range(2))
def test_any_expression_in_any_place(game, seed):
    random = Random(seed)
    for _ in range(60):
        source = expression(random, random.randint(1, 2)).replace("'", "''")
        rules = USES + random.choice(PLACES).replace("#", source)
        try:
            assert use(game(rules))
        except Exception as error:
            error.add_note(rules)
            raise


def examples(page):
    manual = (ROOT / "docs" / page).read_text("utf-8")
    return {m[2]: m[1] for m in re.finditer(r"```yaml\n(# (data/\S+).*?)```", manual, re.S)}


def slip(random, text):
    lines = text.split("\n")
    at = random.randrange(len(lines))
    line, other = lines[at], random.choice(lines)
    cut, (key, colon, value) = random.randint(0, len(line)), line.partition(":")
    lines[at] = random.choice(
        [
            "",
            f"{line}\n{line}",
            line[2:],
            f"  {line}",
            line[:cut] + line[cut + 1 :],
            line[:cut] + random.choice([*"{}[]:,#&*!|>'\"-\t0", "\xa0"]) + line[cut:],
            key + colon + other.partition(":")[2],
            other.partition(":")[0] + colon + value,
            f"{key}: {random.choice(['[]', '{}', '[[a]]', '{a: b}', '[[], {}]', '0', '-', ''])}",
        ]
    )
    return "\n".join(lines)


@pytest.mark.parametrize("page", ["books.md", "tables.md", "procedures.md"])
def test_slips_in_whole_files(tmp_path, page):
    random, sound = Random(page), examples(page)
    for _ in range(80):
        path = random.choice(list(sound))
        text = slip(random, slip(random, sound[path]) if random.random() < 0.3 else sound[path])
        try:
            assert use(Game(write_project(tmp_path, sound | {path: text})))
        except Exception as error:
            error.add_note(text)
            raise
