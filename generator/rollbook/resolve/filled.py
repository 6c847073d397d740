"""A field that only secret entries fill is secret: its label and choices would tell of them."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from rollbook.model.project import Project
from rollbook.model.things import Entry, Field, Kind, Thing

# The ids of a field and of the groups around it.
_Path = tuple[str, ...]


def with_secret_fields(project: Project) -> Project:
    marked: dict[str, Thing] = {}
    for key, members in project.members.items():
        secret = {path for entry in members if entry.gm for path in _filled(entry.values)}
        public = [entry for entry in members if not entry.gm] if secret else []
        for entry in public:
            if not (secret := secret.difference(_filled(entry.values))):
                break
        for thing in (project.things[key], *public) if secret and public else ():
            own = marked.get(thing.key, thing)
            assert isinstance(own, Entry | Kind)
            marked[thing.key] = replace(own, fields=_marked(own.fields, secret))
    return Project({**project.things, **marked}) if marked else project


def _filled(value: object, above: _Path = ()) -> Iterator[_Path]:
    if isinstance(value, tuple):
        for item in value:
            yield from _filled(item, above)
    elif isinstance(value, Mapping):
        for id, inner in value.items():
            yield (*above, id)
            yield from _filled(inner, (*above, id))


def _marked(
    declared: tuple[Field, ...], secret: set[_Path], above: _Path = ()
) -> tuple[Field, ...]:
    return tuple(
        replace(
            field,
            gm=field.gm or (*above, field.id) in secret,
            fields=_marked(field.fields, secret, (*above, field.id)),
        )
        for field in declared
    )
