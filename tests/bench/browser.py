"""What is measured in Chromium, apart from search."""

import gzip
import json
import shutil
import subprocess
from collections import defaultdict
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


def play_milliseconds(site):
    """For each tap of an evening, the median and the worst; and the kB that it leaves in storage.

    Four characters fight 22 skullocks on a phone. A tap's time is all that the page's thread does
    in the frames after it, so a busy machine does not count.
    """
    with serving(site) as address, chromium() as page:
        page.set_viewport_size({"width": 360, "height": 740})
        meter, times = page.context.new_cdp_session(page), defaultdict(list)

        def visit(path):
            page.goto(address + path, wait_until="networkidle")
            meter.send("Performance.disable")
            meter.send("Performance.enable", {"timeDomain": "threadTicks"})

        def busy():
            metrics = meter.send("Performance.getMetrics")["metrics"]
            return next(each["value"] for each in metrics if each["name"] == "TaskDuration")

        def tap(selector, what=None):
            page.wait_for_selector(selector)
            page.wait_for_function("!document.querySelector('[aria-busy]')")
            before = busy()
            page.evaluate(FRAME, [selector, None])
            page.evaluate("new Promise(requestAnimationFrame)")
            times[what].append(1000 * (busy() - before))

        visit("mutant-epoch/procedure/character/")
        for _ in range(4):
            tap("form .rb-primary")
            page.get_by_role("button", name="Save", exact=True).click()
        for _ in range(9):
            tap(".rb-counter [aria-label$=less]", "A change on a sheet")
        visit("mutant-epoch/procedure/encounter/#set.number=22")
        tap("form .rb-primary")
        visit("saved/")
        tap(".rb-turns > :first-child")
        for _ in range(15):
            tap(".rb-turn fieldset:first-of-type button")
            tap(".rb-turn fieldset + fieldset button", "Picking a target among 26")
            tap(".rb-turn form .rb-primary", "An attack among 26")
            tap(".rb-combat [aria-label$=less]", "A counter among 26")
            tap(".rb-turns > :last-child", "Next turn among 26")
        stored = page.evaluate("Object.values(localStorage).join('').length") / 1000
    return {what: (median(each), max(each)) for what, each in times.items() if what}, stored
