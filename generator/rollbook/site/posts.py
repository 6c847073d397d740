"""Which posts Material's blog holds back until their date, for commands that run no plugin."""

from collections.abc import Mapping
from datetime import UTC, date, datetime, time
from pathlib import Path
from typing import Any

from mkdocs.utils.meta import get_data

from rollbook.read.paths import is_markdown


def is_not_due(path: str, content: Path, blog: Mapping[str, Any]) -> bool:
    """For a path of the content, under the options of one blog."""
    if not blog.get("draft_if_future_date") or blog.get("draft") or not blog.get("enabled", True):
        return False
    posts = blog.get("post_dir", "{blog}/posts").format(blog=blog.get("blog_dir", "blog"))
    if not (is_markdown(path) and Path(path).is_relative_to(posts) and (content / path).is_file()):
        return False
    matter = get_data((content / path).read_text("utf-8-sig", "replace").lstrip())[1]
    day = matter.get("date")
    day = day.get("created") if isinstance(day, dict) else day
    if not isinstance(day, date) or matter.get("draft") is False:
        return False
    moment = day if isinstance(day, datetime) else datetime.combine(day, time())
    return moment.replace(tzinfo=moment.tzinfo or UTC) > datetime.now(UTC)
