"""Reads on all cores, with the same result as on one."""

import gc
import os
import pickle
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import partial
from io import BytesIO
from typing import Any, TypeVar

T = TypeVar("T")

# Less text is read sooner than a worker starts.
_FEWEST_CHARACTERS = 250_000
# What a worker sends takes a sixth more memory, and past this much text memory matters more.
_MOST_CHARACTERS = 20_000_000
_meanwhile = ContextVar[Callable[[], object] | None]("meanwhile", default=None)
# By id, every object from before the fork. A worker has the same ones under the same ids.
_older: dict[int, object] = {}


@contextmanager
def forking(allowed: bool, meanwhile: Callable[[], object] = tuple) -> Iterator[None]:
    """For a process that has no threads at work. It calls `meanwhile` before it joins workers."""
    token = _meanwhile.set(meanwhile if allowed else None)
    try:
        yield
    finally:
        _meanwhile.reset(token)


def shared_out(jobs: Sequence[Callable[[], T]], sizes: Sequence[int]) -> list[T]:
    """What they give. A job must change nothing, and its size is that of the text that it reads."""
    shareable = sum(sizes) - max(sizes, default=0)
    meanwhile = _meanwhile.get()
    if not (meanwhile and _FEWEST_CHARACTERS <= shareable <= _MOST_CHARACTERS):
        return [job() for job in jobs]
    # It is slow to load, and most commands start no worker.
    from rollbook.workers import Workers

    # The collector does not know a Struct of plain values, as some constants are.
    own = (vars(module) for name, module in sys.modules.items() if name.startswith(__package__))
    objects = gc.get_objects() + gc.get_referents(*own)
    _older.update(zip(map(id, objects), objects, strict=True))
    workers = Workers([partial(_sent, job, os.getpid()) for job in jobs], sizes=sizes)
    try:
        meanwhile()
        sent = workers.finish()
    finally:
        workers.stop()
        _older.clear()
    return [done[0] if done else job() for job, done in zip(jobs, sent, strict=True)]


def _sent(job: Callable[[], T], parent: int) -> tuple[Any, ...]:
    """Empty if the result is too deep to pickle, as a very long sum is."""
    result = job()
    with suppress(RecursionError):
        return (result if os.getpid() == parent else _Parcel(result),)
    return ()


class _Parcel:
    """Arrives as its value, in which older objects are themselves and not copies.

    A Struct is made anew from its fields, so one that is sent must have no `__post_init__`.
    """

    def __init__(self, value: object) -> None:
        _Packer(packed := BytesIO()).dump(value)
        self._packed = packed.getvalue()

    def __reduce__(self) -> tuple[Any, ...]:
        return pickle.loads, (self._packed,)


class _Packer(pickle.Pickler):
    def reducer_override(self, obj: Any) -> Any:
        is_older = id(obj) in _older and obj is not _older_one
        return (_older_one, (id(obj),)) if is_older else NotImplemented


def _older_one(id: int) -> object:
    return _older[id]
