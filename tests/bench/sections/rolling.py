"""Rolls in the browser and in the terminal."""

import browser
from projects import book
from report import line
from timing import seconds


def run():
    rates, character = browser.rolls_a_second()
    for dice, (ours, theirs) in rates.items():
        line(
            f"Rolls a second of {dice}, against rpg-dice-roller",
            f"{ours / theirs[0]:.1f}x, or {ours / theirs[1]:.1f}x parsed once ({ours:,.0f})",
            "2x",
        )
    line("A character in Chromium, ms", f"{character:.2f}", "under 20")
    base = seconds(book(0)[0], "mkdocs", "--version", runs=7)
    for name in ("TME-HUB-1", "procedure/character", "3d6"):
        ours = seconds(book(0)[0], "rollbook", "roll", name, runs=7)
        line(
            f"rollbook roll {name}, as times mkdocs --version",
            f"{ours / base:.1f} ({ours:.2f} s)",
            "at most 4",
        )
