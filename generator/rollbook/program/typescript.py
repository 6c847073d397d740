"""Writes the contract, the operators' types and the limits as TypeScript.

python -m rollbook.program.typescript > generator/web/engine/program.ts
"""

import ast
import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import get_args

from rollbook import limits
from rollbook.lang.expression import COMPARISONS, Clause, Conversion, Reading
from rollbook.lang.markdown import Emphasis
from rollbook.lang.operators import OPERATORS, Operator

_PLAIN = {"str": "string", "int": "number", "float": "number", "bool": "boolean"}
_SORTS = {"number": "number", "yes/no": "boolean", "numbers": "Numbers", "list": "Value[]"}
_LISTED: dict[str, Iterable[str]] = {
    "OperatorName": [name for name, operator in OPERATORS.items() if not operator.derived],
    "DerivedName": [name for name, operator in OPERATORS.items() if operator.derived],
    "Clause": get_args(Clause),
    "Comparison": COMPARISONS,
    "Conversion": get_args(Conversion),
    "Reading": get_args(Reading),
    "Emphasis": get_args(Emphasis),
}
_LIMITS = ("DICE", "SIDES", "REPEATS", "TABLE_DEPTH", "ROLL_WORK", "RESULT_LENGTH", "LARGEST")


def typescript() -> str:
    contract = ast.parse(Path(__file__).with_name("contract.py").read_text("utf-8"))
    blocks = [
        "// Made from rollbook/program/contract.py by typescript.py beside it. Do not edit.",
        "\n".join(f"export const {name} = {getattr(limits, name)};" for name in _LIMITS),
        *(f"export type {name} = {_one_of(words)};" for name, words in _LISTED.items()),
        *_definitions(contract),
        "export type Numbers = number | Numbers[];",
        "/** The operators that are handed the values of their operands. */",
    ]
    handed = {name: o for name, o in OPERATORS.items() if o.exact and not o.derived}
    eager = (f"  {json.dumps(name)}: {_signature(o)};\n" for name, o in handed.items())
    return "\n\n".join(blocks) + f"\nexport interface Operators<Value> {{\n{''.join(eager)}}}\n"


def _one_of(words: Iterable[object]) -> str:
    return " | ".join(map(json.dumps, words))


def _signature(operator: Operator) -> str:
    *takes, gives = (_SORTS.get(sort, "Value") for sort in (*operator.takes, operator.gives))
    operands = [f"{name}: {sort}" for name, sort in zip("abc", takes, strict=False)]
    if operator.more:
        operands[-1] = f"...rest: {takes[-1]}[]"
    return f"({', '.join(operands)}) => {gives}"


def _definitions(contract: ast.Module) -> Iterator[str]:
    for statement in contract.body:
        match statement:
            case ast.AnnAssign(ast.Name(name), _, value) if value and name not in _LISTED:
                yield f"export type {name} = {_type(value)};"
            case ast.ClassDef():
                yield "\n".join(_interface(statement))


def _interface(shape: ast.ClassDef) -> Iterator[str]:
    if about := ast.get_docstring(shape):
        yield f"/** {about} */"
    bases = ", ".join(name for base in shape.bases if (name := _type(base)) != "TypedDict")
    yield f"export interface {shape.name}{bases and f' extends {bases}'} {{"
    for field in (line for line in shape.body if isinstance(line, ast.AnnAssign)):
        type, optional = field.annotation, bool(shape.keywords)
        match type:
            case ast.Subscript(ast.Name("Required" | "NotRequired" as mark), inner):
                type, optional = inner, mark == "NotRequired"
        # What is None is left out.
        written = _type(type).removesuffix(" | null") if optional else _type(type)
        yield f"  {_type(field.target)}{'?' * optional}: {written};"
    yield "}"


def _type(node: ast.expr) -> str:
    match node:
        case ast.Name(name):
            return _PLAIN.get(name, name)
        case ast.Constant(None):
            return "null"
        case ast.Constant(str(quoted)):
            return _type(ast.parse(quoted, mode="eval").body)
        case ast.BinOp(left, ast.BitOr(), right):
            return f"{_type(left)} | {_type(right)}"
        case ast.Subscript(ast.Name("Literal"), values):
            words = ast.literal_eval(values)
            return _one_of(words if isinstance(words, tuple) else [words])
        case ast.Subscript(ast.Name("list"), item):
            return f"{_type(item)}[]"
        case ast.Subscript(ast.Name("tuple"), ast.Tuple(items)):
            return f"[{', '.join(map(_type, items))}]"
        case ast.Subscript(ast.Name("dict"), ast.Tuple([_, value])):
            return f"{{ [name: string]: {_type(value)} }}"
    raise TypeError(f"the contract cannot hold {ast.unparse(node)}")


if __name__ == "__main__":
    print(typescript(), end="")
