"""What a reader does on a sheet, for the browser tests."""

import re


def tap(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def line(page, label):
    title = page.locator("dt").filter(has_text=re.compile(f"^{re.escape(label)}$"))
    return page.locator(".rb-played dl > div:not(.rb-line-panel)").filter(has=title).locator("dd")


def add(page, label, entry):
    """In the editor."""
    group = page.get_by_role("group", name=label)
    group.get_by_role("combobox").select_option(label=entry)
    group.locator("[data-id$='.take']").click()
