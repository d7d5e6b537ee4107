"""Slips that turn up in more than one kind of question, and what to say about each."""

from gentlereg.core.line import Line, Point
from gentlereg.numerics.exact import Number

RUN_OVER_RISE = "You have swapped x and y. The change in y goes on top, the change in x below."
MIXED_ORDER = "Check the sign. Subtract in the same order for y as for x."
RISE_ONLY = "That is the change in y. Divide it by the change in x."
RATIO_OF_MEANS = "The mean of y over the mean of x is the slope only if the intercept is 0."
SPREADS_SWAPPED = "You have swapped x and y. The standard deviation of y goes on top."
RISES_OR_FALLS = "Check the sign. Does y rise or fall as x grows?"
WITHOUT_R = "That is the ratio of the standard deviations alone. The best slope is r times it."
SWAPPED = "You have swapped x and y. Divide by the sum of squares for x, not the one for y."
UPSIDE_DOWN = "That is upside down. The sum of products goes on top, the sum of squares below."
SQUARED_TOO_SOON = "Take the mean away from each x before you square it."
MULTIPLIED_TOO_SOON = "Take the means away from x and y before you multiply them."
SIGN_OF_Z = "Check the sign. A z-score is positive above the mean and negative below it."
DEVIATION_ONLY = "That is the deviation. Divide it by the standard deviation."
NO_INTERCEPT = "You left out the intercept. Add it to the slope times x."


def intercept_slips(slope: Number, point: Point) -> dict[str, Number]:
    x, y = point
    return {
        "You added the slope times x. To get back to x = 0, take it away.": y + slope * x,
        "You have swapped x and y. Start from y, and take away the slope times x.": x - slope * y,
        "Multiply the slope by x before you take it away from y.": y - slope,
    }


def prediction_slips(line: Line, x: Number) -> dict[str, Number]:
    a, b = line.intercept, line.slope
    return {NO_INTERCEPT: b * x, "The slope multiplies x. The intercept stands alone.": b + a * x}
