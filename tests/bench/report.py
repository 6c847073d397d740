"""Prints the lines of the benchmark."""


def line(what, value, target=""):
    print(f"{what:<62} {value:<34} {target}".rstrip(), flush=True)


def against(what, ours, theirs, target="", unit="s"):
    line(what, f"{theirs / ours:.1f}x ({ours:.3g} to {theirs:.3g} {unit})", target)
