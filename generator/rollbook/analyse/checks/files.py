"""Each page needs an address of its own, and each picture a file inside the project."""

from pathlib import Path

from rollbook.model.project import Project
from rollbook.model.things import Book, Chapter, Entry, Thing
from rollbook.problems import Place, Problems
from rollbook.read.paths import page_folder
from rollbook.read.pictures import SUFFIXES
from rollbook.resolve.addresses import address_of, former_paths


def check_files(project: Project, root: Path, problems: Problems) -> None:
    owners: dict[str, Thing] = {}
    for thing in project.things.values():
        for address in (address_of(thing), *map(page_folder, former_paths(thing))):
            first = owners.setdefault(address.lower(), thing)
            # A book's own index page is the top of its home page.
            if first is not thing and not (isinstance(first, Book) and address == first.id):
                message = f'"{thing.name}" and "{first.name}" would have one address'
                hint = "rename the file" if isinstance(thing, Chapter) else "give one another `id`"
                problems.error("duplicate-id", message, thing.at, hint)
        if isinstance(thing, Entry | Book) and thing.picture:
            file, at = (root / thing.picture).resolve(), picture_place(thing)
            if not file.is_relative_to(root.resolve()) or file.suffix.lower() not in SUFFIXES:
                hint = f"use a file inside the project that ends in {', '.join(SUFFIXES)}"
                problems.error("bad-picture", f'"{thing.picture}" cannot be published', at, hint)
            elif not file.is_file():
                problems.error("bad-picture", f'there is no file "{thing.picture}"', at)


def picture_place(thing: Entry | Book) -> Place:
    return thing.at.at("cover" if isinstance(thing, Book) else "picture")
