"""A kind's `layout`: the groups in which its stat block shows its fields."""

from collections.abc import Collection, Iterable, Iterator

from rollbook.lang.names import slug
from rollbook.model.things import STAT_STYLES, FieldGroup
from rollbook.problems import suggest
from rollbook.read import keys
from rollbook.read.form import Form, Reader
from rollbook.read.nodes import Items, Node, Pairs


def read_layout(kind: Form, known: Collection[str] | None) -> tuple[FieldGroup, ...]:
    """`known` is None if the fields are yet to be found, in the book's pages."""
    read = kind.read
    groups: list[FieldGroup] = []
    placed: set[str] = set()
    layout = kind.nodes.get("layout")
    # Here `[[size, speed]]` is one group, and no link.
    for node in layout.items if isinstance(layout, Items) else kind.items("layout"):
        form = Form(
            node if isinstance(node, Pairs) else Pairs(node.at), keys.GROUP, "a group", read
        )
        items = form.items("fields") if isinstance(node, Pairs) else read.items(node)
        ids = tuple(field_ids(items, known, read))
        for id in ids:
            if id in placed:
                read.problems.error("duplicate-key", f'"{id}" is in the layout twice', node.at)
            placed.add(id)
        if not items:
            hint = "write it as {title: Scores, fields: [might, wits]}"
            read.problems.error("missing-key", "this group has no `fields`", node.at, hint)
        style = read.choice(form.nodes["as"], STAT_STYLES) if "as" in form else ""
        groups.append(FieldGroup(ids, form.line("title"), style))
    return tuple(groups)


def field_ids(items: Iterable[Node], known: Collection[str] | None, read: Reader) -> Iterator[str]:
    for item in items:
        typed = read.words(item)
        if known is None or slug(typed) in known:
            yield slug(typed)
        else:
            hint = suggest(slug(typed), known)
            read.problems.error("unknown-name", f'there is no field "{typed}"', item.at, hint)
