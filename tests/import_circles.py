"""A contract for import-linter. Its own compare folders, and miss circles through `__init__`."""

from importlinter import Contract, ContractCheck, fields, output


class NoCircles(Contract):
    package = fields.StringField()

    def check(self, graph, verbose):
        """Finds the shortest circle through each module."""
        circles = {}
        for module in sorted({self.package, *graph.find_descendants(self.package)}):
            imported = sorted(graph.find_modules_directly_imported_by(module) - {module})
            ways_back = [graph.find_shortest_chain(each, module) for each in imported]
            if way := min(filter(None, ways_back), key=len, default=None):
                circles.setdefault(frozenset(way), (module, *way))
        return ContractCheck(kept=not circles, metadata={"circles": list(circles.values())})

    def render_broken_contract(self, check):
        for circle in check.metadata["circles"]:
            output.print_error(" -> ".join(circle), bold=False)
