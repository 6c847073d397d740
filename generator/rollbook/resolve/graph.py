"""Walks over who refers to whom."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import TypeVar

N = TypeVar("N", bound=Hashable)


def reachable(starts: Iterable[N], after: Callable[[N], Iterable[N]]) -> Iterator[N]:
    """The starts and all that they lead to, nearest first."""
    queue = deque(dict.fromkeys(starts))
    seen = set(queue)
    while queue:
        yield (node := queue.popleft())
        for other in after(node):
            if other not in seen:
                seen.add(other)
                queue.append(other)


def components(nodes: Iterable[N], after: Callable[[N], Iterable[N]]) -> Iterator[list[N]]:
    """Groups whose members all lead to each other, each after the groups that it leads to.

    Tarjan's algorithm, without recursion.
    """
    low: dict[N, float] = {}
    stack: list[N] = []
    for root in nodes:
        if root in low:
            continue
        low[root] = len(stack)
        path = [(root, len(stack), iter(after(root)))]
        stack.append(root)
        while path:
            node, position, others = path[-1]
            for other in others:
                if other not in low:
                    low[other] = len(stack)
                    path.append((other, len(stack), iter(after(other))))
                    stack.append(other)
                    break
                low[node] = min(low[node], low[other])
            else:
                path.pop()
                if low[node] == position:
                    group, stack[position:] = stack[position:], []
                    low.update(dict.fromkeys(group, float("inf")))
                    yield group
                elif path:
                    low[path[-1][0]] = min(low[path[-1][0]], low[node])
