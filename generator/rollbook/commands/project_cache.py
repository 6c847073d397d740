"""Keeps a project that has no errors, so that `odds` and `embed` need not compile it again."""

import pickle
from contextlib import suppress

from rollbook.analyse.checks.files import check_files
from rollbook.analyse.facts import Facts
from rollbook.commands.stamps import Kept, sources_of, stamp
from rollbook.compiler import compile_project
from rollbook.model.project import Project
from rollbook.problems import Problems
from rollbook.read.settings import ProjectSettings


def sound_facts(settings: ProjectSettings) -> Facts:
    kept = Kept(settings.root, "project")
    if body := kept.read():
        project = Project(pickle.loads(body))
        # A picture may lie anywhere in the project, where no stamp looks.
        check_files(project, settings.root, problems := Problems())
        if not problems:
            return Facts(project)
    sources = sources_of(settings)
    stamped = stamp(sources)
    facts = compile_project(settings).sound()
    # A very long sum is too deep to pickle.
    with suppress(RecursionError):
        kept.write(pickle.dumps(facts.project.things), sources, stamped)
    return facts
