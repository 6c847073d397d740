"""Seeded books in the shapes of real games: a folder of Markdown, nested data, many small books."""

import json

from books import BOOK, CONFIG, Maker, save

NESTED = """\
title: Generated
kinds:
  monster:
    fields:
      size: [Small, Medium, Large]
      type: text
      armor: number
      health: dice
      speed: {type: group, fields: {walk: text, swim: text}}
      strength: number
      dexterity: number
      constitution: number
      intelligence: number
      wisdom: number
      charisma: number
      skills: list
      senses: {type: group, fields: {darkvision: text, perception: number}}
      languages: text
      challenge: number
      abilities: {type: list of groups, fields: {name: text, text: text}}
      actions: {type: list of groups, fields: {name: text, text: text, usage: text}}
    columns: [type, armor, challenge, size, health]
  spell:
    fields:
      range: text
      components: tags
      ritual: yes/no
      duration: text
      level: number
      area: {type: group, fields: {type: [cube, cone], size: number}}
"""


class Author(Maker):
    def sentences(self, count):
        """Some have emphasis, and some dice."""
        marks = ("", "", "", " **{}**", " _{}_", " (d6)", " 2d6+1")
        return " ".join(
            self.prose(6).capitalize()
            + self.random.choice(marks).format(self.prose(2))
            + f" {self.prose(5)}."
            for _ in range(count)
        )

    def bullets(self, count):
        return "".join(f"- {self.sentences(1)}\n" for _ in range(count))

    def printed(self, rows):
        """A roll table in place."""
        lines = (
            f"| **{n}** | {self.prose(2)} | {self.sentences(1)} |\n" for n in range(1, rows + 1)
        )
        head = f"| d{rows} | Name | Detail |\n|---|---|---|\n"
        return f"## {self.prose(2).title()}\n\n{head}{''.join(lines)}"

    def room(self, number, link):
        text = f"{self.sentences(3)} See [{self.prose(2)}]({link})."
        return f"## Room {number}\n\n{text}\n\n{self.bullets(4)}"

    def spell(self, name, among):
        roll = self.random.randint
        return {
            "name": name,
            "range": f"{roll(1, 12) * 10} feet",
            "components": ["V", "S", "M"][: roll(1, 3)],
            "ritual": "yes" if roll(0, 1) else "no",
            "duration": f"{roll(1, 10)} minutes",
            "level": roll(0, 9),
            "area": {"type": self.random.choice(("cube", "cone")), "size": roll(1, 6) * 5},
            "text": f"{self.sentences(roll(1, 6))} {self.link(among)}\n\n{self.sentences(2)}",
        }

    def monster(self, name, among):
        roll = self.random.randint
        scores = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
        spells = "".join(f"\n- {self.prose(2)}: {self.link(among)}" for _ in range(roll(0, 2)))
        return {
            "name": name,
            "size": self.random.choice(("Small", "Medium", "Large")),
            "type": self.prose(1),
            "armor": f"{roll(10, 20)} (natural)",
            "health": f"{roll(1, 20)}d10+{roll(1, 40)}",
            "speed": {"walk": f"{roll(1, 4)}0 ft.", "swim": f"{roll(1, 4)}0 ft."},
            **{score: roll(3, 24) for score in scores},
            "skills": [f"{self.prose(1)} {roll(1, 9)}" for _ in range(2)],
            "senses": {"darkvision": "60 ft.", "perception": roll(8, 20)},
            "languages": self.prose(2),
            "challenge": roll(1, 20),
            "abilities": [
                {"name": self.prose(2).title(), "text": f"{self.sentences(2)}\n{more}".strip()}
                for more in ("", spells)
            ],
            "actions": [
                {"name": self.prose(1).title(), "text": self.sentences(roll(1, 4))}
                for _ in range(3)
            ],
        }


def write_markdown(root, pages, dialect="commonmark"):
    """Half are a few lines, a few are very long, and there are two roll tables to three pages."""
    make, files = Author(pages, 1), {}
    for number, name in enumerate(make.names):
        turn, first = number % 40, number - number % 40
        link = f"../adventures-{first // 400}/page-{first + 1}.md#room-2"
        if turn == 0:
            folder, parts = "rules", [make.printed(rows) for rows in (100, 100, 20, 20, 20, 12, 8)]
            parts += [make.room(n, link) for n in range(20)]
        elif turn < 9:
            folder, parts = "adventures", [make.room(n, link) for n in range(14)]
        elif turn < 19:
            folder, parts = "backgrounds", [make.bullets(7), make.printed(6), make.printed(6)]
        else:
            folder, parts = "monsters", ["4 HP, 8 STR, 12 DEX, dagger (d6)", make.bullets(3)]
        matter = f"---\ntitle: {name}\n{'gm: true' if turn == 39 else 'layout: default'}\n---"
        path = f"content/generated/{folder}-{number // 400}/page-{number}.md"
        files[path] = "\n\n".join([matter, f"# {name}", *parts])
    book = "title: Generated\n" + "markdown: commonmark\n" * (dialect == "commonmark")
    save(root, files | {"mkdocs.yml": CONFIG, "data/generated/book.yml": book})
    return make.names


def write_pages(root, pages):
    """Chapters as long as the entries of `write_book`."""
    make = Maker(pages, 1)
    ids = [f"page-{number}" for number in range(pages)]
    files = {
        f"content/generated/{id}.md": f"# {name}\n\n{make.paragraphs(ids)}\n"
        for id, name in zip(ids, make.names, strict=True)
    }
    save(root, files | {"mkdocs.yml": CONFIG, "data/generated/book.yml": "title: Generated\n"})
    return make.names


def nested_entries(count):
    """By kind. Two in nine are monsters with long stat blocks."""
    make, split = Author(count, 1), count * 2 // 9
    spells = make.names[split:]
    return {
        "monster": [make.monster(name, spells) for name in make.names[:split]],
        "spell": [make.spell(name, spells) for name in spells],
    }


def write_nested(root, count):
    kinds = nested_entries(count)
    files = {
        "mkdocs.yml": CONFIG,
        "data/generated/book.yml": NESTED,
        "content/index.md": "# Home\n",
    }
    for kind, entries in kinds.items():
        for start in range(0, len(entries), 400):
            text = json.dumps({kind: entries[start : start + 400]}, indent=1)
            files[f"data/generated/{kind}-{start}.yml"] = text
    save(root, files)
    return [entry["name"] for entries in kinds.values() for entry in entries]


def write_shelf(root, pages, books):
    """As many pages in any number of books. A book has four of its own: its home and its lists."""
    count = pages - 4 * books
    make, files = Maker(count, 1), {"mkdocs.yml": CONFIG, "content/index.md": "# Home\n"}
    for number in range(books):
        names = make.names[number::books]
        split = len(names) * 2 // 3
        entries = "".join(make.entry(name, names[:split]) for name in names[:split])
        tables = "".join(make.table(name, names[:split]) for name in names[split:])
        files[f"data/book-{number}/book.yml"] = BOOK.replace("Generated", f"Book {number}")
        files[f"data/book-{number}/things.yml"] = f"creature:\n{entries}table:\n{tables}"
    save(root, files)
    return make.names
