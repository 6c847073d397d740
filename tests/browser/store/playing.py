"""What a reader does with the book in `conftest.py`."""

from tabs.tab import eventually


def save_hero(tab, home, name):
    tab.goto(f"{home}b/procedure/hero.html")
    tab.button("Roll").click()
    tab.button("Save").click()
    tab.find("input.rb-title").fill(name)


def saved(tab, home):
    tab.goto(f"{home}saved.html")
    tab.button("Export").shows()
    return tab.find(".rb-kept > details > summary").texts()


def holds(box, *values):
    eventually(lambda: box.each("(box) => box.value"), lambda found: found == list(values))


def health(tab, name):
    return tab.find("input", f"{name}, Health")


def pin(tab, home, table):
    tab.goto(f"{home}b/table/{table}.html")
    tab.button("Pin").click()
    tab.button("Pinned").shows()


def note(tab, table):
    return tab.find(f"[data-pin='b/table/{table}'] textarea")


def export(tab, path, button="Export"):
    path.write_text(tab.download(tab.button(button).click)[1], "utf-8")
    return path


def load(tab, path, words):
    tab.find("rb-backup [type=file]", hidden=True).upload(path)
    tab.find("rb-backup").shows(words)


def answer(tab, yes):
    tab.run("(yes) => { window.confirm = (words) => ((window.asked = words), yes) }", yes)
