"""Tells whose JSON or YAML it is: Foundry's, Datasworn's, or just someone's objects."""

from rollbook.importers import secrecy
from rollbook.importers.draft import Draft
from rollbook.importers.formats import datasworn
from rollbook.importers.formats.foundry import documents as foundry
from rollbook.importers.formats.objects import finding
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
            continue
        rest = [item for item in items if not foundry.is_for_tables(item, source)]
        if len(rest) == len(items):
            others.append(document)
        else:
            of_foundry += [Document(i, source) for i in items if foundry.is_for_tables(i, source)]
            others += [Document(rest, source)] if rest else []
    foundry.read(of_foundry, draft)
    finding.read(others, draft)
