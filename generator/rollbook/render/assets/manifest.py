"""What makes a site installable."""

from rollbook.program.encode import to_json
from rollbook.render.site import Site


def manifest(site: Site) -> str:
    """It stands in `assets/rollbook/`, and its addresses count from there."""
    name = site.settings.name
    if site.settings.edition == "gm":
        name = f"{name} ({site.words('gm')})"
    icon = {"src": "icon.png", "sizes": "512x512", "type": "image/png", "purpose": "any maskable"}
    place = {"start_url": "../../", "scope": "../../", "display": "standalone"}
    return to_json({"name": name, **place, "icons": [icon]})
