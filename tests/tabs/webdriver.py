"""A tab of any browser that Selenium drives."""

from contextlib import contextmanager

from selenium.common import exceptions
from selenium.webdriver import Keys

from tabs.tab import NotYet, eventually

_LEAVE = """(url) => {
  window.leaving = !new URL(url).href.startsWith(`${location.href.split("#")[0]}#`);
}"""
_ARRIVED = "() => !window.leaving && document.readyState === 'complete'"
# A driver would scroll it to the edge, under the site's header, and click where it has just been.
_STILL_IN_VIEW = """async (element) => {
  element.scrollIntoView({ block: "center", behavior: "instant" });
  const place = () => JSON.stringify(element.getBoundingClientRect());
  const before = place();
  await new Promise((go) => setTimeout(go, 20));
  return place() === before;
}"""
_PASSING = (
    exceptions.StaleElementReferenceException,
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
    exceptions.NoSuchFrameException,
    exceptions.NoSuchElementException,
)


class Window:
    def __init__(self, driver, handle, open_tab, framed=False):
        """`open_tab()` gives the handle of a new tab in the same profile."""
        self.driver, self.handle, self.open_tab, self.framed = driver, handle, open_tab, framed

    def goto(self, url):
        # A driver may come back while the old page is still there.
        self.run(_LEAVE, url)
        with self._front() as driver:
            driver.get(url)
        eventually(lambda: self.run(_ARRIVED))

    def reload(self):
        # Firefox's driver would force it, which passes by a service worker.
        self.run("() => { window.leaving = true; setTimeout(() => location.reload()); }")
        eventually(lambda: self.run(_ARRIVED))

    def close(self):
        with self._front() as driver:
            driver.close()

    def run(self, function, *arguments):
        with self._front() as driver:
            return driver.execute_script(f"return ({function})(...arguments)", *arguments)

    element = run

    def click(self, element):
        if not self.run(_STILL_IN_VIEW, element):
            raise NotYet("it moves")
        with self._front():
            element.click()

    def type(self, element, text):
        with self._front():
            element.send_keys(text)

    upload = type

    def press(self, element, key):
        self.type(element, getattr(Keys, key.upper()))

    def another(self):
        with self._front():
            return Window(self.driver, self.open_tab(), self.open_tab)

    def frame(self):
        return Window(self.driver, self.handle, self.open_tab, framed=True)

    @contextmanager
    def _front(self):
        """A driver talks to one tab or frame at a time."""
        try:
            if getattr(self.driver, "in_front", None) is not self:
                self.driver.switch_to.window(self.handle)
                if self.framed:
                    self.driver.switch_to.frame(0)
                self.driver.in_front = self
            yield self.driver
        except exceptions.WebDriverException as error:
            if isinstance(error, _PASSING) or "unloaded" in (error.msg or ""):
                raise NotYet(error.msg) from error
            raise
