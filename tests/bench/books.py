"""Seeded books of any size, in several shapes."""

from itertools import accumulate, product
from pathlib import Path
from random import Random

CONFIG = """\
site_name: Generated
site_url: https://example.org/rules/
docs_dir: content
theme:
  name: material
plugins:
  - rollbook:
      layout: rollbook
"""
BOOK = """\
title: Generated
credits: Made up by a seeded generator.
kinds:
  creature:
    fields:
      health: dice
      defense: number
      speed: number in m
      damage: dice
      size: [Small, Medium, Large]
      traits: tags
"""
SYLLABLES = [
    "".join(pair) for pair in product("bdfgklmnprstvz", ("a", "e", "i", "o", "u", "ar", "en"))
]
SHAPES = ("entries", "one-file", "many-files", "chapters", "long-tables", "deep", "cyclic", "hub")


class Maker:
    def __init__(self, count, seed):
        self.random = Random(seed)
        self.words = [self.word() for _ in range(8000)]
        # As in real text, a few words are common and most are rare.
        self.ranks = list(accumulate(1 / rank for rank in range(1, len(self.words) + 1)))
        names = {}
        while len(names) < count:
            names[f"{self.word()} {self.word()}".title()] = None
        self.names = list(names)

    def word(self):
        return "".join(self.random.choices(SYLLABLES, k=self.random.randint(2, 3)))

    def prose(self, count):
        return " ".join(self.random.choices(self.words, cum_weights=self.ranks, k=count))

    def link(self, among):
        return f"[[{self.random.choice(among).lower().replace(' ', '-')}]]"

    def paragraphs(self, among, indent=""):
        """About 150 words with six links, some dice and some emphasis."""
        return "\n\n".join(
            f"{indent}{self.prose(20).capitalize()} {self.link(among)} {self.prose(12)} "
            f"**{self.prose(2)}** 2d6+{self.random.randint(1, 9)} {self.link(among)} "
            f"{self.prose(12)}."
            for _ in range(3)
        )

    def entry(self, name, among):
        roll = self.random.randint
        return (
            f"  - name: {name}\n    health: {roll(1, 8)}d8+{roll(1, 20)}\n"
            f"    defense: {roll(-30, 0)}\n    speed: {roll(2, 14)}\n"
            f"    damage: d{roll(2, 6) * 2}\n"
            f"    size: {self.random.choice(('Small', 'Medium', 'Large'))}\n"
            f"    traits: [{', '.join(self.random.sample(self.words[:20], 2))}]\n"
            f"    text: |\n{self.paragraphs(among, ' ' * 6)}\n"
        )

    def table(self, name, among, rows=12, calls=()):
        results = [self.prose(5) for _ in range(rows)]
        results[0] += f" {self.link(among)}"
        results[1] += " {2d6}"
        for position, call in enumerate(calls, 2):
            results[position] += f" {{{call}}}"
        lines = "".join(f"      {number}: {text}\n" for number, text in enumerate(results, 1))
        return (
            f"  - name: {name}\n    roll: d{rows}\n    text: {self.prose(20)}\n    rows:\n{lines}"
        )


def write_book(root: Path, entries: int, shape: str = "entries", seed: int = 1) -> list[str]:
    """Writes a project with about that many pages, a fifth of them tables. Gives their names."""
    make = Maker(entries, seed)
    split = entries - entries // (200 if shape == "long-tables" else 5)
    creatures, tables = make.names[:split], make.names[split:]
    among = creatures[:1] if shape == "hub" else creatures
    things = [("creature", make.entry(name, among)) for name in creatures]
    for number, name in enumerate(tables):
        rows = 1000 if shape == "long-tables" else 12
        things.append(("table", make.table(name, among, rows, _calls(tables, number, shape))))
    files = {"mkdocs.yml": CONFIG, "data/generated/book.yml": BOOK}
    files["content/index.md"] = "# Generated\n\n![[every book]]\n"
    size = {"one-file": len(things), "many-files": 1}.get(shape, 50)
    for start in range(0, len(things), size):
        kinds = {}
        for kind, text in things[start : start + size]:
            kinds.setdefault(kind, []).append(text)
        text = "\n".join(f"{kind}:\n" + "\n".join(texts) for kind, texts in kinds.items())
        files[f"data/generated/part-{start // size:05}.yml"] = text
    for number in range(entries // 100 if shape == "chapters" else 2):
        sections = (f"## {make.prose(3).title()}\n\n{make.paragraphs(among)}\n" for _ in range(40))
        files[f"content/generated/chapter-{number}.md"] = f"# Chapter {number}\n\n" + "\n".join(
            sections
        )
    save(root, files)
    return make.names


def save(root, files):
    for path, text in files.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_text(text, "utf-8")


def _calls(tables, number, shape):
    """Chains of 3 tables; of 50 if deep; closed into rings of 10 if cyclic."""
    length = {"deep": 50, "cyclic": 10}.get(shape, 3)
    first = number - number % length
    if number + 1 < min(first + length, len(tables)):
        return [tables[number + 1]]
    return [tables[first]] if shape == "cyclic" else []
