"""Reads on all cores, with the same result as on one."""

import copyreg
import os
import pickle
from collections.abc import Callable, Iterable, Iterator, Sequence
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
# By id. A worker has the same objects under the same ids.
_older: dict[int, object] = {}


@contextmanager
def forking(allowed: bool, meanwhile: Callable[[], object] = tuple) -> Iterator[None]:
    """For a process that has no threads at work. It calls `meanwhile` before it joins workers."""
    token = _meanwhile.set(meanwhile if allowed else None)
    try:
        yield
    finally:
        _meanwhile.reset(token)


def shared_out(
    jobs: Sequence[Callable[[], T]], sizes: Sequence[int], older: Iterable[object]
) -> list[T]:
    """What they give. A job must change nothing, and its size is that of the text that it reads.

    A result may refer to any of `older`, and holds a copy of whatever else it refers to.
    """
    shareable, meanwhile = sum(sizes) - max(sizes, default=0), _meanwhile.get()
    if not (meanwhile and _FEWEST_CHARACTERS <= shareable <= _MOST_CHARACTERS):
        return [job() for job in jobs]
    # It is slow to load, and most commands start no worker.
    from rollbook.workers import Workers

    _older.update((id(each), each) for each in older)
    sorts = set(map(type, _older.values()))
    workers = Workers([partial(_sent, job, os.getpid(), sorts) for job in jobs], sizes=sizes)
    try:
        meanwhile()
        sent = workers.finish()
    finally:
        workers.stop()
        _older.clear()
    return [done[0] if done else job() for job, done in zip(jobs, sent, strict=True)]


def _sent(job: Callable[[], T], parent: int, sorts: set[type]) -> tuple[Any, ...]:
    """Empty if the result is too deep to pickle, as a very long sum is."""
    result = job()
    with suppress(RecursionError):
        return (result if os.getpid() == parent else _Parcel(result, sorts),)
    return ()


class _Parcel:
    """Arrives as its value, in which older objects of these sorts are themselves.

    A Struct is made anew from its fields, so one that is sent must have no `__post_init__`.
    """

    def __init__(self, value: object, sorts: set[type]) -> None:
        packer = pickle.Pickler(packed := BytesIO())
        packer.dispatch_table = copyreg.dispatch_table | dict.fromkeys(sorts, _reduced)
        packer.dump(value)
        self._packed = packed.getvalue()

    def __reduce__(self) -> tuple[Any, ...]:
        return pickle.loads, (self._packed,)


def _reduced(value: Any) -> Any:
    if id(value) in _older:
        return _older_one, (id(value),)
    return value.__reduce_ex__(pickle.DEFAULT_PROTOCOL)


def _older_one(id: int) -> object:
    return _older[id]
