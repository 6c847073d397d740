"""WebKit, the engine of Safari, as WebKitGTK's MiniBrowser on a screen that nobody sees."""

import os
import shutil
import subprocess
from contextlib import contextmanager

from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService

from tabs.tab import PATIENCE
from tabs.webdriver import Window

_SETTINGS = {
    # A driven window is private, and there a cache is spoilt once no script holds on to it.
    "JSC_useGC": "false",
    # With these it needs neither a desktop's message bus nor a graphics card.
    "GDK_BACKEND": "x11",
    "DBUS_SESSION_BUS_ADDRESS": "disabled:",
    "NO_AT_BRIDGE": "1",
    "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
}


def missing():
    return [name for name in ("WebKitWebDriver", "Xvfb") if not shutil.which(name)]


@contextmanager
def launched():
    """Gives the screen's name. Each profile is a browser of its own on it."""
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


@contextmanager
def profile(screen, thrown, logged):
    """This driver reports no errors of a page."""
    service = WebKitGTKService(env=os.environ | _SETTINGS | {"DISPLAY": screen})
    with WebKitGTK(WebKitGTKOptions(), service) as driver:
        driver.set_script_timeout(PATIENCE)
        driver.set_window_size(400, 800)

        def open_tab():
            return driver.execute("newWindow", {"type": "window"})["value"]["handle"]

        yield Window(driver, driver.current_window_handle, open_tab)
