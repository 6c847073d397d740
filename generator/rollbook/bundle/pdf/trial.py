"""Finds where a large book's targets fall, in a process whose memory is gone afterwards."""

import sys

import typst

if __name__ == "__main__":
    folder, fonts, from_machine = sys.argv[1:]
    found = typst.Fonts(bool(from_machine), True, [fonts])
    print(typst.Compiler(f"{folder}/main.typ", folder, found).query("<spots>", "value", one=True))
