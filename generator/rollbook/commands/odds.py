"""`rollbook odds`"""

import json
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple

import click

from rollbook.analyse.facts import Facts
from rollbook.analyse.odds.cases import Case, Chance, completions
from rollbook.analyse.odds.rows import range_column
from rollbook.commands import options
from rollbook.commands.project_cache import sound_facts
from rollbook.commands.questions import answered
from rollbook.commands.targets import meaning, plain_dice, target_of
from rollbook.lang.distribution import Inexact
from rollbook.lang.expression import Call, Expr
from rollbook.lang.ranges import show_spans
from rollbook.lang.values import Outcome, shown
from rollbook.model.project import Project
from rollbook.model.things import Entry, Table
from rollbook.problems import Refusal
from rollbook.program.host import Engine
from rollbook.render.text.chances import chance_record, percent
from rollbook.render.text.wording import Wording
from rollbook.render.words import load_words
from rollbook.resolve.cells import result_column
from rollbook.resolve.outcomes import Outcomes
from rollbook.site.settings import load_settings

_BAR = 24


class Line(NamedTuple):
    range: str
    text: str
    chance: Chance


@click.command("odds")
@click.argument("name")
@options.settings
@options.as_json
def command(name: str, settings: dict[str, str], as_json: bool) -> None:
    """Show the exact odds of a table, of dice or of a test.

    \b
    Examples:
      rollbook odds parcel
      rollbook odds 4d6kh3
      rollbook odds trade --set caste=nomad --json
    """
    dice = plain_dice(name)
    facts = Facts(Project({})) if dice else sound_facts(load_settings(Path.cwd()))
    expr = dice or meaning(name, facts)
    target, project = target_of(name, facts, expr), facts.project
    engine, request = Engine(target.node), target.request(settings)
    entries: dict[str, Chance] = {}
    assumes: list[str] = []
    if not isinstance(expr, Call) or expr.settings:
        lines = _of_dice(facts, expr, engine)
    elif table := project.tables.get(expr.name):
        typed = request["typed"]
        given = engine.ask("inputs", target=table.key, typed=typed) if typed else {}
        case = Case((), {id: _outcome(value, facts) for id, value in given.items()})
        lines = _of_table(facts, table, case, request["inputs"])
        # As the checks did, since how much is planned at once decides whether odds are exact.
        for each in project.tables.values():
            facts.odds.try_out(each, may_roll=False)
        entries = facts.odds.entries(table, case, **request["inputs"])
    else:
        answer = engine.ask("chances", **request)
        lines = _of_test(answer, target.id)
        assumes = [answered(label, " / ".join(given)) for label, given in answer.get("assumes", ())]
    found = {project.the(key, Entry): chance for key, chance in entries.items()}
    if as_json:
        rows = [
            {"range": line.range, "text": line.text, **chance_record(line.chance)} for line in lines
        ]
        yields = [
            {"id": project.short_id(entry), **chance_record(chance)}
            for entry, chance in found.items()
        ]
        odds = {"id": target.id, "rows": rows, "entries": yields}
        click.echo(json.dumps(odds | ({"assumes": assumes} if assumes else {}), ensure_ascii=False))
        return
    _draw(lines)
    if assumes:
        click.echo(f"Assuming: {'; '.join(assumes)}")
    if found:
        click.secho("\nAt least one:", bold=True)
        named = (Line("", entry.name, chance) for entry, chance in found.items())
        _draw(sorted(named, key=lambda line: -float(line.chance.value)))


def _outcome(value: Any, facts: Facts) -> Outcome:
    if isinstance(value, dict):
        return facts.project.the(value["key"], Entry)
    if isinstance(value, list):
        return tuple(value)
    return Fraction(str(value)) if isinstance(value, float) else value


def _of_table(facts: Facts, table: Table, case: Case, settings: dict[str, Any]) -> list[Line]:
    modifier = settings.get("modifier", 0)
    project, column, result = facts.project, 0, None
    try:
        ways = list(completions(project, table, case.given))
        column = range_column(project, table, ways[0][1])
        values = (
            Outcomes(project.things, ways[0][1]).of(table.column_by.expr) if table.column_by else {}
        )
        result = result_column(table, next(iter(values))) if len(values) == 1 else None
    except Inexact:
        pass
    if "column" in settings and (result := result_column(table, settings["column"])) is None:
        raise Refusal(f"{table.name} has no column for {settings['column']}")
    wording = Wording(project, load_words(Path.cwd()))
    return [
        Line(
            show_spans(row.ranges[column]) if row.ranges else row.label,
            wording.plain_row(table, row, result),
            chance,
        )
        for row, chance in zip(table.rows, facts.odds.rows(table, case, modifier), strict=True)
        if not row.ranges or row.ranges[column]
    ]


def _of_dice(facts: Facts, expr: Expr, engine: Engine) -> list[Line]:
    """Yes is 1 and no is 0. What is no number goes by its words, after the numbers."""
    try:
        odds = Outcomes(facts.project.things, {}).of(expr)
        values = [(v if isinstance(v, int | Fraction) else shown(v), p) for v, p in odds.items()]
        estimated = False
    except Inexact:
        counted = engine.ask("distribution", expr=facts.program.encoder.expr(expr))
        values, estimated = counted["chances"], not counted["exact"]
    chances: dict[str, Fraction | float] = {}
    for value, chance in sorted(values, key=lambda pair: (isinstance(pair[0], str), pair[0])):
        words = value if isinstance(value, str) else f"{float(value):.12g}"
        chances[words] = chances.get(words, 0) + chance
    return [Line(words, words, Chance(chance, estimated)) for words, chance in chances.items()]


def _of_test(answer: Any, id: str) -> list[Line]:
    if answer is None:
        raise Refusal(f"{id} has no `success` step to give the chance of")
    share = answer["chance"]
    near = Fraction(share).limit_denominator(10**6)
    value = near if answer["exact"] and abs(near - share) < 1e-14 else share
    outcomes = (("Success", value), ("Failure", 1 - value))
    return [Line("", name, Chance(chance, not answer["exact"])) for name, chance in outcomes]


def _draw(lines: list[Line]) -> None:
    most = max((float(line.chance.value) for line in lines), default=0) or 1
    width = max((len(line.range) for line in lines), default=0)
    for line in lines:
        full, part = divmod(round(float(line.chance.value) / most * _BAR * 8), 8)
        bar = click.style(("█" * full + " ▏▎▍▌▋▊▉"[part]).ljust(_BAR + 1), fg="cyan")
        text = " ".join(line.text.split()) if line.text != line.range else ""
        shortened = text if len(text) <= 70 else f"{text[:69]}…"
        click.echo(f"{line.range:>{width}} {percent(line.chance):>7} {bar}{shortened}".rstrip())
