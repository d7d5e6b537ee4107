"""Numbers that stand for something else: -999 for no value, or 20240131 for a date."""

import re
from collections.abc import Iterable, Sequence
from datetime import date
from fractions import Fraction

from gentlereg.core.sample import Sample
from gentlereg.data.user import User
from gentlereg.data.values import Values
from gentlereg.errors import ChoiceNeeded, RegressionError
from gentlereg.numerics.exact import exact, size
from gentlereg.numerics.typed import plain

_NINES = re.compile(r"-?(9{2,}(\.9+|\.25)?|8{3,}|7{3,})|-9\.99+")
_OTHER_CODES = ("-200", "-1000", "-10000", "-32768", "-32767", "-1e+30", "1e+30", "1e+20")
_EVERYDAY = ("-99", "-200")  # these are also true temperatures, losses and levels
_YEAR, _MONTH, _DAY = r"(?:1[89]|20)\d\d", "(?:0[1-9]|1[0-2])", r"(?:0[1-9]|[12]\d|3[01])"
_DATES = [
    _YEAR + _MONTH + _DAY,
    rf"{_YEAR}{_MONTH}(?:{_DAY}\d{{2,6}})?",
    rf"\d\d{_MONTH}{_DAY}",
    f"(?:{_DAY}|[1-9]){_MONTH}{_YEAR}",
    f"(?:{_MONTH}|[1-9]){_DAY}{_YEAR}",
]


def given_codes(missing: object) -> list[str]:
    """The answer to `missing`, word by word. The word "none" says that there are no others."""
    items = missing if isinstance(missing, Iterable) and not isinstance(missing, str) else [missing]
    words = [word for item in items if item is not None for word in plain(str(item)).split()]
    for word in words:
        if not re.fullmatch(r"none|-?\d{1,20}([.,]\d{1,20})?([eE][-+]?\d\d?)?", word):
            raise RegressionError('missing must be "none", or numbers such as "-999" or "-99 -9".')
    return [word.replace(",", ".") for word in words]


def leave_out_codes(values: Values, codes: list[str]) -> None:
    if coded := {exact(code) * values.scale for code in codes if code != "none"}:
        values.gaps |= {index for index, whole in enumerate(values.wholes) if whole in coded}
        values.wholes = [0 if whole in coded else whole for whole in values.wholes]


def ask_about_codes(values: Values, partner: Values, codes: list[str]) -> None:
    """Ask if the lowest or the highest value looks like a code that was not given."""
    if "none" in codes or not (present := values.present):
        return
    for extreme in present.ends():
        text = f"{float(extreme):.15g}" if -1e99 < extreme < 1e99 else "long"
        if not _is_code(text, whole := int(extreme * values.scale), present.wholes):
            continue
        index = values.wholes.index(whole)
        if text not in _EVERYDAY or not _is_on_the_line(index, partner, values):
            problem = "may be a code for a missing value, or a true value."
            options = {
                " ".join([*codes, text]): f"{text} means no value, so leave those rows out",
                " ".join([*codes, "none"]): f"{text} is a true value",
            }
            raise ChoiceNeeded(values.column.about(index, problem), "missing", options=options)


def _is_on_the_line(index: int, x: Values, y: Values) -> bool:
    """Whether the line through the other rows comes near this y, as it would not near a code."""
    others = {index, *x.gaps, *y.gaps}
    xs, ys = x.without(others), y.without(others)
    point = Fraction(x.wholes[index], x.scale), Fraction(y.wholes[index], y.scale)
    if index in x.gaps or point[0] == point[1] or len(set(xs.wholes)) < 3:
        return False  # a failed sensor may put one code in every column
    miss = Sample(xs, ys).best_fit()(point[0]) - point[1]
    return 4 * size(miss) < ys.ends()[0] - point[1]


def _is_code(text: str, whole: int, present: Sequence[int]) -> bool:
    """Whether an extreme value looks like a code. Being far from the others is never enough.

    A positive code is made of nines, and is very far out. A negative one shows three of five signs:
    it is a usual code, is made of nines, is repeated, is the only negative value, or is far out.
    """
    nines = bool(_NINES.fullmatch(text))
    usual = nines or text in _OTHER_CODES
    if not usual and (whole >= 0 or any(whole < other < 0 for other in present)):
        return False
    repeated = present.count(whole) > 1
    if len(others := set(present) - {whole}) < 2:
        return nines and whole < 0 <= min(others, default=-1)
    low, high = min(others), max(others)
    gap, spread = max(low - whole, whole - high), high - low
    if whole > 0:
        return gap > 3 * spread and (repeated or len(text) > 2)  # one 99 may be a good mark
    step = Fraction(spread, len(others) - 1)  # -2, -2, 0, 0, 2, 2 repeats by design
    far = gap > max(spread, -low) if low < 0 else (2 * gap > spread and 2 * gap > 3 * step)
    return sum([usual, nines, repeated and gap != step, low >= 0, far]) >= 3


def count_days(values: Values, user: User) -> None:
    """Ask if every value is written like a date. We can count days only for those like 20240131."""
    column, present, scale = values.column, values.present.wholes, values.scale
    forms = [
        form
        for form in _DATES
        if all(whole % scale == 0 and re.fullmatch(form, str(whole // scale)) for whole in present)
    ]
    if user.answer("dates") == "numbers" or not (present and forms):
        return
    problem = column.about(values.wholes.index(present[0]), "looks like a date, as do the others.")
    try:
        days = {whole: date.fromisoformat(str(whole // scale)) for whole in set(present)}
    except ValueError:
        forms = []
    if _DATES[0] not in forms:
        problem += " If they are dates, write each as the days or months since the first."
        raise ChoiceNeeded(problem, "dates", options={"numbers": "They are not dates"})
    user.ask("dates", f"{problem} As plain numbers, they would jump at the end of a month.")
    start = min(days.values())
    user.tell(f"In {column.label}, day 1 is {start}, and days count from it.")
    values.wholes = [whole and (days[whole] - start).days + 1 for whole in values.wholes]
    values.scale = 1
