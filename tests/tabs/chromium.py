"""Chromium, through Playwright."""

import os
import shutil
from contextlib import contextmanager

from playwright.sync_api import Error

from tabs.tab import PATIENCE, NotYet

_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


def launch(playwright, whole=False):
    """The Chromium in $CHROMIUM or on PATH, or else Playwright's own.

    The headless shell is the same engine without toolbars, for half the work. Only the `whole`
    browser installs apps.
    """
    shell = None if whole else shutil.which("chromium-headless-shell")
    path = os.environ.get("CHROMIUM") or shell or shutil.which("chromium")
    channel = "chromium" if whole and not path else None
    return playwright.chromium.launch(executable_path=path, channel=channel, args=_QUIET)


class Window:
    def __init__(self, page, frame=None):
        self.page, self.inside = page, frame or page.main_frame
        self.goto, self.reload, self.close = page.goto, page.reload, page.close

    def run(self, function, *arguments):
        with _asking():
            return self.inside.evaluate(f"(all) => ({function})(...all)", list(arguments))

    def element(self, function, argument):
        with _asking():
            return self.inside.evaluate_handle(function, argument).as_element()

    def click(self, element):
        with _asking():
            element.click()

    def type(self, element, text):
        element.type(text)

    def press(self, element, key):
        element.press(key)

    def upload(self, element, path):
        element.set_input_files(path)

    def another(self):
        return Window(self.page.context.new_page())

    def frame(self):
        return Window(self.page, self.page.query_selector("iframe").content_frame())


@contextmanager
def profile(browser, thrown, logged):
    with browser.new_context(viewport={"width": 360, "height": 740}) as context:
        context.set_default_timeout(PATIENCE * 1000)
        context.on("weberror", lambda event: thrown.append(str(event.error)))
        context.on("console", lambda line: line.type == "error" and logged.append(line.text))
        yield Window(context.new_page())


@contextmanager
def _asking():
    try:
        yield
    except Error as error:
        if any(cause in error.message for cause in ("context", "not attached")):
            raise NotYet(error.message) from error
        raise
