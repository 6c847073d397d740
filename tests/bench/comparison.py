"""One project's cold build beside its peers, alone and with a second plugin."""

import peers
from projects import cold_build, copy_of, rivals_of
from report import against, line
from timing import tool


def peer(folder, name):
    """They take long enough for one run to tell."""
    return cold_build(folder, name, runs=1)


def alone(name, root, target=""):
    ours = cold_build(root, runs=3)
    material, zensical, hugo = rivals_of(root)
    against(f"{name}, against Material", ours, peer(material, "mkdocs"), target)
    against(f"{name}, against Zensical", ours, peer(zensical, "zensical"), target)
    if tool("hugo"):
        against(f"{name}, against bare Hugo", ours, peer(hugo, "hugo"))


def with_tags(name, root):
    material = rivals_of(root)[0]
    ours, theirs = cold_build(copy_of(root, "tags")), peer(peers.with_tags(material), "mkdocs")
    against(f"{name} with tags, against Material with tags", ours, theirs)
    here, there = ours - cold_build(root, runs=3), theirs - peer(material, "mkdocs")
    line(f"{name}: what tags adds", f"{here:+.2f} s, and {there:+.2f} s to Material", "no more")
