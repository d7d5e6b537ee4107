"""Rounding once, at the end, so that a formula can be written just as the book writes it.

Inside a `@formula` nothing is rounded, not even the results of the other formulas that it calls.
What comes out of the outermost one is a Fraction where it is exact, and a float where it is not.
"""

from collections.abc import Callable
from contextvars import ContextVar
from decimal import Context, Decimal
from fractions import Fraction
from functools import wraps
from typing import Any, ParamSpec, TypeVar, cast

from gentlereg.errors import RegressionError
from gentlereg.numerics.unrounded import Root, Unrounded, unrounded_root

P = ParamSpec("P")
T = TypeVar("T")

PRINTABLE_BITS = 14_000  # Python refuses to print a whole number of more than 4,300 digits
_inside = ContextVar("inside a formula", default=False)


def formula(work: Callable[P, T]) -> Callable[P, T]:
    """Mark a function whose arithmetic must not round on the way."""

    @wraps(work)
    def run(*args: P.args, **options: P.kwargs) -> T:
        if _inside.get():
            return work(*args, **options)
        token = _inside.set(True)
        try:
            value = work(*args, **options)
        finally:
            _inside.reset(token)
        return cast(T, rounded(value))

    return run


def formulas(cls: type[T]) -> type[T]:
    """Mark a class in which every public method and plain property is a formula."""
    for name, member in vars(cls).items():
        if isinstance(member, property) and member.fget:
            setattr(cls, name, property(formula(member.fget)))
        elif callable(member) and (name == "__call__" or not name.startswith("_")):
            setattr(cls, name, formula(member))
    return cls


def result(value: T) -> T:
    """A value as it is, inside a formula, and rounded anywhere else."""
    return value if _inside.get() else rounded(value)


def rounded(value: Any) -> Any:
    """A result as users get it: this rounds a number, a column, or all that a tuple holds."""
    kind = type(value)
    if kind is Unrounded:
        return as_float(value)
    if kind is Fraction:
        top, bottom = value.as_integer_ratio()
        return LongFraction(value) if (abs(top) | bottom).bit_length() > PRINTABLE_BITS else value
    if kind is Root:
        if isinstance(nearest := as_float(value), float):
            return nearest
        raise RegressionError("This square root is too large or too small: change the units.")
    if isinstance(value, (tuple, list)):
        return getattr(kind, "_make", kind)(map(rounded, value))
    return value.rounded() if hasattr(value, "rounded") else value


def as_float(value: Fraction | float) -> Fraction | float:
    """The nearest float, or a Fraction if the value is too large or too small for one."""
    if isinstance(value, float):
        return value
    top, bottom = value.as_integer_ratio()
    try:
        nearest = top / bottom
    except OverflowError:
        return Fraction(top, bottom)
    return nearest if abs(nearest) > 1e-307 or top == 0 else Fraction(top, bottom)


def root(square: Fraction | float) -> Fraction | float:
    """The square root: a Fraction when it is rational, a float otherwise.

    >>> print(root(Fraction(9, 4)), root(Fraction(2)))
    3/2 1.4142135623730951
    """
    return result(unrounded_root(square))


def never_rounded_to_one(work: Callable[P, Any]) -> Callable[P, Fraction | float]:
    """Mark a formula that gives ±1 only when that is exact, as a correlation must."""

    @wraps(work)
    def run(*args: P.args, **options: P.kwargs) -> Any:
        value = work(*args, **options)
        if isinstance(value, Unrounded) and 0 < value.bottom - abs(value.top) <= value.bottom >> 53:
            return Unrounded(2**53 - 1 if value.top > 0 else 1 - 2**53, 2**53)
        return value

    return run


def as_decimal(value: Fraction | float) -> Decimal:
    """Fifteen digits of a number of any length, for a message."""
    top, bottom = value.as_integer_ratio()
    spare = max(0, min(top.bit_length(), bottom.bit_length()) - 128)
    return Context(prec=15).divide(top >> spare, bottom >> spare)


class LongFraction(Fraction):
    """An exact Fraction with thousands of digits. It prints as the decimal that it is near.

    >>> print(LongFraction(2 * 10**5000 + 1, 3 * 10**5000))
    about 0.666666666666667
    """

    __slots__ = ()

    def __str__(self) -> str:
        return f"about {as_decimal(self)}"

    __repr__ = __str__

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), self.as_integer_ratio()
