"""How a blogger gets a roller of the book in `conftest.py`, and a visitor uses it."""

import json
from functools import cache

from support import rollbook
from tabs.tab import eventually

HOSTILE = '</script><!--<script><img src=x onerror="hacked=1">'
LOCKER, SCAVENGER = "salvage/table/locker", "salvage/procedure/scavenger"


def tag(root, key, more=""):
    element = (
        f'<rollbook-embed data-site="{root}" data-key="{key}" {more}><a href="{root}">Link</a>'
    )
    return f'{element}</rollbook-embed><script async src="{root}assets/rollbook/embed.js"></script>'


def offered(tab, url=None):
    """The forms in the Embed dialog, by name."""
    if url:
        tab.goto(url)
    tab.button("Embed").click()
    tab.find("[data-form=snippet]").shows()
    return dict(
        tab.find("[data-form]").each(
            "(it) => [it.dataset.form, it.querySelector('textarea').value]"
        )
    )


def roll(scope):
    scope.button("Roll").click()


def rolls(tab, number=1):
    return eventually(lambda: tab.run("() => rolls"), lambda found: len(found) >= number)


def outcome(scope, text):
    scope.find(".rb-outcome", text).shows()


def style(elements, name):
    return elements.get(f"(it) => getComputedStyle(it).getPropertyValue('{name}')")


@cache
def printed(project, *arguments):
    done = rollbook(project, *arguments)
    assert done.returncode == 0, done.stderr
    return done.stdout


def in_terminal(project, name, seed):
    return json.loads(printed(project, "roll", name, "--seed", seed, "--json"))["text"]
