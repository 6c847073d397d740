"""Runs the browser's engine in an embedded interpreter."""

import json
import threading
from collections.abc import Callable
from concurrent.futures import Future
from importlib.resources import files
from typing import Any

import quickjs

from rollbook.problems import Refusal
from rollbook.translation import built_in, filled

# The interpreter takes far more stack for a call than a browser does, and more than a process has.
_STACK_BYTES = 64 << 20


class Engine:
    """`generator/web/entry/terminal.ts` lists what it can be asked."""

    def __init__(self, node: Callable[[str], str | None]) -> None:
        self._context = quickjs.Context()
        self._context.set_max_stack_size(_STACK_BYTES * 3 // 4)
        self._context.add_callable("loadNode", node)
        self._context.eval((files("rollbook") / "static" / "terminal.js").read_text("utf-8"))

    def ask(self, name: str, **arguments: Any) -> Any:
        ask, asked = self._context.get("ask"), json.dumps(arguments)
        reply = _on_large_stack(lambda: json.loads(ask(name, asked)))
        if "refusal" in reply:
            raise Refusal(filled(built_in()[reply["refusal"]], reply["parts"]))
        return reply["answer"]


def _on_large_stack(work: Callable[[], Any]) -> Any:
    done: Future[Any] = Future()

    def run() -> None:
        try:
            done.set_result(work())
        except Exception as error:
            done.set_exception(error)

    usual = threading.stack_size(_STACK_BYTES)
    (thread := threading.Thread(target=run, daemon=True)).start()
    threading.stack_size(usual)
    thread.join()
    return done.result()
