"""Tells whose JSON or YAML it is: Foundry's, Datasworn's, or just someone's objects."""

from rollbook.importers import secrecy
from rollbook.importers.draft import Draft
from rollbook.importers.formats import datasworn, foundry, objects
from rollbook.importers.formats.parsing import Document


def read(documents: list[Document], draft: Draft) -> None:
    of_foundry, others = [], []
    for document in documents:
        value, source = document.value, document.source
        items = value if isinstance(value, list) else [value]
        if isinstance(value, dict) and datasworn.is_package(value):
            with draft.attempt():
                part = draft.part()
                datasworn.read(value, source, part)
                secrecy.adopt(part, source, draft)
        elif any(foundry.is_for_tables(item, source) for item in items):
            of_foundry += [Document(item, source) for item in items]
        else:
            others.append(document)
    foundry.read(of_foundry, draft)
    objects.read(others, draft)
