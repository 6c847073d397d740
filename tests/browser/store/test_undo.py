"""What a reader removes comes back."""

from browser.store.playing import holds, note, pin, save_hero, saved


def test_pins_removed_in_a_row_all_come_back_with_their_notes(tab, home):
    for table in ("omens", "weather"):
        pin(tab, home, table)
    tab.goto(f"{home}screen.html")
    for table in ("omens", "weather"):
        note(tab, table).fill(f"About {table}")
    for left in (1, 0):
        tab.find("button", "Take off the screen").click()
        tab.find(".rb-panel").number_is(left)
    tab.button("Undo").click()
    tab.reload()
    tab.button("Undo").click()
    holds(tab.find(".rb-panel textarea"), "About omens", "About weather")
    tab.button("Undo").number_is(0)


def test_cards_deleted_in_a_row_all_come_back(tab, home):
    for name in ("Mara", "Odo"):
        save_hero(tab, home, name)
    party = saved(tab, home)
    for left in (1, 0):
        tab.find(".rb-kept summary").click()
        tab.button("Delete").click()
        tab.find(".rb-kept").number_is(left)
    for name in ("Odo", "Mara"):
        tab.find("rb-undo").shows(f"Deleted {name}.")
        tab.button("Undo").click()
    assert saved(tab, home) == party == ["Mara (Hero)", "Odo (Hero)"]
