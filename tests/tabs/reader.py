"""A small book, and what a reader does with any copy of it."""

PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20"/>'
FILES = {
    "data/salvage/book.yml": "title: Salvage\nkinds: {weapon: {fields: {damage: dice}}}",
    "data/salvage/gear.yml": """
        weapon:
          - {name: Épée, picture: blade.svg, formerly: [sword], text: "{gm: Cursed.}"}
        table:
          - {name: Locker, rows: ["{3d6} coins", "{2d20} rounds"]}
    """,
    "data/salvage/blade.svg": PICTURE,
    "content/salvage/map.svg": PICTURE,
    "content/salvage/notes.txt": "Notes",
    "content/salvage/rules.md": "# Rules\n\n![Map](map.svg) [Down](#end) [Notes](notes.txt)\n\n"
    + "Filler.\n\n" * 80
    + "## End\n\nSee [[locker]].\n"
    + "\nFiller.\n" * 40,
}


def go_by_search(tab, name):
    tab.find("[data-rb-search]").click()
    tab.find("[type=search]").fill(name)
    tab.find(".rb-search-link").click()
    tab.find("dialog.rb-search").number_is(0)


def roll(tab, element="rb-table"):
    """The `detail` of the roll's event."""
    button = tab.find(f"{element} .rb-primary")
    button.shows()
    tab.run("""() => {
      window.rolled = null;
      addEventListener("rollbook-roll", ({ detail }) => (window.rolled = detail));
    }""")
    button.click()
    return tab.until("() => window.rolled")


def pictures_load(tab):
    tab.until("""() => {
      const images = [...document.querySelectorAll("article img")];
      return images.length > 0 && images.every((image) => image.naturalWidth);
    }""")
