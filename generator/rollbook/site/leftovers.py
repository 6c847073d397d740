"""What a build keeps in the players' folder without having written it is published all the same.

It may be a bundle from before a page became secret, or an export of the other edition.
"""

from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig

from rollbook.bundle.unpacking import is_bundle
from rollbook.problems import Refusal
from rollbook.render.folder import Made, added_to, paths_in
from rollbook.site.assembly import Assembly


def check_leftovers(folder: Path, made: Made, plugin: Assembly, config: MkDocsConfig) -> None:
    # Many sites have only a `CNAME`, which is not worth the time that a check takes.
    added = [path for path in added_to(folder, made(folder)) if path[0] != "." and path != "CNAME"]
    paths = [*added, *(f"{top}/{path}" for top in added for path in paths_in(folder / top))]
    files = {path: folder / path for path in paths if (folder / path).is_file()}
    if not files or plugin.edition != "player":
        return
    watch = plugin.watch or plugin.new_watch(config)
    advice = f"This build did not write that: take it out of {folder}, and build again."
    watch.check(((path, file.read_bytes()) for path, file in files.items()), advice)
    for path, file in files.items() if watch.material else ():
        if file.suffix.lower() == ".pdf" and is_bundle(file):
            raise Refusal(
                f"{path} was typeset earlier, and a PDF cannot be searched for what is secret now. "
                f"{advice} With `downloads: true`, each build makes a new one."
            )
