"""What the keys of an object say: its name, its text, what it points to, and their labels."""

import re
from collections.abc import Iterable

from rollbook.importers.draft import Reference, keys_of, one_line
from rollbook.importers.formats.parsing import Data, Object
from rollbook.lang.names import singular, slug

NAMES = ("name", "title", "label")
IDS = ("index", "slug", "id", "key", "pk", "uuid")
ADDRESSES = ("url", "href", "uri", "ref")
PROSE = ("desc", "description", "text", "entries", "content", "body", "effect", "detail")
FIGURES = ("value", "val", "average")
COUNTS = ("quantity", "count", "qty", "times")
BONUSES = ("bonus", "modifier")
AMOUNTS = (*FIGURES, "amount", *COUNTS, *BONUSES)
EMPTY: tuple[Data, ...] = (None, "", [], {})
_ABBREVIATION = re.compile(r"(?!of|at|to|in|on|by|or|is|as|up|no|if)[a-z]{2}")
_ADDRESS = re.compile(r"(?:https?://|/(?=[a-z][^/\s]*/))\S+|\S+\.(?:png|jpe?g|webp|gif|svg)", re.I)
_WORDY_ID = re.compile(r"[a-z][a-z_-]*(?:[-_]\d{1,3})?")


def label(key: str) -> str:
    """`hit_points` and `hitPoints` as `Hit points`, and `hp` as `HP`."""
    words = one_line(re.sub(r"(?<=[a-z])(?=[A-Z])|[_$]|(?<=\w)-(?=\D)", " ", key)).split()
    words = [word.lower() if word.istitle() and " " not in key else word for word in words]
    text = " ".join(word.upper() if _ABBREVIATION.fullmatch(word) else word for word in words)
    return text[:1].upper() + text[1:]


def within(outer: str, key: str) -> str:
    """Under `damage`, `damage_type` is the `Type`. `home_id` is the `Home`."""
    shorter = re.sub(rf"^{re.escape(outer)}[-_ ](?=\w)", "", key) if outer else key
    return label(re.sub(r"[-_ ](?:ids?|json)$|(?<=[a-z])Ids?$", "", shorter))


def find(value: Data, keys: Iterable[str]) -> Data:
    """The value of the first of these keys that an object has."""
    return take(dict(value), keys) if isinstance(value, dict) else None


def take(value: Object, keys: Iterable[str]) -> Data:
    """Finds it, and removes it."""
    spelled = {slug(key): key for key in reversed(value)}
    return next((value.pop(spelled[key]) for key in keys if key in spelled), None)


def name_of(value: Data) -> str:
    name = find(value, NAMES)
    return one_line(name) if isinstance(name, str) else ""


def is_wordy(id: Data) -> bool:
    """Whether an id reads as words, as 17 or a hash does not."""
    return isinstance(id, str) and bool(_WORDY_ID.fullmatch(id))


def is_address(value: Data) -> bool:
    return isinstance(value, str) and bool(_ADDRESS.fullmatch(value))


def address_key(address: str) -> str:
    """`/api/spells/light/` as `spell/light`."""
    parts = re.sub(r"^https?://[^/]*|\.(?:json|ya?ml)$", "", address).strip("/").split("/")
    return keys_of(singular(slug(parts[-2])), parts[-1], "")[0] if len(parts) > 1 else ""


def reference(value: Data, key: str = "") -> Reference | None:
    """An object that only points to another, as `{"name": "Lawn", "url": "/places/lawn"}`."""
    name, address, own = name_of(value), find(value, ADDRESSES), find(value, IDS)
    if find(value, PROSE):
        return None
    if isinstance(address, str) and address:
        return Reference(address_key(address), name, fallback="none")
    if name and isinstance(own, str):
        return Reference(keys_of("", own, name)[1], name, fallback="none")
    return by_id(own, key) if isinstance(own := find(value, ("id", "index")), str) else None


def by_id(id: str, key: str) -> Reference:
    """A number tells little, so it counts only in the kind that its key names."""
    if is_wordy(id):
        return Reference(id, label(id), fallback="none", takes_name=True)
    return Reference(keys_of(singular(slug(within("", key))), id, "")[0], "", fallback="none")


def told(value: Object) -> Object:
    """Without what only a program needs: ids, addresses, and tags that tell the object's shape."""
    inner = set(map(slug, value))
    technical = {*IDS, *ADDRESSES} - (set() if name_of(value) else {"key"})

    def is_tag(key: str, part: Data) -> bool:
        names_a_key = isinstance(part, str) and slug(part) in inner
        return key.endswith("type") and (names_a_key or key.startswith("option-"))

    return {
        key: part
        for key, part in value.items()
        if part not in EMPTY and slug(key) not in technical and not is_tag(slug(key), part)
    }


def is_record(value: Data) -> bool:
    """Whether it is several values with labels, and not one value that is spelt as an object."""
    if not isinstance(value, dict) or reference(value):
        return False
    keys = [slug(label(key)) for key in value]
    is_one = {*AMOUNTS, "choose"} & set(keys) or (len(keys) == 1 and keys[0] in NAMES)
    return not is_one and len(set(keys)) == len(keys) and all(key[:1].isalpha() for key in keys)
