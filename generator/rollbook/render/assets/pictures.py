"""The files of pictures, but for the originals in the content, which MkDocs copies."""

from functools import partial

from rollbook.render.assets.shards import Files
from rollbook.render.camera_notes import without_notes
from rollbook.render.gallery import picture_path
from rollbook.render.resizing import for_screen
from rollbook.render.site import Site


def pictures(site: Site) -> Files:
    files: Files = {
        picture_path(thing): partial(without_notes, site.settings.root / thing.picture)
        for thing in site.project.pictured
    }
    for hung in site.gallery.pictures.values():
        files |= {path: partial(for_screen, hung.picture, w) for w, path in hung.copies.items()}
    unneeded = {} if site.settings.hosted else site.gallery.stand_ins
    return {path: make for path, make in files.items() if path not in unneeded}
