"""Runs the browser's engine in an embedded V8."""

import atexit
import json
import os
import sys
import threading
from collections.abc import Callable
from importlib.resources import files
from typing import TYPE_CHECKING, Any

from rollbook.problems import Refusal
from rollbook.resolve.graph import reachable

if TYPE_CHECKING:
    from py_mini_racer import MiniRacer


class Engine:
    """`generator/web/entry/terminal.ts` lists what it can be asked."""

    def __init__(self, node: Callable[[str], str | None]) -> None:
        self._node = node

    def ask(self, name: str, **arguments: Any) -> Any:
        with _interpreter.lock:
            loaded = _interpreter.serve(self)
            # A script cannot call back, so it stops to say what it lacks, and is asked again.
            while "lacks" in (reply := _interpreter.call("ask", name, json.dumps(arguments))):
                needed = [*reachable([reply["lacks"]], lambda key: self._needs(key) - loaded)]
                _interpreter.call("load", [(key, self._node(key)) for key in needed])
                loaded.update(needed)
        if "refusal" in reply:
            from rollbook.translation import built_in, filled

            raise Refusal(filled(built_in()[reply["refusal"]], reply["parts"]))
        return reply["answer"]

    def _needs(self, key: str) -> set[str]:
        return set(json.loads(self._node(key) or "{}").get("needs", ()))


class _Interpreter:
    """The process's one V8. It starts at the first question, and holds one engine's nodes."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self._v8: MiniRacer | None = None
        self._served: Engine | None = None
        self._loaded: set[str] = set()

    def serve(self, engine: Engine) -> set[str]:
        """Gives the keys of that engine's nodes that it has."""
        if engine is not self._served:
            self.call("forget")
            self._served, self._loaded = engine, set()
        return self._loaded

    def call(self, function: str, *arguments: object) -> Any:
        if not self._v8:
            from concurrent.futures import ThreadPoolExecutor

            from py_mini_racer import MiniRacer

            # In a thread with an event loop it would adopt that loop, and fail once that is closed.
            with ThreadPoolExecutor(1) as elsewhere:
                self._v8 = elsewhere.submit(MiniRacer).result()
            self._v8.eval((files("rollbook") / "static" / "terminal.js").read_text("utf-8"))
        return json.loads(str(self._v8.eval(f"{function}(...{json.dumps(arguments)}) ?? 0")))

    def stop(self) -> None:
        if self._v8:
            # After Ctrl+C a script may still run, and must end before its answer's thread does.
            self._v8.eval("0")
            self._v8.close()
        self._v8 = self._served = None


_interpreter = _Interpreter()
atexit.register(_interpreter.stop)
if sys.platform != "win32":
    # Its threads would not outlive a fork. Each side starts it anew if it needs to.
    os.register_at_fork(before=_interpreter.stop)
