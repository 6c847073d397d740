"""Makes small projects, and rolls them or the real books."""

from contextlib import contextmanager
from functools import cache, cached_property, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from textwrap import dedent
from threading import Thread

import warm_start

from rollbook.commands.targets import meaning, target_of
from rollbook.compiler import compile_project
from rollbook.program.host import Engine
from rollbook.site.settings import load_settings

ROOT = Path(__file__).parents[1]
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
CONFIG = """
site_name: Test
docs_dir: content
theme: {name: material, font: false}
plugins: [rollbook: {layout: rollbook}]
"""


def write_project(root, files):
    """`files` maps paths to their text. A `mkdocs.yml` and a home page are added if missing."""
    for path, text in {"mkdocs.yml": CONFIG, "content/index.md": "# Home\n", **files}.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_text(dedent(text).lstrip("\n"), "utf-8")
    return root


def compiled(root):
    return compile_project(load_settings(root))


class Game:
    """A compiled project. Names are as on the command line; `_` in an input is a hyphen."""

    def __init__(self, root):
        self.compiled = compiled(root)

    @cached_property
    def facts(self):
        return self.compiled.sound()

    @cached_property
    def engine(self):
        return Engine(self.facts.program.node)

    def request(self, name, settings):
        target = _target(self, name)
        return target.request({k.replace("_", "-"): str(v) for k, v in settings.items()})

    def rolls(self, name, seeds, /, *, dice=(), cards=None, brief=False, **more):
        """`cards` gives saved cards to inputs. `total` and `memory` go straight to the engine."""
        extra = {key: more.pop(key) for key in ("total", "memory") if key in more}
        request = self.request(name, more) | extra
        request["inputs"] |= cards or {}
        seeds = [str(seed) for seed in seeds]
        return self.engine.ask("roll", **request, seeds=seeds, faces=list(dice), brief=brief)

    def roll(self, name, /, *, seed="1", **more):
        """The engine's result: `text`, `total`, `entries`, `memory`, `trace` and `value`."""
        return self.rolls(name, [seed], **more)[0]

    def steps(self, name, /, **more):
        """The steps of a procedure's card, by name."""
        return self.roll(name, **more)["value"]["steps"]

    def chance(self, name, /, *, cards=None, **settings):
        """A procedure's chance of success, as `chance` and `exact`."""
        request = self.request(name, settings)
        request["inputs"] |= cards or {}
        return self.engine.ask("chances", **request)


@cache
def _target(game, name):
    return target_of(name, game.facts, meaning(name, game.facts))


def rollbook(root, *arguments, input=""):
    """Runs the command line in a project, as a user would."""
    return warm_start.run(root, list(map(str, arguments)), input)


def build(root, folder, edition="player"):
    """Builds the project's site into `folder`."""
    done = rollbook(root, "build", "-d", folder, "--edition", edition)
    assert done.returncode == 0, done.stderr
    return folder


class _Host(ThreadingHTTPServer):
    # A browser opens more connections at once than the usual five, and one that is dropped
    # tries again only after a second.
    request_queue_size = 128


@contextmanager
def serving(folder, handler=SimpleHTTPRequestHandler):
    """Serves a folder as a plain static host on a free local port, and gives its address."""

    class Quiet(handler):
        def log_message(self, *_):
            pass

    with _Host(("127.0.0.1", 0), partial(Quiet, directory=folder)) as server:
        Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


def violations(page, within="html", tags=WCAG):
    """What axe-core finds wrong, as rules and elements. With no `tags`, by its default rules."""
    if not page.evaluate("'axe' in window"):
        page.evaluate((ROOT / "generator/web/node_modules/axe-core/axe.min.js").read_text("utf-8"))
    options = {"resultTypes": ["violations"]} | ({"runOnly": tags} if tags else {})
    found = page.evaluate("([on, options]) => axe.run(on, options)", [within, options])
    return [(v["id"], node["html"]) for v in found["violations"] for node in v["nodes"]]
