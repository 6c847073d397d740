"""Search against Pagefind, in Chromium.

Pagefind gets its best case: an empty page, no interface, and only the first result's data. It is
also measured in Rollbook's own page, where the time and bytes of the page are the same for both.
"""

import gzip
import mimetypes
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from threading import Thread
from urllib.parse import unquote, urlsplit

from playwright.sync_api import sync_playwright

NAMES_TRIED = 5
# Lighthouse's phone: slow 4G, and a processor four times slower.
NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1_600_000 / 8,
    "uploadThroughput": 750_000 / 8,
}
SLOWDOWN = 4
PAGEFIND_PAGE = "<!doctype html><html lang=en><link rel=icon href=data:,>"
# Each script defines `begin()`, which opens search, and `ask(text)`, which is done when the first
# result is in the page and gives its title.
ROLLBOOK = """
window.begin = () => document.querySelector("[data-rb-search]").click();
window.ask = (text) => new Promise((done) => {
  const dialog = document.querySelector("dialog.rb-search"), input = dialog.querySelector("input");
  const first = () => dialog.querySelector(".rb-search-link b"), before = first();
  const watcher = new MutationObserver(() => {
    if (!first() || first() === before) return;
    watcher.disconnect();
    done(first().textContent);
  });
  watcher.observe(dialog, { childList: true, subtree: true });
  input.value = text;
  input.dispatchEvent(new Event("input"));
});
"""
PAGEFIND = """
window.begin = () => void (window.pagefind = import("/pagefind/pagefind.js"));
window.ask = async (text) => {
  const api = await pagefind;
  const { results } = await (DELAY ? api.debouncedSearch(text, {}, DELAY) : api.search(text));
  const data = await results[0]?.data();
  return (document.title = data?.meta.title ?? "");
};
"""
FIRST = """async (name) => {
  const opened = performance.now();
  begin();
  const title = await ask(name), shown = performance.now();
  return { title, opened, shown };
}"""
TYPING = """async (names) => {
  const tasks = [0], answers = [], pause = (ms) => new Promise((done) => setTimeout(done, ms));
  new PerformanceObserver((list) => tasks.push(...list.getEntries().map((task) => task.duration)))
    .observe({ type: "longtask" });
  begin();
  await ask(names[0]);
  for (const name of names)
    for (let length = 1; length <= name.length; length++) {
      await pause(150);
      const started = performance.now();
      await ask(name.slice(0, length));
      answers.push(performance.now() - started);
    }
  await pause(500);
  return { answers, longest: Math.max(...tasks) };
}"""


@contextmanager
def gzipping(folders):
    """Serves folders as a compressing host does. Gives its address, and each reply's size."""
    sent = []

    @cache
    def packed(path):
        return gzip.compress(path.read_bytes())

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def do_GET(self):
            name = unquote(urlsplit(self.path).path).lstrip("/") or "index.html"
            path = next((top / name for top in folders if (top / name).is_file()), None)
            if not path:
                return self.send_error(404)
            self.send_response(200)
            self.send_header("Content-Type", mimetypes.guess_type(path)[0] or "text/plain")
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(packed(path))))
            self.end_headers()
            sent.append((self.path, len(packed(path))))
            return self.wfile.write(packed(path))

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/", sent
        finally:
            server.shutdown()


@contextmanager
def visit(browser, address, script, phone=False):
    """A first visit, with nothing cached."""
    with browser.new_context(viewport={"width": 360, "height": 740}) as context:
        page = context.new_page()
        page.add_init_script(script)
        if phone:
            tools = context.new_cdp_session(page)
            tools.send("Network.enable")
            tools.send("Network.emulateNetworkConditions", NETWORK)
            tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        page.goto(address)
        yield page


def first_result(browser, host, script, names, phone):
    address, sent = host
    runs = []
    # The first run only warms the server.
    for name in [names[0], *names]:
        sent.clear()
        with visit(browser, address, script, phone) as page:
            before = len(sent)
            run = page.evaluate(FIRST, name)
            # Counted here, so a request that set out just after the result can be among them.
            sizes = [size / 1000 for _, size in sent]
        right = run["title"].startswith(name)
        runs.append(
            (run["shown"], run["shown"] - run["opened"], sum(sizes), sum(sizes[before:]), right)
        )
    page_ms, search_ms, page_kb, search_kb, right = zip(*runs[1:], strict=True)
    return {
        "ms from opening the page": median(page_ms),
        "ms from opening search": median(search_ms),
        "kB from opening the page": median(page_kb),
        "kB from opening search": median(search_kb),
        "share with the name first": sum(right) / len(right),
    }


def typing(browser, host, script, names):
    """The browser reports only tasks over 50 ms, so 0 means that there was none."""
    with visit(browser, host[0], script) as page:
        run = page.evaluate(TYPING, names)
    return {
        "keystroke ms, median": median(run["answers"]),
        "keystroke ms, worst": max(run["answers"]),
        "longest task ms, if over 50": run["longest"],
    }


def index_with_pagefind(site, folder):
    """Only each page's own text, where the theme marks it."""
    marked = "<article" in next(site.rglob("index.html")).read_text("utf-8")
    command = [
        sys.executable,
        "-m",
        "pagefind",
        "--site",
        site,
        "--output-path",
        folder / "pagefind",
    ]
    command += ["--root-selector", "article" if marked else "html"]
    subprocess.run(command, check=True, capture_output=True)
    (folder / "index.html").write_text(PAGEFIND_PAGE, "utf-8")


def measure(rollbook_site: Path, pagefind_site: Path, names: list[str]) -> dict[str, float]:
    """`pagefind_site` is any built HTML of the same pages. It is only read."""
    names = Random(1).sample(names, min(NAMES_TRIED, len(names)))
    found = {}
    delayed, prompt = (PAGEFIND.replace("DELAY", ms) for ms in ("300", "0"))
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        index_with_pagefind(pagefind_site, Path(folder))
        path = os.environ.get("CHROMIUM") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=path)
        for who, folders, script in (
            ("Rollbook", [rollbook_site], ROLLBOOK),
            ("Pagefind", [Path(folder)], delayed),
            ("Pagefind, no delay", [Path(folder)], prompt),
            ("Pagefind in our page", [rollbook_site, Path(folder)], delayed),
            ("Pagefind in our page, no delay", [rollbook_site, Path(folder)], prompt),
        ):
            with gzipping(folders) as host:
                figures = {
                    "first result": first_result(browser, host, script, names, False),
                    "first result on a phone": first_result(browser, host, script, names, True),
                    "typing": typing(browser, host, script, names[:2]) if not folders[1:] else {},
                }
            for label, each in figures.items():
                found |= {f"{who}: {label}: {what}": number for what, number in each.items()}
    return found
