"""Short phrases for labels and alt text, made from the values that a figure draws."""

from collections.abc import Collection, Mapping

from gentlereg.core.line import Line
from gentlereg.core.sample import Sample
from gentlereg.explain.numbers import Value, equals, rounded, say, write
from gentlereg.messages import listed
from gentlereg.numerics.exact import Number


def number(value: Value, fractions: bool = False) -> str:
    """A value alone as a label.

    >>> number(2.5), number(2 / 3)
    ('2.5', '≈ 0.6667')
    """
    text, is_exact = write(value, fractions=fractions)
    return text if is_exact else f"≈ {text}"


def total(value: Number) -> str:
    """A sum for alt text, without the long tail of digits that a large one has.

    >>> total(2 / 3), total(12064.64), total(1206402.64), total(31542434)
    ('about 0.6667', 'about 12065', 'about 1.21 million', 'about 31.5 million')
    """
    if 10**6 <= value < 10**12:
        return f"{say(rounded(value / 10**6, 2 if value < 10**7 else 1))} million"
    return say(rounded(value, 0) if 1000 <= value < 10**6 else value)


def signed(value: Number, name: str = "") -> str:
    """A value with its sign, even if that is a plus.

    >>> signed(2), signed(-2, "e"), signed(2 / 3, "area")
    ('+2', 'e = −2', 'area ≈ +0.6667')
    """
    label = equals(name, value) if name else number(value)
    head, space, digits = label.rpartition("≈ " if "≈" in label else "= ")
    return head + space + ("+" if value > 0 else "") + digits


def equation(line: Line) -> str:
    """A line's equation.

    >>> equation(Line(68, 3))
    'ŷ = 68 + 3x'
    """
    return equals("ŷ", line)


def slant(slope: Number) -> str:
    """Which way a line goes."""
    return "rising" if slope > 0 else "falling" if slope < 0 else "level"


def across(run: Number) -> str:
    """A move along x, in words."""
    return f"{say(-run)} left" if run < 0 else f"{say(run)} right"


def upward(rise: Number) -> str:
    """A move along y, in words."""
    if rise == 0:
        return "neither up nor down"
    return f"{say(-rise)} down" if rise < 0 else f"{say(rise)} up"


def between(values: Collection[Number]) -> str:
    """The range of some values, in words."""
    return f"between {say(min(values))} and {say(max(values))}"


def the_points(sample: Sample) -> str:
    """The data for alt text: each point if there are very few, otherwise how many."""
    if sample.n > 4:
        return f"{sample.n:,} points of {sample.y_name} against {sample.x_name}"
    each = (f"{sample.label(i)} at {say(point)}" for i, point in enumerate(sample.points))
    return f"Points {listed(each)}"


def named_values(values: Mapping[str, Number]) -> str:
    """Named values for alt text: each one if there are few, otherwise their range.

    >>> named_values({"AB": 3, "AC": 4})
    '3 for AB and 4 for AC'
    """
    if len(values) > 4:
        return between(values.values())
    return listed(f"{say(value)} for {name}" for name, value in values.items())
