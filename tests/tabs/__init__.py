"""One way to drive Chromium, Firefox and WebKit: see the fixture `tab` in browser/conftest.py."""
