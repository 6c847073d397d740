"""What is measured in Chromium, apart from search."""

import gzip
import json
import shutil
import subprocess
from contextlib import contextmanager
from statistics import median

from playwright.sync_api import sync_playwright
from support import ROOT, Game, serving

from rollbook.commands.targets import meaning, target_of

EXPRESSIONS = ("1d20+5", "4d6kh3", "3d6!", "10d10+2d8-3", "100d6")
# From a click or key to the end of the frame that follows it.
FRAME = """async ([selector, text]) => {
  const control = document.querySelector(selector), started = performance.now();
  if (text === null) control.click();
  else { control.value = text; control.dispatchEvent(new Event("input", {bubbles: true})); }
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return performance.now() - started;
}"""


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()


def page_weight(site, path):
    """Gzipped kB of all that a first visit loads until the network is idle: fonts, and the rest."""
    with serving(site) as address, chromium() as page:
        replies = []
        page.on("response", lambda reply: replies.append(reply))
        page.goto(address + path, wait_until="networkidle")
        sizes = [(r.url.endswith(".woff2"), len(gzip.compress(r.body()))) for r in replies if r.ok]
    return [sum(size for font, size in sizes if font == kind) / 1000 for kind in (True, False)]


def rolls_a_second():
    """For each expression, ours and the peer's; and milliseconds for a character."""
    command = ["npx", "esbuild", "bench/rolling.ts", "--bundle", "--external:crypto"]
    script = subprocess.check_output(command, cwd=ROOT / "generator/web", text=True)
    facts = Game(ROOT).facts

    def ours(name):
        what = target_of(name, facts, meaning(name, facts)).what
        keys = facts.program.closure([what] if isinstance(what, str) else [])
        nodes = [json.loads(facts.program.node(key)) for key in keys]
        return page.evaluate("([nodes, target]) => ours(nodes, target)", [nodes, what])

    with chromium() as page:
        page.add_script_tag(content=script)
        rates = {dice: (ours(dice), page.evaluate("theirs", dice)) for dice in EXPRESSIONS}
        return rates, 1000 / ours("procedure/character")


def list_milliseconds(site, path):
    """The median and the worst answer to sorting, and to typing a filter."""
    with serving(site) as address, chromium() as page:
        page.goto(address + path, wait_until="networkidle")
        heads = [f"rb-list th:nth-child({number}) button" for number in (1, 2, 3, 4) * 3]
        sorts = [page.evaluate(FRAME, [head, None]) for head in heads]
        texts = ("b", "ba", "bak", "ba", "b", "", "z", "zo", "z", "")
        filters = [page.evaluate(FRAME, ["rb-list input[type=search]", text]) for text in texts]
    return [(median(times), max(times)) for times in (sorts, filters)]
