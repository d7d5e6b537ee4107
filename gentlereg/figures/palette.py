"""The one palette, for the pages, the figures and the lab.

Every role's colour can be read as text on the page (a contrast of 4.5 or more). Roles that meet
in a figure differ in dashes, marker or label as well, so colour is never the only cue.
"""

from typing import Literal, NamedTuple

from gentlereg.figures.marks import Role


class Colour(NamedTuple):
    """A colour on a light page, and what it becomes on a dark one."""

    light: str
    dark: str


class Style(NamedTuple):
    """How a role looks. Lengths are in points, which on a phone are about pixels."""

    colour: Colour
    width: float = 1.6
    dashes: tuple[float, ...] = ()
    """Lengths of stroke and gap in turn; none for a solid line."""
    marker: Literal["circle", "diamond", "square", "triangle", "ring"] = "circle"
    shade: float = 1
    """Multiplies the tint of its areas."""


BACKGROUND = Colour("#ffffff", "#14181e")
INK = Colour("#1d2733", "#e6eaf0")
GRID = Colour("#e9ecf1", "#262d37")
AXIS = Colour("#8791a0", "#6f7b8b")

GREY = Colour("#566170", "#a6b0bf")
BLUE = Colour("#0b5fb5", "#6cb4ff")
AMBER = Colour("#a85a00", "#ffb454")
GREEN = Colour("#00735e", "#4fd6b0")
RED = Colour("#c22b3d", "#ff8f94")
PLUM = Colour("#9c2489", "#f096e0")
VIOLET = Colour("#6a41c0", "#bda4ff")

TINT = 0.16
"""The opacity of a filled shape."""

STYLES: dict[Role, Style] = {
    Role.DATA: Style(INK),
    Role.MEAN_POINT: Style(PLUM, marker="diamond"),
    Role.SECOND_POINT: Style(GREEN, marker="square"),
    Role.HIGHLIGHT: Style(RED, marker="ring"),
    Role.BEST_FIT: Style(BLUE, 2.2, marker="ring"),
    Role.TRIAL_LINE: Style(AMBER, 1.7, (6, 3.5), "ring"),
    Role.SD_LINE: Style(GREEN, 1.7, (8, 3, 1.7, 3), "triangle"),
    Role.ORIGIN_LINE: Style(VIOLET, 1.9, (12, 4), "ring"),
    Role.PAIR_LINE: Style(AMBER, 1.4),
    Role.STEP: Style(GREEN, 1.5, marker="square"),
    Role.ERROR: Style(RED, 1.8),
    Role.POSITIVE: Style(GREEN, 1.2),
    Role.NEGATIVE: Style(RED, 1.2, (4, 2.5), "triangle"),
    Role.TILT: Style(VIOLET, 1.5, (4, 2.5)),
    Role.SHIFT: Style(GREEN, 1.5),
    Role.GUIDE: Style(GREY, 0.9, (2, 2.5), "ring"),
    Role.GROUP_1: Style(VIOLET, 1.9),
    Role.GROUP_2: Style(AMBER, 1.9, (6, 3.5), "triangle"),
    Role.GROUP_3: Style(GREEN, 1.9, (8, 3, 1.7, 3), "square"),
    Role.GROUP_4: Style(PLUM, 1.9, (12, 4), "diamond"),
    Role.GROUP_5: Style(RED, 1.9, (2, 2.5), "ring"),
    Role.BAR: Style(GREY, 0.6, shade=1.3),
    Role.EXTREME_BAR: Style(RED, 0.6, shade=5.5),
    Role.OBSERVED: Style(INK, 1.6, (6, 3.5)),
    Role.MEAN_BAND: Style(BLUE, 0.7, shade=1.4),
    Role.PREDICTION_BAND: Style(VIOLET, 1.1, (4, 2.5), shade=0.65),
    Role.CAUGHT: Style(GREEN, 1.2),
    Role.MISSED: Style(RED, 2.2, (4, 1.5), "ring"),
}

COLOURS = tuple(dict.fromkeys([BACKGROUND, GRID, AXIS, *(s.colour for s in STYLES.values())]))
"""Every colour in use."""
