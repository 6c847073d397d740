from support import build, write_project


def test_a_stem_or_a_synonym_that_a_secret_also_says_is_no_leak(tmp_path):
    files = {
        "data/b/book.yml": "title: B\n",
        "data/b/tables.yml": """
            table:
              - {name: Cave, rows: [Two ghouls, A surprise]}
              - {name: Truth, gm: true, rows: [ghoul, ambush]}
        """,
    }
    site = build(write_project(tmp_path, files), tmp_path / "site")
    words = (site / "assets/rollbook/search/words/0.js").read_text("utf-8")
    assert '"ghoul"' in words
    assert '"ambush"' in words
