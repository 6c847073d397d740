"""What `check` finds that compiling does not, since only pages need it: pictures and templates."""

from rollbook.compiler import Compiled
from rollbook.problems import Problem, Problems
from rollbook.render.gallery import Gallery


def all_problems(compiled: Compiled) -> list[Problem]:
    problems = Problems(compiled.problems)
    if not problems.errors:
        problems += Gallery(compiled.facts.project, compiled.root, compiled.files.get).problems
    return problems.in_order()
