"""A browser's tab, as a reader uses it. All that can be late is waited for."""

import re
import time
from pathlib import Path

# Only a test that fails waits this long, so it can be generous to a busy machine.
PATIENCE = 60
FIND = (Path(__file__).parent / "find.js").read_text("utf-8")
CATCH_DOWNLOADS = """() => {
  window.downloaded = null;
  const keep = async (link) => {
    const text = fetch(link.href).then((response) => response.text());
    window.downloaded = [link.download, await text];
  };
  HTMLAnchorElement.prototype.click = function () {
    if (this.download) keep(this);
    else HTMLElement.prototype.click.call(this);
  };
  addEventListener("click", (event) => {
    const link = event.composedPath().find((node) => node.download);
    if (link) event.preventDefault(), keep(link);
  });
}"""


class NotYet(Exception):
    """The page was changing or leaving while it was asked."""


def eventually(read, good=bool, patience=PATIENCE):
    """What `read()` gives, once that is good."""
    end = time.monotonic() + patience
    while True:
        try:
            if good(value := read()):
                return value
        except NotYet as error:
            value = error
        assert time.monotonic() < end, f"still {value!r}"
        time.sleep(0.05)


class Elements:
    """What a search finds at the time of each use. An action is on the first of them."""

    def __init__(self, window, steps=()):
        self.window, self.steps = window, steps

    def find(self, selector, text=None, *, nth=None, hidden=False):
        """The visible matches inside these, also in shadow roots, which a selector cannot cross.

        `text` is an element's whole text, or its `aria-label`.
        """
        step = {"selector": selector, "text": text, "nth": nth, "hidden": hidden}
        return Elements(self.window, [*self.steps, step])

    def button(self, text):
        return self.find("button", text)

    def link(self, text):
        return self.find("a[href]", text)

    def each(self, function):
        """What a JavaScript function gives for each, now."""
        found = self.window.run(f"(steps) => ({FIND})(steps).map({function})", self.steps)
        if found is None:
            raise NotYet("the page was left")
        return found

    def get(self, function):
        """What a JavaScript function gives for the first, once there is one."""
        return eventually(lambda: self.each(function))[0]

    def texts(self):
        return self.each(r"(each) => (each.innerText ?? '').replace(/\s+/g, ' ').trim()")

    def shows(self, words=""):
        """Waits until one of them has these words, or this pattern, in its text."""
        pattern = words if isinstance(words, re.Pattern) else re.escape(words)
        eventually(self.texts, lambda texts: any(re.search(pattern, text) for text in texts))

    def number_is(self, number):
        eventually(self.texts, lambda texts: len(texts) == number)

    def click(self):
        self._act(self.window.click)

    def fill(self, text):
        """Types over what a box holds, and stays in it."""
        self.click()
        self.get("(box) => box.select()")
        self.type(text)

    def type(self, text):
        """With no click, which WebKit's driver refuses on a box in a shadow root."""
        self._act(self.window.type, text)

    def press(self, key):
        """`Enter`, `Escape` or `Tab`."""
        self._act(self.window.press, key)

    def upload(self, path):
        """Into a file input, which `find` may need `hidden=True` for."""
        self._act(self.window.upload, str(path))

    def _act(self, action, *arguments):
        def attempt():
            element = self.window.element(f"(steps) => ({FIND})(steps)[0] ?? null", self.steps)
            if not element:
                raise NotYet(f"nothing is {self.steps}")
            action(element, *arguments)
            return True

        eventually(attempt)


class Tab(Elements):
    def __init__(self, window):
        super().__init__(window)
        self.goto, self.reload, self.close = window.goto, window.reload, window.close

    @property
    def url(self):
        return self.until("() => location.href")

    def run(self, function, *arguments):
        """Calls a JavaScript function, which may be async. Arguments and result are JSON."""
        return self.window.run(function, *arguments)

    def until(self, function, *arguments):
        """What a JavaScript function gives, once that is true to Python."""
        return eventually(lambda: self.run(function, *arguments))

    def another(self):
        """A second tab, which shares this one's storage."""
        return Tab(self.window.another())

    def frame(self):
        """The inside of the first iframe. WebKit clicks there only if nothing is scrolled."""
        self.find("iframe").shows()
        return Elements(self.window.frame())

    def download(self, action):
        """The name and text of the file that `action()` offers."""
        self.run(CATCH_DOWNLOADS)
        action()
        return tuple(self.until("() => window.downloaded"))
