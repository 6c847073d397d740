"""Firefox, through geckodriver. It is slow to start, so a profile is one of its containers."""

import shutil
from contextlib import contextmanager

from selenium.webdriver import Firefox, FirefoxOptions, FirefoxService

from tabs.tab import PATIENCE
from tabs.webdriver import Window

# What Firefox does beside each page that it loads, and no page can see.
_EXTRAS = (
    "browser.chrome.site_icons",
    "browser.contentblocking.database.enabled",
    "browser.ml.enable",
    "browser.translations.enable",
    "browser.urlbar.formatting.enabled",
    "places.history.enabled",
    "reader.parse-on-load.enabled",
)


def missing():
    programs = {"Firefox": _program(), "geckodriver": shutil.which("geckodriver")}
    return [name for name, path in programs.items() if not path]


@contextmanager
def launched():
    options = FirefoxOptions()
    options.binary_location, options.enable_bidi = _program(), True
    options.add_argument("-headless")
    # Toolbars are drawn even with no screen.
    options.add_argument("--kiosk")
    for name in _EXTRAS:
        options.set_preference(name, False)
    # Automation turns this off, which hides that each local file has a storage of its own.
    options.set_preference("security.fileuri.strict_origin_policy", True)
    # Tests use only 127.0.0.1, so this stops just the browser's own calls home.
    options.set_preference("network.dns.disabled", True)
    with Firefox(options, FirefoxService(shutil.which("geckodriver"))) as driver:
        driver.set_script_timeout(PATIENCE)
        yield driver


@contextmanager
def profile(driver, thrown, logged):
    container = driver.browser.create_user_context()
    listener = driver.script.add_javascript_error_handler(lambda entry: thrown.append(entry.text))

    def open_tab():
        handle = driver.browsing_context.create(type="tab", user_context=container)
        driver.browsing_context.set_viewport(handle, {"width": 360, "height": 740})
        return handle

    try:
        yield Window(driver, open_tab(), open_tab)
    finally:
        driver.script.remove_javascript_error_handler(listener)
        driver.browser.remove_user_context(container)


def _program():
    return shutil.which("firefox-esr") or shutil.which("firefox")
