"""Cold builds, beside the peers."""

from projects import COLD, cold, rivals
from report import against
from timing import seconds, tool


def run():
    for entries, target in ((0, "over 1x"), (300, ""), (3000, "2x, aim for 3x")):
        material, zensical, hugo = rivals(entries)
        name = f"Cold build of {entries or 'the five books'}, against"
        against(
            f"{name} Material", cold(entries), seconds(material, "mkdocs", "build", **COLD), target
        )
        against(
            f"{name} Zensical",
            cold(entries),
            seconds(zensical, "zensical", "build", **COLD),
            target,
        )
        if tool("hugo"):
            against(f"{name} bare Hugo", cold(entries), seconds(hugo, "hugo", **COLD))
