"""Holds back what MkDocs logs, for a caller that says it later or in other words."""

import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager


@contextmanager
def held(name: str) -> Iterator[list[logging.LogRecord]]:
    """The records of that logger go into the list, and nowhere else."""
    records: list[logging.LogRecord] = []

    def hold(record: logging.LogRecord) -> bool:
        records.append(record)
        return False

    logging.getLogger(name).addFilter(hold)
    try:
        yield records
    finally:
        logging.getLogger(name).removeFilter(hold)


def release(records: Iterable[logging.LogRecord]) -> None:
    for record in records:
        logging.getLogger(record.name).handle(record)
