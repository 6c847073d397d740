"""One project's cold build beside its peers, alone and with a second plugin."""

from subprocess import CalledProcessError

import peers
from projects import cold_build, copy_of, rivals_of
from report import against, line
from timing import tool

_PEERS = {"Material": "mkdocs", "Zensical": "zensical", "bare Hugo": "hugo"}


def peer(folder, name):
    """They take long enough for one run to tell."""
    return cold_build(folder, name, runs=1)


def alone(name, root, target=""):
    ours = cold_build(root, runs=3)
    for (rival, command), folder in zip(_PEERS.items(), rivals_of(root), strict=True):
        what, wanted = f"{name}, against {rival}", target * (command != "hugo")
        try:
            if tool(command):
                against(what, ours, peer(folder, command), wanted)
        except CalledProcessError:
            line(what, "it cannot build these pages")


def with_tags(name, root):
    material = rivals_of(root)[0]
    ours, theirs = cold_build(copy_of(root, "tags")), peer(peers.with_tags(material), "mkdocs")
    against(f"{name} with tags, against Material with tags", ours, theirs)
    here, there = ours - cold_build(root, runs=3), theirs - peer(material, "mkdocs")
    line(f"{name}: what tags adds", f"{here:+.2f} s, and {there:+.2f} s to Material", "no more")
