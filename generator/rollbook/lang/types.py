"""What is known of a value before anything is rolled."""

from msgspec import Struct
from msgspec.structs import astuple, replace

from rollbook.lang.expression import Expr

_WORDS = {"number": "a number", "entry": "an entry", "card": "a result card"}


class Type(Struct, frozen=True, eq=False):
    # `number`, `yes/no`, `text`, `entry`, `group`, `row` or `card`. A `value` is one of these, as
    # a cell is, and `any` may also be a list.
    name: str
    many: bool = False
    # The keys of an entry's kinds, a row's table or a card's procedure.
    of: tuple[str, ...] = ()
    choices: tuple[str, ...] = ()
    # A group's fields.
    parts: tuple[tuple[str, "Type"], ...] = ()
    # The comparison that gave it, if that goes through a list item by item.
    compared: str = ""
    # The fields and columns that it may have been read from, each after the key of its kind or
    # table. The key is empty where that could be any.
    origins: tuple[tuple[str, str], ...] = ()
    # What gave it, if that can be meant another way: `3d6>=5` as a count, or `1/4` as a chance.
    doubtful: Expr | None = None

    def __eq__(self, other: object) -> bool:
        """Where it came from makes no other type of it."""
        return isinstance(other, Type) and astuple(self)[:-2] == astuple(other)[:-2]

    def __ne__(self, other: object) -> bool:
        """A Struct does not derive this from `__eq__`."""
        return not self == other

    def __hash__(self) -> int:
        return hash(astuple(self)[:-2])

    def __str__(self) -> str:
        return "a list" if self.many else _WORDS.get(self.name, self.name)

    @property
    def item(self) -> "Type":
        return replace(self, many=False, compared="") if self.many else self

    @property
    def may_be_list(self) -> bool:
        return self.many or self.name == "any"


Typed = tuple[Expr, Type]
ANY, VALUE, TEXT = Type("any"), Type("value"), Type("text")
NUMBER, YES_NO = Type("number"), Type("yes/no")


def either(one: Type, other: Type) -> Type:
    origins = tuple(dict.fromkeys(one.origins + other.origins))
    return replace(_either(one, other), origins=origins) if origins else _either(one, other)


def _either(one: Type, other: Type) -> Type:
    if one == other:
        return one if one.doubtful == other.doubtful else replace(one, doubtful=None)
    if (one.name, one.many) == (other.name, other.many) and one.name == "text":
        return replace(one, choices=tuple(dict.fromkeys(one.choices + other.choices)))
    if not one.may_be_list and not other.may_be_list:
        return VALUE
    return Type("any", one.many and other.many)
