import os
from contextlib import ExitStack
from functools import partial

import pytest
from playwright.sync_api import sync_playwright
from support import ROOT, build, serving
from tabs import chromium, firefox, webkit
from tabs.tab import Tab

from rollbook.program import host


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started
        # A V8 that was started meanwhile has taken Playwright's event loop for its own.
        host._interpreter.stop()


@pytest.fixture(scope="session")
def browser(playwright):
    return chromium.launch(playwright)


@pytest.fixture
def new_page(browser):
    """Opens pages, each in its own profile. The test fails on an error in any of their consoles."""
    contexts, errors = [], []

    def open_page(*, allow_errors=False, **options):
        contexts.append(
            browser.new_context(**{"viewport": {"width": 360, "height": 740}} | options)
        )
        contexts[-1].set_default_timeout(15_000)
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(str(error)))
        if not allow_errors:
            page.on("console", lambda line: line.type == "error" and errors.append(line.text))
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture
def page(new_page):
    """A phone-sized page."""
    return new_page()


@pytest.fixture(scope="session")
def firefox_profile():
    yield from _profiles(firefox)


@pytest.fixture(scope="session")
def webkit_profile():
    yield from _profiles(webkit)


@pytest.fixture(scope="session")
def chromium_profile(browser):
    return partial(chromium.profile, browser)


def _profiles(engine):
    if missing := engine.missing():
        stop = pytest.fail if os.environ.get("ALL_BROWSERS") else pytest.skip
        stop(f"not installed: {', '.join(missing)}")
    with engine.launched() as launched:
        yield partial(engine.profile, launched)


@pytest.fixture(params=["chromium", "firefox", "webkit"])
def engine(request):
    return request.param


@pytest.fixture
def new_tab(request, engine):
    """Opens tabs, each in its own profile.

    The test fails on what a page throws in Chromium or Firefox and, without `allow_errors`, on any
    error in Chromium's console.
    """
    profile, errors = request.getfixturevalue(f"{engine}_profile"), []
    with ExitStack() as profiles:
        yield lambda allow_errors=False: Tab(
            profiles.enter_context(profile(errors, [] if allow_errors else errors))
        )
    assert not errors


@pytest.fixture
def tab(new_tab):
    """A phone-sized tab. A test that takes it runs in each of the three browsers."""
    return new_tab()


def _served(made_once, edition):
    top = made_once(f"five-books-{edition}", lambda top: build(ROOT, top / "rules", edition))
    with serving(top) as address:
        yield f"{address}rules/"


@pytest.fixture(scope="session")
def site(made_once):
    """The address of the five books' player edition, under a sub-path."""
    yield from _served(made_once, "player")


@pytest.fixture(scope="session")
def gm_site(made_once):
    yield from _served(made_once, "gm")
