"""The JSON that the compiler writes and the engine walks. This is its one definition.

`typescript.py` makes `generator/web/engine/program.ts` from it. Readers keep some of these shapes
in saved cards, so a change to `Expr`, `Piece` or `Field` needs a step in `engine/stored.ts`.
"""

from __future__ import annotations

from typing import Literal, NotRequired, Required, TypeAlias, TypedDict

from rollbook.lang.expression import Clause, Conversion, Reading
from rollbook.lang.markdown import Emphasis

Key: TypeAlias = str
# In TypeScript, these three list the names in the table of operators.
OperatorName: TypeAlias = str
DerivedName: TypeAlias = str
Comparison: TypeAlias = str


class Operation(TypedDict):
    op: OperatorName
    args: list[Expr]


class EachItem(TypedDict):
    """Compares a list on the left item by item."""

    op: Literal["each"]
    test: Comparison
    args: list[Expr]


class Convert(TypedDict):
    op: Literal["convert"]
    to: Conversion
    of: Expr


class FaceTest(TypedDict):
    test: Comparison
    mark: int


class DiceOptions(TypedDict, total=False):
    """`explode` is how often one die may."""

    faces: list[int]
    fudge: bool
    # `kh`, `kl`, `dh` or `dl`.
    keep: str
    amount: int
    explode: int
    reroll: FaceTest
    once: bool
    successes: FaceTest


class DiceTerm(DiceOptions):
    op: Literal["dice"]
    count: Expr
    sides: Expr


class Words(TypedDict):
    op: Literal["words"]
    words: str


class TextExpr(TypedDict):
    op: Literal["text"]
    text: Text


class EntryRef(TypedDict):
    op: Literal["entry"]
    key: Key
    name: str


class PartOf(TypedDict):
    op: Literal["part"]
    of: Expr
    name: str
    reading: NotRequired[Reading]


class Call(TypedDict):
    op: Literal["call"]
    key: Key
    settings: dict[str, Expr]


class DerivedFunction(TypedDict):
    op: Literal["derived"]
    how: DerivedName
    args: list[Expr]


class OverItems(TypedDict):
    """`body` finds the item at hand under `name`."""

    op: Literal["derived"]
    how: Clause
    items: Expr
    name: str
    body: Expr


class Through(TypedDict):
    """The value chooses one of the options."""

    op: Literal["derived"]
    how: Literal["roll", "field"]
    value: Expr
    options: list[tuple[str, Expr]]


# What `derived.ts` works out.
Derived: TypeAlias = "DerivedFunction | OverItems | Through"
# A string is the name of an input or a step.
Expr: TypeAlias = (
    "float | bool | str | Operation | EachItem | Convert | DiceTerm | Words | TextExpr | EntryRef"
    " | PartOf | Call | Derived"
)


class Formula(TypedDict):
    source: str
    expr: Expr


class Emphasised(TypedDict, total=False):
    emphasis: list[Emphasis]


class WordsPiece(Emphasised):
    type: Literal["words"]
    words: str


class LinkPiece(Emphasised):
    type: Literal["link"]
    key: Key
    name: str
    label: NotRequired[str]
    yields: NotRequired[bool]


class RollPiece(Formula, Emphasised):
    """A `die` stays dice in the result."""

    type: Literal["die", "roll"]


class BranchPiece(Formula, Emphasised):
    type: Literal["if"]
    body: Text
    otherwise: Text


class RepeatPiece(Formula, Emphasised):
    type: Literal["times"]
    body: Text


Piece: TypeAlias = "str | WordsPiece | LinkPiece | RollPiece | BranchPiece | RepeatPiece"
Text: TypeAlias = "list[Piece]"


class Cell(TypedDict):
    """It has a `value` where it is a number, dice or yes/no."""

    text: Text
    value: NotRequired[Expr]


class Group(TypedDict):
    group: dict[str, Field]


Field: TypeAlias = "Cell | list[Field] | Group"


class Input(TypedDict):
    """`keys` go with an entry input's choices. `saved` and `others` make the cards that it takes.

    An `item` is one of the list `among`.
    """

    id: str
    label: str
    type: str
    choices: NotRequired[list[str]]
    keys: NotRequired[list[Key]]
    saved: NotRequired[Key]
    default: NotRequired[Formula | None]
    min: NotRequired[int | None]
    max: NotRequired[int | None]
    optional: NotRequired[bool]
    keep: NotRequired[bool]
    buttons: NotRequired[bool]
    rare: NotRequired[bool]
    others: NotRequired[list[Key]]
    among: NotRequired[Expr | None]


Span: TypeAlias = "tuple[int | None, int | None]"


class Row(TypedDict):
    """It has one list of `ranges`, or one for each choice of `rangesBy`. A word has none."""

    label: str
    cells: list[Cell]
    ranges: NotRequired[list[list[Span]]]
    chance: NotRequired[Formula | None]
    once: NotRequired[bool]


class Column(TypedDict):
    id: str
    label: str
    spans: NotRequired[list[Span]]


class Beyond(TypedDict):
    each: int
    cells: list[Cell]


class Named(TypedDict):
    """`needs` is what else must be loaded to roll it. One that `counts` needs `counting.ts`."""

    key: Key
    name: str
    needs: NotRequired[list[Key]]
    counts: NotRequired[bool]


class Table(Named, total=False):
    type: Required[Literal["table"]]
    inputs: list[Input]
    rows: list[Row]
    columns: list[Column]
    roll: Formula | None
    lookup: Formula | None
    beyond: Beyond | None
    rangesBy: str
    columnBy: Formula | None
    separate: bool
    times: Formula | None
    party: str
    duplicates: str
    deck: bool
    chance: Formula | None
    otherwise: Text
    plus: Text
    missing: Text


class AssignStep(Formula):
    type: Literal["set", "add", "take"]
    name: str


class ChangeStep(Formula):
    """`owner` is the step that holds the card or the item."""

    type: Literal["change"]
    how: Literal["set", "add", "take"]
    owner: str
    name: str


class NamedStep(Formula):
    """Changes each of the steps that the value of `names` names."""

    type: Literal["named"]
    how: Literal["set", "add", "take"]
    names: Expr


class ImposeStep(Formula):
    """Gives the card in the step `owner` the entries as conditions."""

    type: Literal["impose"]
    owner: str
    rounds: Expr


class AskStep(TypedDict):
    """`takes` is a type of input, `item` for one of `among`, or `swap` for two of `choices`."""

    type: Literal["ask"]
    name: str
    label: Text
    takes: str
    choices: NotRequired[list[str]]
    among: NotRequired[Expr]
    default: NotRequired[Formula]
    min: NotRequired[Expr]
    max: NotRequired[Expr]


class SayStep(TypedDict):
    type: Literal["say", "stop"]
    text: Text


class IfStep(Formula):
    type: Literal["if"]
    steps: list[Step]
    otherwise: list[Step]


class RepeatStep(TypedDict):
    """An `endless` one must come to its `until` within `times`."""

    type: Literal["repeat"]
    times: Expr
    until: Expr
    endless: NotRequired[bool]
    steps: list[Step]


class EachStep(TypedDict):
    type: Literal["each"]
    name: str
    items: Expr
    steps: list[Step]


class ApplyStep(TypedDict):
    type: Literal["apply"]
    entries: Expr


Step: TypeAlias = (
    "AssignStep | NamedStep | ChangeStep | ImposeStep | AskStep | SayStep | IfStep | RepeatStep"
    " | EachStep | ApplyStep"
)


class Listing(TypedDict):
    name: str
    items: Expr
    otherwise: Text


class Line(TypedDict):
    """`step` names the one step that it shows, which makes it editable."""

    label: str
    text: Text
    section: NotRequired[str]
    step: NotRequired[str]
    each: NotRequired[Listing]


class Success(TypedDict):
    """The condition, and only the steps that decide it. With `changes`, they can change a card.

    It has no `steps` if it rests on the sheet, which takes the whole procedure to work out.
    """

    test: Expr
    steps: NotRequired[list[Step]]
    changes: NotRequired[bool]


class Rows(TypedDict):
    """A row of `values` for each of the `items`, which they know as `name`."""

    name: str
    items: Formula
    values: list[AssignStep]


class SheetValue(TypedDict):
    """Without `formula` or `rows` it is stored. With `options`, it holds entries."""

    name: str
    label: str
    formula: NotRequired[Formula]
    rows: NotRequired[list[Rows]]
    min: NotRequired[Expr]
    max: NotRequired[Expr]
    options: NotRequired[list[Key]]
    one: NotRequired[bool]
    equip: NotRequired[bool]


class Procedure(Named, total=False):
    type: Required[Literal["procedure"]]
    inputs: list[Input]
    steps: list[Step]
    sheet: list[SheetValue]
    card: list[Line]
    success: Success | None
    counters: list[str]
    turn: Formula | None
    down: Formula | None
    combat: str


class Entry(Named, total=False):
    """`locals` are the names that its effects keep to themselves."""

    type: Required[Literal["entry"]]
    fields: dict[str, Field]
    effects: list[Step]
    locals: list[str]


Node: TypeAlias = "Table | Procedure | Entry"
