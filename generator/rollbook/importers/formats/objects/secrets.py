"""Parts an object into what players may read and what only the game master may."""

from rollbook.grids.headings import is_secret
from rollbook.importers import secrecy
from rollbook.importers.formats.objects.keys import label, name_of
from rollbook.importers.formats.parsing import Data, Object


def without_flags(value: Object) -> tuple[Object, bool]:
    """The object without keys such as `gm` and `published`, and whether they hide it."""
    flags = {key: secrecy.hides(label(key), part) for key, part in value.items()}
    return {key: part for key, part in value.items() if flags[key] is None}, any(flags.values())


def halves(key: str, value: Data) -> tuple[Data, Data]:
    """The public part of a key's value, and the secret part."""
    if is_secret(label(key)):
        return None, value
    if isinstance(value, list):
        items = [halves("", item) for item in value]
        return [public for public, _ in items if public is not None], [s for _, s in items if s]
    if not isinstance(value, dict):
        return value, None
    rest, is_hidden = without_flags(value)
    if is_hidden:
        return None, rest
    parts = {inner: halves(inner, part) for inner, part in rest.items()}
    public: Object = {inner: half for inner, (half, _) in parts.items() if half is not None}
    secret: Object = {inner: half for inner, (_, half) in parts.items() if half}
    return public, {"name": name_of(rest), **secret} if secret and name_of(rest) else secret
