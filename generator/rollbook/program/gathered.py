"""Nodes that no author writes: each lists what a page needs from all over a project."""

from collections import defaultdict

from rollbook.model.things import Input, Kind, Procedure
from rollbook.program import contract
from rollbook.program.encode import Encoder, to_json
from rollbook.resolve.stories import remembering


def gathered(encoder: Encoder) -> dict[str, str]:
    """As JSON, by key. They are tables with no rows.

    The inputs of `<book>/~flags` are its flags, and those of `~parties` all that take a party.
    `<kind>/~rollers` needs the rollers that starting that story again resets, and `~combat` the
    procedures that the combat view offers.
    """
    project = encoder.project
    inputs: dict[str, dict[str, Input]] = defaultdict(dict)
    needs = {"~combat": [thing.key for thing in project.every(Procedure) if thing.combat]}
    for kind in project.every(Kind):
        for entry in project.members[kind.key] if kind.flags else ():
            flag = Input(entry.id, entry.name, "yes/no", entry.at, keep=True)
            inputs[f"{entry.book}/~flags"][entry.id] = flag
        if kind.start:
            needs[f"{kind.key}/~rollers"] = remembering(kind, project)
    for thing in project.rollables:
        for given in thing.inputs:
            if given.keep and given.type == "yes/no":
                inputs[f"{thing.book}/~flags"].setdefault(given.id, given)
            elif given.saved and given.type == "every saved":
                inputs["~parties"][given.saved.key] = given

    def node(key: str) -> contract.Table:
        listed = [encoder.input(given) for given in inputs[key].values()]
        return contract.Table(
            key=key, name="", type="table", inputs=listed, needs=needs.get(key, [])
        )

    return {key: to_json(node(key)) for key in [*inputs, *needs]}
