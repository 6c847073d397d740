"""The engine's types are made from the compiler's."""

from support import ROOT

from rollbook.program.typescript import typescript


def test_the_typescript_is_up_to_date():
    file = ROOT / "generator/web/engine/program.ts"
    assert file.read_text("utf-8") == typescript(), (
        f"python -m rollbook.program.typescript > {file}"
    )
