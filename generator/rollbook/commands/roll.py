"""`rollbook roll`"""

import json
import re
import secrets
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from rollbook.commands import options, questions
from rollbook.commands.roll_cache import RollCache
from rollbook.commands.stamps import sources_of, stamp
from rollbook.commands.targets import Target, dice_target, meaning, plain_dice, target_of
from rollbook.program.host import Engine

_BATCH = 500
# A trace nests four deep for each table that calls another.
_TRACE_DEPTH = 10_000
_NOTES = {
    "past-end": "past the end, so the end row",
    "duplicate": "already drawn, so rolled again",
    "next-row": "already drawn, so the next row",
    "empty": "no row is left",
    "missing": "not in this book",
    "chosen": "chosen",
}
_BLANKS = {"empty": "The deck is empty.", "nothing": "Nothing."}


def _whole(typed: str) -> int:
    signs = {"+": 1, "-": -1}
    if typed in signs:
        return signs[typed]
    if not re.fullmatch(r"[-+]?\d{1,12}", typed):
        raise ValueError(f'"{typed}" is not a whole number')
    return int(typed)


def _total(typed: str) -> int:
    """Percentile dice show 100 as 00."""
    return int("1" + typed) if typed in ("00", "000") else _whole(typed)


def _faces(typed: str) -> list[int]:
    return [_whole(face) for face in re.split(r"[,\s]+", typed.strip())]


@click.command("roll")
@click.argument("name")
@click.option("--seed", help="Any word or number. The same seed gives the same result everywhere.")
@click.option("-n", "count", type=click.IntRange(1, 1_000_000), default=1, help="Roll N times.")
@options.settings
@click.option("--total", type=_total, metavar="T", help="The total of the table's own roll.")
@click.option("--dice", type=_faces, metavar="F,F…", help="Faces read off real dice, in order.")
@click.option("--trace", is_flag=True, help="Show how the result came about.")
@options.as_json
def command(
    name: str,
    seed: str | None,
    count: int,
    settings: dict[str, str],
    total: int | None,
    dice: list[int] | None,
    trace: bool,
    as_json: bool,
) -> None:
    """Roll a table, a procedure or plain dice.

    \b
    Examples:
      rollbook roll parcel
      rollbook roll 4d6kh3 -n 6
      rollbook roll SR-4 --total 85 --trace
      rollbook roll scavenger --set origin=wastes --seed 7
      rollbook roll climb --set push-on=yes
    """
    sys.setrecursionlimit(_TRACE_DEPTH)
    target = _find(name)
    if total is not None and not (isinstance(target.what, str) and "/table/" in target.what):
        raise click.UsageError("--total is for tables; give the faces with --dice")
    seed = seed if seed is not None else secrets.token_hex(4)
    request = target.request(settings) | {"faces": dice or [], "brief": not trace}
    request |= {"waits": questions.can_ask()}
    request |= {} if total is None else {"total": total}
    for number, result in enumerate(_results(Engine(target.node), request, seed, count)):
        text = result["text"] or _BLANKS[result["blank"]]
        if as_json:
            line = {"id": target.id, "seed": result["seed"], "total": result["total"], "text": text}
            line |= {"entries": result["entries"]} | ({"trace": result["trace"]} if trace else {})
            line |= {"short": result["short"]} if result["short"] else {}
            line |= {"changes": result["changes"]} if result["changes"] else {}
            line |= {"answers": _answers(result)} if result["answers"] else {}
            sys.stdout.write(json.dumps(line, ensure_ascii=False) + "\n")
        else:
            rolled = result["total"] is not None and isinstance(target.what, str)
            lead = click.style(f"{result['total']:>3}  ", bold=True) if rolled else ""
            click.echo("\n" * (number > 0 and "\n" in text) + lead + text)
            for change in result["changes"]:
                click.echo(_change(change))
            for given in (given for given in result["answers"] if given.get("assumed")):
                hint = f"to answer, give --set {given['name']}=…"
                click.echo(f"Assumed: {_step(given)} ({hint})", err=True)
            for step in _traced(result["trace"], 1):
                click.secho(step, dim=True)
        for table in result["short"] if result.get("blank") != "empty" else ():
            click.echo(f"No row is left in {table}.", err=True)
        if result["unused"] and not number:
            click.echo(f"Not needed: the faces {', '.join(map(str, result['unused']))}", err=True)
    if not as_json:
        click.secho(f"seed {seed}", dim=True, err=True)


def _find(name: str) -> Target:
    if dice := plain_dice(name):
        return dice_target(name, dice)
    cache = RollCache(Path.cwd())
    if target := cache.find(name):
        return target
    from rollbook.compiler import compile_project
    from rollbook.site.settings import load_settings

    settings = load_settings(Path.cwd())
    sources = sources_of(settings)
    stamped = stamp(sources)
    facts = compile_project(settings).sound()
    cache.keep(facts, sources, stamped)
    return target_of(name, facts, meaning(name, facts))


def _results(engine: Engine, request: dict[str, Any], seed: str, count: int) -> Iterator[Any]:
    """Each roll has a seed of its own that repeats it. Decks and trackers carry on."""
    done, told = 0, 0
    answers: dict[str, str] = {}
    while done < count:
        seeds = [f"{seed}-{n + 1}" if n else seed for n in range(done, min(count, done + _BATCH))]
        for result in engine.ask("roll", **request, seeds=seeds, answers=answers):
            if question := result.get("question"):
                for said in result["says"][told:]:
                    click.echo(said, err=True)
                told, answers[question["id"]] = (
                    len(result["says"]),
                    questions.answer(engine, question),
                )
            else:
                request = request | {"memory": result["memory"], "goesOn": True}
                done, told, answers = done + 1, 0, {}
                yield result


def _answers(result: Any) -> list[dict[str, Any]]:
    return [
        {"id": given["name"], "answer": given["answer"], "assumed": "assumed" in given}
        for given in result["answers"]
    ]


def _change(change: Any) -> str:
    items = f" ({change['items']})" if change["items"] else ""
    return f"{change['label']}: {change['before']} → {change['after']}{items}"


def _traced(records: list[Any], depth: int) -> Iterator[str]:
    for record in (record for record in records if record["what"] != "change"):
        note = f" ({_NOTES[record['note']]})" if record.get("note") else ""
        yield "  " * depth + _step(record) + note
        yield from _traced(record.get("children", []), depth + 1)


def _step(record: Any) -> str:
    match record["what"]:
        case "dice":
            faces = (
                f"({die['face']})" if die.get("dropped") else str(die["face"])
                for die in record["dice"]
            )
            sides = "F" if record.get("fudge") else record["sides"]
            return f"{len(record['dice'])}d{sides}: {' '.join(faces)} = {record['total']}"
        case "chance":
            outcome = "yes" if record["held"] else "no"
            return f"{record['ways']} in {record['of']}: {record['face']}, {outcome}"
        case "test":
            return f"{record['source']}? {'yes' if record['held'] else 'no'}"
        case "ask":
            return questions.answered(record["label"], record["answer"])
        case "row":
            total = f"{record['total']}: " if isinstance(record["total"], int) else ""
            return total + str(record["text"])
        case "step":
            sign = {"set": "=", "add": "+", "take": "-"}[record["how"]]
            return f"{record['name']} {sign} {record['text']}"
    return str(record["name"])
