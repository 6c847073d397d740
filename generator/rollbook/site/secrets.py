"""Which files of `content/` stay out of an edition."""

from pathlib import Path

from rollbook.model.project import Project
from rollbook.render.attachments import sort_files
from rollbook.render.site import Site


def files_left_out(
    whole: Project, site: Site, content: Path, paths: list[str], used: set[str]
) -> set[str]:
    shipping = sort_files(
        whole, site.project, site.settings.edition, {path: content / path for path in paths}, used
    )
    return shipping.unused | shipping.secret
