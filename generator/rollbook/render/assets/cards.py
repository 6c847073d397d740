"""The former name of `excerpts`."""

from rollbook.render.assets.excerpts import excerpts as cards

__all__ = ["cards"]
