"""What the workflow that publishes on GitHub Pages has to know."""

import json
from importlib.metadata import distribution
from pathlib import Path
from typing import NamedTuple

WORKFLOW = ".github/workflows/pages.yml"


class Workflow(NamedTuple):
    # The top of the Git repository that the project lies in, or else the project itself.
    repository: Path
    # The project's folder from there.
    folder: str
    branch: str
    # What `pip install` takes to install this Rollbook, if another computer can use that.
    source: str


def workflow_for(project: Path) -> Workflow:
    top = next((each for each in (project, *project.parents) if (each / ".git").exists()), project)
    head = top / ".git/HEAD"
    branch = head.read_text("utf-8").strip().partition("refs/heads/")[2] if head.is_file() else ""
    return Workflow(top, project.relative_to(top).as_posix(), branch or "main", _source())


def _source() -> str:
    """Installers record where they took a package from, without any password (PEP 610)."""
    record = json.loads(distribution("rollbook").read_text("direct_url.json") or "{}")
    url: str = record.get("url", "")
    if not url.startswith("https://"):
        return ""
    checkout = record.get("vcs_info")
    return f"{checkout['vcs']}+{url}@{checkout['commit_id']}" if checkout else url
