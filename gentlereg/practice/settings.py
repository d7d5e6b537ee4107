"""The stories that questions are set in. The formats depend on every word and number here."""

from typing import NamedTuple

from gentlereg.explain.numbers import say
from gentlereg.numerics.exact import Number


class Quantity(NamedTuple):
    """Something measured. Its values are whole steps away from a middle value."""

    name: str
    unit: str
    middles: range
    step: int = 1

    @property
    def heading(self) -> str:
        return f"{self.name} ({self.unit})"

    def unit_after(self, value: Number) -> str:
        """The form of the unit that follows this value: 1 hour, 2 hours."""
        return self.unit.removesuffix("s") if value in (1, -1) else self.unit

    def amount(self, value: Number) -> str:
        """A value with its unit."""
        return f"{say(value)} {self.unit_after(value)}"


class Setting(NamedTuple):
    """A story in which y rises (1) or falls (−1) by about one step for each step of x."""

    story: str
    x: Quantity
    y: Quantity
    direction: int = 1
    case: str = ""
    """What one point stands for."""

    @property
    def opening(self) -> str:
        return f"{self.story} Here $x$ is the {self.x.heading} and $y$ is the {self.y.heading}."

    @property
    def slope_unit(self) -> str:
        return f"{self.y.unit} per {self.x.unit_after(1)}"

    @property
    def product_unit(self) -> str:
        return f"{self.x.unit} × {self.y.unit}"


FIRST_SCATTERED = (
    Setting(
        "A tutor asks some students how long they revised for a test.",
        Quantity("revision time", "hours", range(8, 12)),
        Quantity("test score", "marks", range(56, 76), step=2),
        case="student",
    ),
    Setting(
        "A kiosk notes the midday temperature and its ice cream sales on several days.",
        Quantity("temperature", "°C", range(19, 25)),
        Quantity("number sold", "cones", range(60, 100, 5), step=5),
        case="day",
    ),
    Setting(
        "A repair shop tests the batteries of some second-hand phones.",
        Quantity("age", "months", range(18, 27), step=2),
        Quantity("battery life", "hours", range(14, 19)),
        direction=-1,
        case="phone",
    ),
    Setting(
        "A family reads its gas meter on several winter days.",
        Quantity("outdoor temperature", "°C", range(7, 10)),
        Quantity("gas used", "kWh", range(48, 66), step=4),
        direction=-1,
        case="day",
    ),
    Setting(
        "A courier times several deliveries across town.",
        Quantity("distance", "km", range(9, 13)),
        Quantity("journey time", "minutes", range(26, 36), step=2),
        case="trip",
    ),
    Setting(
        "A gardener measures some bean seedlings that were sown on different days.",
        Quantity("age", "days", range(20, 26), step=2),
        Quantity("height", "cm", range(11, 17)),
        case="seedling",
    ),
    Setting(
        "A running club times its newer members over the same course.",
        Quantity("time in training", "weeks", range(9, 14)),
        Quantity("race time", "minutes", range(29, 37)),
        direction=-1,
        case="runner",
    ),
)
MORE_SCATTERED = (
    Setting(
        "An agent lists some flats to rent around a city.",
        Quantity("distance from the centre", "km", range(8, 12)),
        Quantity("weekly rent", "pounds", range(230, 300, 10), step=10),
        direction=-1,
        case="flat",
    ),
    Setting(
        "A café notes the midday temperature and its sales of soup on several days.",
        Quantity("temperature", "°C", range(10, 15)),
        Quantity("amount of soup sold", "cups", range(50, 75), step=3),
        direction=-1,
        case="day",
    ),
    Setting(
        "A park keeper measures round the trunks of some oak trees.",
        Quantity("age", "years", range(27, 34), step=3),
        Quantity("distance round the trunk", "cm", range(88, 104), step=6),
        case="tree",
    ),
    Setting(
        "A farmer spreads different amounts of plant food on some equal fields of beans.",
        Quantity("amount of plant food", "kg", range(8, 12)),
        Quantity("harvest", "kg", range(180, 230, 2), step=6),
        case="field",
    ),
    Setting(
        "A shop lists some second-hand bicycles of one model.",
        Quantity("age", "months", range(18, 27), step=2),
        Quantity("price", "pounds", range(180, 250, 5), step=10),
        direction=-1,
        case="bicycle",
    ),
    Setting(
        "Some pupils take a typing test. The score is how many words they type in one minute.",
        Quantity("time in the typing class", "weeks", range(8, 12)),
        Quantity("typing score", "words", range(38, 50), step=3),
        case="pupil",
    ),
    Setting(
        "A painter notes how long some garden fences took to paint.",
        Quantity("length", "metres", range(16, 23), step=2),
        Quantity("painting time", "minutes", range(170, 210, 2), step=14),
        case="fence",
    ),
    Setting(
        "A public garden notes the sunshine and counts its visitors on several summer days.",
        Quantity("amount of sunshine", "hours", range(7, 9)),
        Quantity("attendance", "visitors", range(300, 400, 10), step=20),
        case="day",
    ),
)
SCATTERED = {1: FIRST_SCATTERED, 2: FIRST_SCATTERED + MORE_SCATTERED}
"""For each format, stories of points that follow a trend, with scatter."""

FIRST_STRAIGHT = (
    Setting(
        "A taxi charges a fixed fee, and then the same amount for each kilometre.",
        Quantity("distance", "km", range(8, 11)),
        Quantity("fare", "pounds", range(23, 29)),
    ),
    Setting(
        "A candle burns down at a steady rate.",
        Quantity("time alight", "hours", range(8, 11)),
        Quantity("height", "cm", range(18, 25)),
        direction=-1,
    ),
    Setting(
        "Water drains from a tank at a steady rate.",
        Quantity("time", "minutes", range(16, 21), step=2),
        Quantity("water left", "litres", range(200, 300, 10), step=10),
        direction=-1,
    ),
    Setting(
        "A spring grows by the same length for each kilogram that hangs from it.",
        Quantity("load", "kg", range(8, 11)),
        Quantity("length", "cm", range(32, 45)),
    ),
)
MORE_STRAIGHT = (
    Setting(
        "A gym charges a joining fee, and then the same amount for each month.",
        Quantity("time as a member", "months", range(8, 12)),
        Quantity("total cost", "pounds", range(450, 500, 5), step=20),
    ),
    Setting(
        "A hot-air balloon comes down at a steady rate.",
        Quantity("time", "minutes", range(8, 12)),
        Quantity("height", "metres", range(500, 620, 10), step=30),
        direction=-1,
    ),
    Setting(
        "A swimming pool, already partly full, is filled at a steady rate.",
        Quantity("time", "hours", range(8, 11)),
        Quantity("depth", "cm", range(125, 150), step=6),
    ),
    Setting(
        "An oven for clay pots heats up at a steady rate.",
        Quantity("time", "minutes", range(16, 21), step=2),
        Quantity("temperature", "°C", range(340, 380, 2), step=16),
    ),
    Setting(
        "A printer uses up its paper at a steady rate.",
        Quantity("time", "minutes", range(8, 12)),
        Quantity("paper left", "sheets", range(220, 280), step=14),
        direction=-1,
    ),
    Setting(
        "A wedding hall charges a fixed fee, and then the same amount for each hour.",
        Quantity("time booked", "hours", range(8, 10)),
        Quantity("bill", "pounds", range(500, 560, 5), step=26),
    ),
    Setting(
        "A fast-growing plant gains the same height each day.",
        Quantity("time", "days", range(16, 21), step=2),
        Quantity("height", "cm", range(215, 240), step=10),
    ),
    Setting(
        "A stable uses up its store of horse food at a steady rate.",
        Quantity("time", "days", range(8, 12)),
        Quantity("food left", "kg", range(300, 380, 5), step=18),
        direction=-1,
    ),
    Setting(
        "A block of ice melts at a steady rate.",
        Quantity("time", "hours", range(8, 11)),
        Quantity("thickness", "mm", range(70, 100), step=4),
        direction=-1,
    ),
    Setting(
        "A child has some savings, and adds the same amount each month.",
        Quantity("time", "months", range(8, 12)),
        Quantity("amount saved", "pounds", range(270, 300), step=12),
    ),
    Setting(
        "A pump fills a tank, already partly full, at a steady rate.",
        Quantity("time", "minutes", range(8, 12)),
        Quantity("amount of water", "litres", range(500, 560, 2), step=22),
    ),
)
STRAIGHT = {1: FIRST_STRAIGHT, 2: FIRST_STRAIGHT + MORE_STRAIGHT}
"""For each format, stories of points that lie exactly on a line."""

PROPORTIONAL = (
    Setting(
        "A farm counts what its fruit pickers bring in. No time means no fruit.",
        Quantity("time picking", "hours", range(1, 8)),
        Quantity("harvest", "baskets", range(3, 6)),
    ),
    Setting(
        "A class hangs loads from a rope and measures how far it stretches. No load, no stretch.",
        Quantity("load", "kg", range(1, 8)),
        Quantity("stretch", "mm", range(2, 8)),
    ),
    Setting(
        "A driver notes how far a van goes on its fuel. With no fuel it goes nowhere.",
        Quantity("fuel used", "litres", range(1, 8)),
        Quantity("distance", "km", range(9, 13)),
    ),
)
"""Points near a line through the origin. Here x's middles are its values, and y's are slopes."""
