"""What a second plugin adds to a cold build, here and in Material."""

from comparison import with_tags
from projects import book
from sections.build import BOOKS


def run():
    for name, which, _ in BOOKS:
        with_tags(name, book(*which)[0])
