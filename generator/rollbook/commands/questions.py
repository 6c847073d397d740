"""What a procedure asks midway, in a terminal."""

import sys
from typing import Any

import click

from rollbook.problems import Refusal
from rollbook.program.host import Engine

_MOST_LISTED = 12


def can_ask() -> bool:
    """Questions go to standard error, so that the result can still be piped."""
    return sys.stdin.isatty() and sys.stderr.isatty()


def answer(engine: Engine, question: Any) -> str:
    """Asks until the answer fits. An empty one takes the default."""
    while True:
        typed: str = click.prompt(_prompt(question), "", show_default=False, err=True).strip()
        try:
            if typed:
                engine.ask("accept", input=question, typed=typed)
            return typed
        except Refusal as refusal:
            click.echo(str(refusal), err=True)


def answered(label: str, words: str) -> str:
    return f"{label} {words}" if label.endswith(("?", ":")) else f"{label}: {words}"


def _prompt(question: Any) -> str:
    choices = ["yes", "no"] if question["type"] == "yes/no" else question.get("choices", [])
    bounds = (("at least", question.get("min")), ("at most", question.get("max")))
    hints = [
        *choices[:_MOST_LISTED],
        *(["…"] if choices[_MOST_LISTED:] else []),
        *(f"{words} {bound:g}" for words, bound in bounds if bound is not None),
    ]
    default = f" [{question['default']['source']}]" if "default" in question else ""
    return str(question["label"]) + (f" ({', '.join(hints)})" if hints else "") + default
