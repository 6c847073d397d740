"""Compiles the package's own templates to plain Python, which runs in far less time.

Jinja sends every dot and call through helpers that allow for dictionaries, missing attributes and
sandboxes. Here a dot is Python's, so an attribute that may be missing is written `thing["name"]`.
"""

from collections.abc import MutableMapping
from functools import lru_cache
from typing import Any

import markupsafe
from jinja2 import Environment, nodes
from jinja2.compiler import CodeGenerator, Frame

_escaped = lru_cache(maxsize=1 << 12, typed=True)(markupsafe.escape)


def escape(value: object) -> str:
    """Most values are HTML already, or else labels that recur."""
    if type(value) is markupsafe.Markup:
        return value
    return _escaped(value) if type(value) in (str, int) else markupsafe.escape(value)


class _Generator(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        super().visit_Template(node, frame)
        self.writeline(f"from {__name__} import escape")

    def visit_Getattr(self, node: nodes.Getattr, frame: Frame) -> None:
        self.visit(node.node, frame)
        self.write(f".{node.attr}")

    def visit_CondExpr(self, node: nodes.CondExpr, frame: Frame) -> None:
        """Without an `else`, Jinja would make an undefined value each time."""
        node.expr2 = node.expr2 or nodes.Const("")
        super().visit_CondExpr(node, frame)

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        if forward_caller or node.dyn_args or node.dyn_kwargs:
            super().visit_Call(node, frame, forward_caller=forward_caller)
            return
        self.visit(node.node, frame)
        self.write("(")
        for argument in (*node.args, *node.kwargs):
            self.visit(argument, frame)
            self.write(", ")
        self.write(")")


class PlainPython(Environment):
    code_generator_class = _Generator

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Each rendering copies them, which is slow for Jinja's own chain of mappings."""
        return {**self.globals, **(d or {})}
