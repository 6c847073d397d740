"""Every page as a Markdown file, with the pictures and other files that the pages use."""

from rollbook.export.job import Files, Job
from rollbook.model.things import Chapter, Entry
from rollbook.read.project import is_secret
from rollbook.render.attachments import used_files


def export(job: Job) -> Files:
    site = job.site
    return attachments(job) | {path: site.markdown(page) for path, page in site.pages.items()}


def attachments(job: Job) -> Files:
    project, root = job.project, job.compiled.root
    present = job.compiled.files
    paths = set(used_files(project.things.values())) & present.keys()
    whole = job.compiled.facts.project
    paths -= {chapter.path for chapter in whole.every(Chapter)}
    if job.site.settings.edition == "player":
        books = tuple(f"{id}/" for id in whole.books.keys() - project.books.keys())
        paths = {path for path in paths if not (is_secret(path) or path.startswith(books))}
    files = {path: present[path] for path in sorted(paths)}
    files |= {job.site.picture_path(e): root / e.picture for e in project.every(Entry) if e.picture}
    return {path: file.read_bytes() for path, file in files.items()}
