"""How soon a sheet and a large fight answer, and the room that they take."""

from statistics import median

import browser
from projects import built
from report import line


def run():
    taps, longest, stored = browser.play_milliseconds(built(0))
    for what, times in taps.items():
        line(f"{what}, ms to the next frame", f"{median(times):.0f}", "17")
    line("The longest task of those, ms", f"{longest:.0f}", "50")
    line("Stored after that fight, kB", f"{stored / 1000:.0f}", "browsers allow 5000")
