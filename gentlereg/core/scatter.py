"""A point's name."""

from gentlereg.numerics.scatter import point_label

__all__ = ["point_label"]
