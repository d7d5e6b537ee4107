"""Only for book/own-data.md, until it imports from `plot`."""

from gentlereg.figures.plot import GROUPS

__all__ = ["GROUPS"]
