"""Asks the project's plugins which files they keep out of the site, for output that is no site."""

import sys
import tempfile
from contextlib import redirect_stdout

from msgspec.structs import replace

from rollbook.compiler import Compiled
from rollbook.model.project import Edition
from rollbook.model.things import Chapter
from rollbook.read.paths import is_markdown
from rollbook.site.build import configure, refusals
from rollbook.site.steps import Steps


def as_published(compiled: Compiled, edition: Edition) -> Compiled:
    """Its settings withhold those too."""
    compiled.sound()
    # What a hook prints would become part of an export that is printed.
    aside = redirect_stdout(sys.stderr)
    with tempfile.TemporaryDirectory(prefix="rollbook-") as folder, refusals(), aside:
        # As in the preview, no page is written until it is asked for.
        config, plugin = configure(compiled, edition, "preview", folder)
        with plugin.resources:
            shown = {file.src_uri for file in Steps(config).files if file.inclusion.is_included()}
    pages = {chapter.path for chapter in plugin.site.project.every(Chapter)}
    lost = compiled.files.keys() - pages - {path for path in shown if not is_markdown(path)}
    own = compiled.settings.withholds
    settings = replace(compiled.settings, withholds=lambda path: path in lost or own(path))
    return replace(compiled, settings=settings)
