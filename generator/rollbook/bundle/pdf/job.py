"""What all the steps of typesetting one book share."""

from collections.abc import Callable, Iterator
from itertools import count

from msgspec import Struct, field

from rollbook.bundle.pdf.fonts import Fonts
from rollbook.bundle.pdf.metrics import Metrics
from rollbook.bundle.pdf.pictures import Pictures
from rollbook.bundle.pdf.targets import Targets
from rollbook.render.site_map import SiteMap


class Job(Struct, frozen=True):
    site: SiteMap
    targets: Targets
    fonts: Fonts
    pictures: Pictures
    metrics: Metrics
    warn: Callable[[str], None]
    on_paper: bool
    # The numbers of the footnotes to come.
    notes: Iterator[int] = field(default_factory=lambda: count(1))
