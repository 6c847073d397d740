"""Which chapter stands under which: by a `nav`, else by its `parent`, else by its folder."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import inf

from msgspec import Struct, field

from rollbook import limits
from rollbook.lang.names import label, slug
from rollbook.model.things import Chapter, MenuItem
from rollbook.read.paths import page_folder


class Branch(Struct, eq=False):
    title: str
    # With none, it is only a heading over others, whose page belongs in this folder.
    chapter: Chapter | None = None
    folder: str = ""
    below: list["Branch"] = field(default_factory=list)
    above: "Branch | None" = None
    # Its place in the `nav`, if it has one.
    position: float = inf

    def line(self) -> Iterator["Branch"]:
        """Itself, then all above it."""
        each: Branch | None = self
        while each:
            yield each
            each = each.above

    def adopt(self, child: "Branch") -> None:
        child.above = self
        self.below.append(child)


def nest(
    chapters: Sequence[Chapter], top: str, menu: Sequence[MenuItem], first: Sequence[str]
) -> list[Branch]:
    """`top` is the folder that they all lie in. The chapters with the keys `first` lead."""
    tree = _Tree(chapters, top)
    tree.follow(menu, tree.root)
    # A heading over everything says no more than the book's name does.
    while len(only := tree.root.below) == 1 and not only[0].chapter:
        tree.root.below = []
        for branch in only[0].below:
            tree.root.adopt(branch)
    for branch in tree.by_path.values():
        if branch.chapter and not branch.above:
            tree.parent_of(branch, branch.chapter).adopt(branch)
    _sort(tree.root, {key: rank for rank, key in enumerate(first)})
    return tree.root.below


class _Tree:
    def __init__(self, chapters: Sequence[Chapter], top: str) -> None:
        self.root, self.top = Branch(""), top
        self.by_path = {chapter.path: Branch(chapter.name, chapter) for chapter in chapters}
        self.by_folder = {page_folder(path): branch for path, branch in self.by_path.items()}
        self.by_name: dict[str, list[Branch]] = defaultdict(list)
        for chapter in chapters:
            self.by_name[slug(chapter.name)].append(self.by_path[chapter.path])
        for path, branch in self.by_path.items():
            folder, stem = posixpath.split(posixpath.splitext(path)[0])
            self.by_name[slug(stem)].append(branch)
            if posixpath.basename(folder) == stem and folder != top:
                self.by_folder.setdefault(folder, branch)
        self.has_parents = any(chapter.placing.parent for chapter in chapters)

    def follow(self, menu: Sequence[MenuItem], above: Branch) -> None:
        for position, item in enumerate(menu):
            if item.path and item.path not in self.by_path:
                # Its title is that of a page which this edition may not name.
                self.follow(item.items, above)
                continue
            lead = item.items[0].path if item.items and not item.path else ""
            # As in Material, a section's first page stands for it, if that is a folder's index.
            own = posixpath.splitext(posixpath.basename(lead))[0] in ("index", "README")
            branch = self.by_path.get(lead if own else item.path)
            if branch is None or branch.above:
                branch = Branch("", folder=posixpath.join(self.top, slug(item.title) or "more"))
            branch.title, branch.position = item.title or branch.title, position
            branch.above = above
            self.follow(item.items, branch)
            if branch.chapter or branch.below:
                above.adopt(branch)

    def parent_of(self, branch: Branch, chapter: Chapter) -> Branch:
        parent, grand_parent, order, _ = chapter.placing
        named = [each for each in self.by_name.get(slug(parent), ()) if each is not branch]
        if parent and named:
            # Several pages may share a title: then the grandparent tells, or else the folder.
            def fit(other: Branch) -> tuple[bool, int]:
                theirs = other.chapter or chapter
                shared = posixpath.commonprefix([theirs.path, chapter.path])
                return slug(theirs.placing.parent) == slug(grand_parent), len(shared)

            return self._unless_too_deep(branch, max(named, key=fit))
        if self.has_parents and not parent and order is not None:
            return self.root
        folder = posixpath.dirname(chapter.path)
        if self.by_folder.get(folder) is branch:
            folder = posixpath.dirname(folder)
        return self._unless_too_deep(branch, self._of_folder(folder))

    def _of_folder(self, folder: str) -> Branch:
        above, name = posixpath.split(folder)
        if len(folder) <= len(self.top):
            return self.root
        # A `gm` folder says who may read a page, not what it is about.
        if name.lower() == "gm":
            return self._of_folder(above)
        if folder not in self.by_folder:
            heading = self.by_folder[folder] = Branch(label(name), folder=folder)
            self._unless_too_deep(heading, self._of_folder(above)).adopt(heading)
        return self.by_folder[folder]

    def _unless_too_deep(self, branch: Branch, parent: Branch) -> Branch:
        """Two pages may also name each other as their parent."""
        line = list(parent.line())
        return (
            self.root if branch in line or _height(branch) + len(line) > limits.NESTING else parent
        )


def _height(branch: Branch) -> int:
    return 1 + max(map(_height, branch.below), default=0)


def _sort(branch: Branch, ranks: dict[str, int]) -> float:
    """Sorts all below it, and gives the best rank of it and them."""
    best = {each: _sort(each, ranks) for each in branch.below}
    branch.below.sort(key=lambda each: (best[each], each.position, *_order(each)))
    return min([ranks.get(branch.chapter.key, inf) if branch.chapter else inf, *best.values()])


def _order(branch: Branch) -> tuple[float, list[tuple[int, str]]]:
    """By `nav_order`, then by name, in which 2 comes before 10."""
    chapter, order = branch.chapter, branch.chapter.placing.order if branch.chapter else None
    name = posixpath.basename(page_folder(chapter.path) if chapter else branch.folder)
    parts = re.findall(
        r"(\d{0,18})(\D*)", branch.title if chapter and chapter.placing.parent else name
    )
    words = [(int(digits or 10**18), rest.casefold()) for digits, rest in parts if digits or rest]
    return inf if order is None else order, words
