"""Runs the browser's engine in an embedded interpreter."""

import json
from collections.abc import Callable
from importlib.resources import files
from typing import Any

import quickjs

from rollbook.problems import Refusal

_STACK_BYTES = 900_000


class Engine:
    """`generator/web/entry/terminal.ts` lists what it can be asked."""

    def __init__(self, node: Callable[[str], str | None]) -> None:
        self._context = quickjs.Context()
        self._context.set_max_stack_size(_STACK_BYTES)
        self._context.add_callable("loadNode", node)
        self._context.eval((files("rollbook") / "static" / "terminal.js").read_text("utf-8"))

    def ask(self, name: str, **arguments: Any) -> Any:
        try:
            reply = json.loads(self._context.get("ask")(name, json.dumps(arguments)))
        except quickjs.JSException as error:
            if "stack" not in str(error).partition("\n")[0]:
                raise
            raise Refusal("this roll goes too deep") from None
        if "refusal" in reply:
            raise Refusal(reply["refusal"])
        return reply["answer"]
