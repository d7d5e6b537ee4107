"""What one cell holds: a number in some notation, a date, text or nothing.

A cell's shape is the cell with every digit written as 9: 12.50 has the shape 99.99. A million cells
have only a few shapes, so we study each shape once and never each cell.
"""

import re
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from gentlereg.numerics.typed import plain

NINES = bytes.maketrans(b"012345678", b"999999999")

_LONGEST = 1000  # characters; a longer cell is text
_MISSING = re.compile(r"[-.?*…]*|#?n[./]?[ad]\.?|<na>|nan|null|none|missing|\\n", re.I)
_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b\.?"
)
_DATE = re.compile(
    rf"""(?:9{{1,4}}([-/])9{{1,4}}(?:\1 9{{1,4}})? | 9{{1,4}}\.99?\.9{{1,4}}\.? | 99?:99[:.9]*
        | 99?(?:st|nd|rd|th)?[-.\ ]*{_MONTH}(?:[-,\ ]+9+)? | {_MONTH}[-\ ]*9+(?:,?\ 9999)?)
        (?:[T\ ]99?:99[-+:.9Z]*)? (?:\ ?[ap]m)?""",
    re.I | re.X,
)
_CURRENCY = r"(?:[A-Z]{0,2}[$£€¥₹₩₽₺₪₦₱฿%]|USD|EUR|GBP|CHF|SAR|AED|INR|JPY|CAD|AUD|Rs\.?|kr\.?)"
_NUMBER = re.compile(
    rf"""(?P<sign>[-+(]?) \ * (?: (?P<currency>{_CURRENCY}) \ * (?P<late_sign>[-+(]?) \ * )?
        (?P<digits>[.,]?9(?:[9.,'\ ]*9)?\.?)
        (?:[eE](?P<exponent>[-+]?\d+))?
        (?![OoIeE]\)?$)  # a slip for 0 or 1, or half an exponent, is no unit
        \)? \ * (?P<unit>{_CURRENCY}|[‰°]|[°/]?[^\W\d_](?:[^\W\d_]|[/·°.]){{0,11}})? \)?""",
    re.X,
)
_KEPT_AS_TEXT = re.compile(r"""^'|^="(.*)"$""")  # as spreadsheets mark such a number
_DIGITS = {  # by decimal mark; 12,34,567 is the Indian grouping
    ".": re.compile(r"(?:9*|9{1,3}([,' ])999(?:\1(?:999))*|99?(?:,99)+,999)(?:\.(9*))?"),
    ",": re.compile(r"(?:9*|9{1,3}([.' ])999(?:\1(?:999))*)(?:,(9*))?"),
}
_MISTYPED = re.compile(
    r"[-+<>~≈]?[.,OolI]*9[-9.,OolI]*\*?|[-+]?(?i:inf|infinity|∞)|#[A-Z/9]+[!?]|=.+"
)

SUMMARY_WORD = (
    r"(?:sub-?)?totals?|totale|totaal|sums?|summe|somme|suma|soma|gesamt|insgesamt|means?|averages?"
    r"|avg|mittelwert|durchschnitt|moyenne|promedio|median|overall|std?\.? ?dev|sd|std|variance|σ|∑"
    r"|all|итого|count|minimum|maximum|standard deviation|المجموع|الإجمالي|المتوسط|合计|合計|平均"
)
SUMMARY_OR_NAME = re.compile(
    r"max|min|sd|sem?|n|ave\.?|s[ou]ma|highest|lowest|range|mode|(25|50|75)%"
)
_SUMMARY = re.compile(
    rf"\W*(grand |class |column )?({SUMMARY_WORD}|world|points possible|out of)( ?\(.*\))?\W*"
)


class Kind(Enum):
    MISSING = auto()
    NUMBER = auto()
    MEASURE = auto()  # a number with a unit
    MISTYPED = auto()  # meant as a number, such as 8O or #DIV/0!
    DATE = auto()
    TEXT = auto()


NUMERIC = (Kind.NUMBER, Kind.MEASURE, Kind.MISTYPED)


class Notation(NamedTuple):
    """How to turn the digits of a number into its value."""

    sign: int
    places: dict[str, int]
    """The decimal places, for each decimal mark with which the number makes sense."""
    power: int
    unit: str


def shape_of(cell: str) -> str:
    return plain(cell).encode().translate(NINES).decode()


@lru_cache(maxsize=4096)
def kind_of(cell: str) -> Kind:
    """What a cell seems to hold.

    >>> print(*(kind_of(cell).name for cell in ["1,5", "$4", "8O", "2026-03-04", "NA", "Ann"]))
    NUMBER MEASURE MISTYPED DATE MISSING TEXT
    """
    return _kind_of_shape(shape_of(cell)) if len(cell) <= _LONGEST else Kind.TEXT


def is_value(cell: str) -> bool:
    """Whether a cell is meant as a number or a date."""
    return kind_of(cell) not in (Kind.MISSING, Kind.TEXT)


def is_text(cell: str) -> bool:
    return kind_of(cell) is Kind.TEXT


def is_missing(cell: str) -> bool:
    return kind_of(cell) is Kind.MISSING


def is_summary_label(cell: str) -> bool:
    """Whether a cell says no more than "total", "mean" or the like.

    >>> is_summary_label("Grand total:"), is_summary_label("Total Recall")
    (True, False)
    """
    label = cell.strip().lower()
    return len(label) < 60 and bool(_SUMMARY.fullmatch(label) or SUMMARY_OR_NAME.fullmatch(label))


def notation_of(shape: str) -> Notation | None:
    """The notation of a number with this shape, or None if no number has it."""
    shape = _KEPT_AS_TEXT.sub(r"\1", " ".join(shape.split()))
    if len(shape) > _LONGEST or _DATE.fullmatch(shape) or not (match := _NUMBER.fullmatch(shape)):
        return None
    sign, currency, late_sign, digits, exponent, unit = match.groups("")
    sign += late_sign
    places = {
        mark: len(found[2] or "")
        for mark, pattern in _DIGITS.items()
        if (found := pattern.fullmatch(digits))
    }
    if not places or len(sign) > 1 or sign.count("(") != shape.count(")") or unit[:1].isnumeric():
        return None  # the last is for 1½ and 10³
    if exponent:  # 1,250E+03 has no thousands mark
        places = {mark: count for mark, count in places.items() if count} or places
    return Notation(-1 if sign in ("-", "(") else 1, places, int(exponent or 0), currency + unit)


@lru_cache(maxsize=4096)
def _kind_of_shape(shape: str) -> Kind:
    if notation := notation_of(shape):
        return Kind.MEASURE if notation.unit else Kind.NUMBER
    patterns = {Kind.MISSING: _MISSING, Kind.DATE: _DATE, Kind.MISTYPED: _MISTYPED}
    return next((kind for kind in patterns if patterns[kind].fullmatch(shape.strip())), Kind.TEXT)
