"""One Foundry roll table: with `text` up to version 12, and `name` and `description` from 13."""

import html
import re
from functools import partial
from itertools import pairwise
from typing import Annotated

from pydantic import AliasChoices, BaseModel, Field

from rollbook.grids.totals import total_bounds
from rollbook.importers import limits
from rollbook.importers.draft import Draft, Piece, Reference, Row, Source, Table, Text, one_line
from rollbook.importers.formats.foundry import text as foundry_text
from rollbook.importers.formats.parsing import Object, validated
from rollbook.lang.dice import flat_die
from rollbook.lang.foreign_dice import from_formula
from rollbook.lang.ranges import Span

_Html = Annotated[str | None, Field(max_length=limits.CELL_CHARACTERS)]


class _Result(BaseModel):
    type: int | str = "text"
    text: _Html = None
    name: _Html = None
    description: _Html = None
    img: str | None = None
    weight: int | None = Field(default=1, ge=0)
    range: list[int] = Field(default=[], max_length=2)
    collection: str | None = Field(
        default=None, validation_alias=AliasChoices("documentCollection", "collection")
    )
    target: str | None = Field(
        default=None, validation_alias=AliasChoices("documentUuid", "documentId", "resultId")
    )


class _Table(BaseModel):
    id: str | None = Field(default=None, alias="_id")
    name: str = ""
    description: _Html = None
    formula: str | None = None
    replacement: bool = True
    results: list[_Result] = Field(max_length=limits.ROWS)


def read(document: Object, source: Source, draft: Draft) -> Table | None:
    source.options.refuse(source.label, "a Foundry table has its own dice and rows", "kind", "roll")
    table = validated(_Table, document, f"{source.label}: {document.get('name', 'a table')}")
    name = one_line(table.name) or source.title or "Imported"
    place = f"{source.label}: {name}"
    lose = partial(_lose, draft, place)
    ranged = [result for result in table.results if result.range]
    formula = (table.formula or "").strip()
    roll = from_formula(formula)
    if ranged and re.fullmatch("[0-9]{1,9}", formula):
        # A number draws all the results that hold it, every time.
        drawn = [r for r in ranged if min(r.range) <= int(formula) <= max(r.range)]
        if len(drawn) < len(ranged):
            lose(f"the results that the formula {formula} never gives")
        table.results = ranged = [result.model_copy(update={"range": [1]}) for result in drawn]
        roll = "d1"
    if not table.results or (ranged and formula and not roll):
        lose(f"Rollbook has no dice like {formula}" if ranged else "it has no results")
        return None
    if any(result.img and not result.img.startswith("icons/svg/") for result in table.results):
        draft.losses.append("the pictures of Foundry's results")

    key = table.id or place
    if ranged:
        if len(ranged) < len(table.results):
            lose("results without a range, which never come up")
        rows = _by_range(ranged, key, roll, place, draft)
        roll = roll or flat_die(max(max(result.range) for result in ranged))
    else:
        rows = [Row((_text(r, place, draft),), weight=str(r.weight or 1)) for r in table.results]
    return Table(
        name=name,
        place=source.label,
        topic=name if source.stem.startswith("fvtt-") else source.stem or name,
        rows=tuple(rows),
        keys=(key,),
        roll=roll if ranged else "",
        text=foundry_text.convert(table.description or "", place, lose),
        deck=not table.replacement,
        rolls_by_name=False,
    )


def _lose(draft: Draft, place: str, what: str) -> None:
    draft.losses.append(f"{place}: {what}")


def _by_range(results: list[_Result], key: str, roll: str, place: str, draft: Draft) -> list[Row]:
    """Foundry draws every result whose range holds the total, and rolls again if there is none."""
    spans = [(min(result.range), max(result.range)) for result in results]
    texts = [_text(result, place, draft) for result in results]
    starting: dict[int, list[int]] = {}
    for index, (low, _) in enumerate(spans):
        starting.setdefault(low, []).append(index)
    edges = {edge for low, high in spans for edge in (low, high + 1)}
    if bounds := total_bounds(roll):
        edges |= {min(*edges, bounds[0]), max(*edges, bounds[1] + 1)}
    rows: list[Row] = []
    active: list[int] = []
    size = 0
    for low, end in pairwise(sorted(edges)):
        active = sorted(i for i in [*active, *starting.get(low, ())] if spans[i][1] >= low)
        size += len(active)
        limits.at_most(limits.ROWS, size, "rows", place)
        span = str(Span(low, end - 1))
        if bounds and (low > bounds[1] or end <= bounds[0]):
            _lose(draft, place, f"the result for {span}, which {roll} never gives")
        elif active:
            text = tuple(piece for index in active for piece in ("; ", *texts[index]))[1:]
            rows.append(Row((text,), span))
        elif roll != "d66":
            draft.guesses.append(f"{place}: no result covers {span}, so that rolls again")
            rows.append(Row(((Reference(key, "Roll again", rolled=True),),), span))
    return rows


def _text(result: _Result, place: str, draft: Draft) -> Text:
    lose = partial(_lose, draft, place)
    description = foundry_text.convert(result.description or "", place, lose)
    title: tuple[Piece, ...]
    if result.type in (0, "0", "text") or not (result.target or result.collection):
        name = one_line(result.name or "")
        title = (name,) if name else foundry_text.convert(result.text or "", place, lose)
    else:
        name = one_line(result.name or html.unescape(result.text or ""))
        target = result.target or name
        is_table = "RollTable" in f"{result.collection}.{target}"
        # Up to version 12, a result from a compendium does not say what sort of document it is.
        # Then only its id can tell that it is a table.
        key = target.rpartition(".")[2]
        title = (Reference(key, name, rolled=True, fallback="any" if is_table else "entry"),)
    if description == (name,):
        return title
    return (*title, ": ", *description) if title and description else title or description
