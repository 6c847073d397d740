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
MARKED_TAP = """async ([selector, what, text]) => {
  const control = document.querySelector(selector);
  performance.mark(`tap:${what}`);
  if (text === undefined) control.click();
  else { control.value = text; control.dispatchEvent(new Event("input", {bubbles: true})); }
  await new Promise(requestAnimationFrame);
  performance.mark("tap:shown");
  do await new Promise((done) => setTimeout(done, 100));
  while (document.querySelector("[aria-busy]"));
}"""
# So that each run times the same fight.
SAME_DICE = "crypto.getRandomValues = () => [(sessionStorage.seed = ~~sessionStorage.seed + 1)]"
TRACED = ["disabled-by-default-devtools.timeline", "blink.user_timing"]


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
    """The median and the worst answer to sorting, and to typing a filter.

    Times are the processor's: by the clock, even a tap that does nothing waits up to 17 ms.
    """
    with serving(site) as address, chromium() as page:
        page.goto(address + path, wait_until="networkidle")
        # As a reader's mouse would on its way to a header, this loads the rest of a long list.
        page.hover("rb-list form")
        page.locator("rb-list:not([data-rest])").wait_for()
        page.context.browser.start_tracing(page=page, categories=TRACED)
        for number in (1, 2, 3, 4) * 3:
            page.evaluate(MARKED_TAP, [f"rb-list th:nth-child({number}) button", "sort"])
        for text in ("b", "ba", "bak", "ba", "b", "", "z", "zo", "z", ""):
            page.evaluate(MARKED_TAP, ["rb-list input[type=search]", "filter", text])
        events = json.loads(page.context.browser.stop_tracing())["traceEvents"]
    taps = defaultdict(list)
    for what, tasks in marked_tasks(events):
        taps[what].append(sum(tasks))
    return [(median(times), max(times)) for times in taps.values()]


def play_milliseconds(site):
    """Four characters fight 22 skullocks on a phone.

    Gives the times of each sort of tap, that of the longest task, and the characters left in
    storage. Times are the processor's, from a trace, so that a busy machine does not count.
    """
    with serving(site) as address, chromium() as page:
        page.set_viewport_size({"width": 360, "height": 740})
        page.add_init_script(SAME_DICE)
        taps, longest = defaultdict(list), []

        def tap(selector, what):
            page.evaluate(MARKED_TAP, [selector, what])

        @contextmanager
        def traced():
            page.context.browser.start_tracing(page=page, categories=TRACED)
            yield
            events = json.loads(page.context.browser.stop_tracing())["traceEvents"]
            for what, tasks in marked_tasks(events):
                taps[what].append(sum(tasks))
            longest.append(max(map(processor_ms, page_tasks(events))))

        page.goto(f"{address}mutant-epoch/procedure/character/", wait_until="networkidle")
        for _ in range(4):
            page.get_by_role("button", name="Roll", exact=True).click()
            page.get_by_role("button", name="Save", exact=True).click()
        page.locator(".rb-counter").first.scroll_into_view_if_needed()
        with traced():
            for _ in range(9):
                tap(".rb-counter [aria-label$=less]", "A change on a sheet")
        page.goto(f"{address}mutant-epoch/procedure/encounter/#set.number=22")
        page.get_by_role("button", name="Roll", exact=True).click()
        page.get_by_role("link", name="Open the combat view").click()
        page.get_by_role("button", name="Roll turn order").click()
        page.wait_for_selector(".rb-turn fieldset")
        with traced():
            for _ in range(15):
                tap(".rb-turn fieldset:first-of-type button", "Picking an attack")
                tap(".rb-turn fieldset + fieldset button", "Picking a target among 26")
                tap(".rb-turn form .rb-primary", "An attack among 26")
                tap(".rb-combat [aria-label$=less]", "A counter among 26")
                tap(".rb-turns > :last-child", "Next turn among 26")
        return taps, max(longest), page.evaluate("Object.values(localStorage).join('').length")


def processor_ms(task):
    return task.get("tdur", 0) / 1000


def page_tasks(events):
    """Those of the thread that taps are marked on."""
    [thread] = {(each["pid"], each["tid"]) for each in events if each["name"].startswith("tap:")}
    tasks = (each for each in events if each["name"] == "RunTask" and "dur" in each)
    return [task for task in tasks if (task["pid"], task["tid"]) == thread]


def marked_tasks(events):
    """For each tap, its name and the times of the tasks from it to the end of the next frame."""
    marks = sorted((each["ts"], each["name"]) for each in events if each["name"].startswith("tap:"))
    tasks = page_tasks(events)
    for (start, name), (end, _) in zip(marks[::2], marks[1::2], strict=True):
        during = [task for task in tasks if start <= task["ts"] + task["dur"] and task["ts"] <= end]
        yield name.removeprefix("tap:"), map(processor_ms, during)
