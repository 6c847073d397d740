"""How soon a sheet and a large fight answer, and the room that they take."""

import browser
from projects import built
from report import line


def run():
    taps, stored = browser.play_milliseconds(built(0))
    for what, (middle, worst) in taps.items():
        line(f"{what}, ms of processor", f"{middle:.0f}, at worst {worst:.0f}", "17, and 50")
    line(
        "Storage after that fight, thousands of characters", f"{stored:.0f}", "browsers allow 5000"
    )
