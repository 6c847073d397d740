"""A site is the same, with the same messages, however many processes make it."""

import os
import subprocess
import sys
import time
from functools import partial, reduce

import pytest
from support import ROOT

from rollbook import sharing, workers
from rollbook.compiler import compile_project
from rollbook.lang.markup import Formula
from rollbook.problems import NOWHERE
from rollbook.render.folder import paths_in
from rollbook.site import ahead
from rollbook.site.settings import load_settings
from rollbook.workers import Workers

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="there are no workers")

CHAPTERS = {
    "data/c/book.yml": "title: C\nmarkdown: commonmark\n",
    "content/c/rats.md": "# Rats\n## Bite\n| d2 | Rat |\n|---|---|\n| 1 | *Big* |\n| 2 | Wee |\n",
    "content/b/one.md": "---\ntags: [Guns]\n---\n# The *first*\n## Shots\n![[loot]]\n\nRoll 2d6.\n",
    "content/b/two.md": "# Two\n[Here](one.md#shots), [not](one.md#hits), [gone](lost.md)\n",
    "content/b/tags.md": "# Tags\n\n[[rifle]]\n\n<!-- material/tags -->\n",
}


@pytest.fixture
def cores(monkeypatch):
    def use(count):
        monkeypatch.setattr(workers.os, "sched_getaffinity", lambda _: range(count))

    monkeypatch.setattr(sharing, "_FEWEST_CHARACTERS", 0)
    monkeypatch.setattr(ahead, "_FEWEST_CHARACTERS", 0)
    return use


@pytest.mark.parametrize("plugins", ["", "tags", "search"])
def test_one_core_and_three_make_the_same_site(project, cores, plugins):
    project.write(CHAPTERS, "validation: {anchors: warn}", plugins)
    made = []
    for count in (1, 3):
        cores(count)
        said = project.made("build").stderr
        made.append((said, {p: (project.site / p).read_bytes() for p in paths_in(project.site)}))
    assert made[0] == made[1]
    assert said.count("'lost.md'") == said.count("'#hits'") == 1 and "#shots" not in said
    assert "gun/rifle/" in project.page("b/tags")
    assert ("tag:guns" in project.page("b/tags")) == (plugins == "tags")


def test_a_warning_from_a_worker_fails_a_strict_build(project, cores):
    cores(3)
    assert "strict mode" in project.write(CHAPTERS, "strict: true").refused("build")


def test_results_keep_their_order_and_a_failure_is_raised(cores):
    cores(3)
    assert Workers([n.__str__ for n in range(500)]).finish() == [str(n) for n in range(500)]
    with pytest.raises(ZeroDivisionError):
        Workers([lambda: 1 / 0, *[str] * 9]).finish()


def test_a_worker_that_dies_is_a_failure(cores):
    cores(2)
    parent = os.getpid()
    with pytest.raises(EOFError):
        Workers([lambda: time.sleep(0.05) if os.getpid() == parent else os._exit(1)] * 99).finish()


def test_a_worker_ends_with_its_killed_parent():
    script = """if True:
        import time
        from rollbook import workers
        workers.cores = lambda: 2
        workers.Workers([lambda: print("at work", flush=True) or time.sleep(600)])
        time.sleep(600)
    """
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as parent:
        assert parent.stdout.readline() == b"at work\n"
        parent.kill()
        # This returns once no process holds the pipe.
        assert parent.communicate(timeout=120)[0] == b""


def test_what_a_worker_reads_refers_to_the_same_objects(cores):
    def job(depth):
        time.sleep(0.01)
        return os.getpid(), reduce(lambda inner, _: [inner], range(depth), []), Formula("", NOWHERE)

    cores(2)
    with sharing.forking(True):
        # In threes, so that two processes which take turns each get jobs of both depths.
        jobs = [partial(job, depth) for depth in (1, 1, 5000) * 20]
        read = sharing.shared_out(jobs, [1] * 60, [NOWHERE.source])
    assert len({pid for pid, _, _ in read}) == 2
    assert all(formula.at.source is NOWHERE.source and formula.failed for _, _, formula in read)


def test_a_table_that_a_worker_finds_is_found_once(project, cores):
    pages = {f"content/c/rats-{n}.md": CHAPTERS["content/c/rats.md"] for n in range(200)}
    project.write({"data/c/book.yml": CHAPTERS["data/c/book.yml"], **pages})
    cores(3)
    things = compile_project(load_settings(project.root), fork=True).facts.project.rollables
    assert sum(thing.book == "c" for thing in things) == 200


def test_the_five_books_are_read_the_same_on_two_cores(cores, books):
    def program(facts):
        return {thing.key: facts.program.node(thing.key) for thing in facts.project.rollables}

    cores(2)
    shared = compile_project(load_settings(ROOT), fork=True)
    assert not shared.problems and program(shared.facts) == program(books.facts)
