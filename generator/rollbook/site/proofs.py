"""What `check` finds that compiling does not, since only pages need it: pictures and templates."""

from rollbook.compiler import Compiled
from rollbook.problems import Problem, Problems
from rollbook.read.project import DATA
from rollbook.render.gallery import Gallery


def all_problems(compiled: Compiled) -> list[Problem]:
    problems, root = Problems(compiled.problems), compiled.root
    if problems.errors:
        return problems
    problems += Gallery(compiled.facts.project, root, compiled.files.get).problems
    overrides = compiled.settings.overrides
    pages = sorted(overrides.rglob("*.html")) if overrides else []
    kinds = sorted(root.glob(f"{DATA}/*/templates/*.md"))
    if pages or kinds:
        # It is slow to load, and most projects have no templates.
        from rollbook.site import own_templates

        own_templates.check_overrides(pages, compiled, problems)
        own_templates.check_kinds(kinds, compiled, problems)
    return problems.in_order()
