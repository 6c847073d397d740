"""Every page as a Markdown file, with the pictures and other files that the pages use."""

from rollbook.export.job import Files, Job
from rollbook.render.attachments import files_in_use
from rollbook.render.camera_notes import without_notes
from rollbook.render.gallery import picture_path


def export(job: Job) -> Files:
    site = job.site
    pages = {path: site.markdown(page) for path, page in site.pages.items() if not page.repeats}
    return attachments(job) | pages


def attachments(job: Job) -> Files:
    project, root, present = job.project, job.compiled.root, job.compiled.files
    withholds = job.compiled.settings.withholds
    used = files_in_use(job.compiled.facts.project, project, job.site.settings.edition, present)
    files = {path: present[path] for path in sorted(used) if not withholds(path)}
    files |= {picture_path(thing): root / thing.picture for thing in project.pictured}
    return {path: without_notes(file) for path, file in files.items()}
