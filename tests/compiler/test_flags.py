"""Story flags, and links that show a printed label."""

import pytest
from support import Game, write_project

BOOK = "title: B\nkinds:\n  scene: {}\n  flag: {flags: true}\n"
RULES = """
flag:
  - {name: Guards alerted, id: alerted}
scene:
  - {name: Yard, source: K-2}
  - {name: Well}
table:
  - name: Watch
    inputs: {alerted: flag}
    rows: ["{alerted: Run to [[yard|##]] | Stay in [[yard|#]]}"]
"""


def game(root, rules=RULES):
    return Game(write_project(root, {"data/b/book.yml": BOOK, "data/b/rules.yml": rules}))


def test_a_flag_is_kept_under_its_id_and_has_its_name(tmp_path):
    book = game(tmp_path)
    assert book.roll("watch")["text"] == "Stay in K-2"
    assert book.roll("watch", memory={"kept": {"b/alerted": True}})["text"] == "Run to K-2, Yard"
    assert book.facts.project.tables["b/table/watch"].inputs[0].label == "Guards alerted"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("{alerted: flag}", "{alerted: flag, alarmed: flag}", "no flag of this book is called"),
        ("{alerted: flag}", "{alerted: flag, guards-alerted: flag}", "has another id"),
        ("id: alerted", "id: alerted, gm: true", "needs the secret"),
        ("[[yard|#]]", "[[well|#]]", "has no printed label"),
    ],
)
def test_mistakes(tmp_path, old, new, message):
    [problem] = game(tmp_path, RULES.replace(old, new)).compiled.problems
    assert message in str(problem)
