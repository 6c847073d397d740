"""What a build keeps in the players' folder without having written it is published all the same.

It may be a bundle from before a page became secret, or an export of the other edition.
"""

from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig

from rollbook.render.folder import Made, added_to, paths_in
from rollbook.site.assembly import Assembly


def check_leftovers(folder: Path, made: Made, plugin: Assembly, config: MkDocsConfig) -> None:
    # Many sites have only a `CNAME`, which is not worth the time that a check takes.
    added = [path for path in added_to(folder, made(folder)) if path[0] != "." and path != "CNAME"]
    paths = [*added, *(f"{top}/{path}" for top in added for path in paths_in(folder / top))]
    if paths and plugin.edition == "player":
        (plugin.watch or plugin.new_watch(config)).check(
            ((path, (folder / path).read_bytes()) for path in paths if (folder / path).is_file()),
            f"This build did not write that: take it out of {folder}, and build again.",
        )
