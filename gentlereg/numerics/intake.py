"""Taking in a column of values: exactly where we can, as float64 where it came that way."""

from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from decimal import Decimal
from fractions import Fraction
from typing import Any

from gentlereg.errors import RegressionError
from gentlereg.numerics.columns import Column, places_of
from gentlereg.numerics.exact import exact, ratio
from gentlereg.numerics.rounding import result
from gentlereg.numerics.rows import LongTuple
from gentlereg.numerics.unrounded import Unrounded

MAX_GROUPS = 1000


def read_columns(x: Any, y: Any) -> tuple[Any, Any]:
    """Both columns exact, or both NumPy arrays if either is an array of floats."""
    if hasattr(x, "iloc") and hasattr(y, "iloc") and not x.index.equals(y.index):
        raise RegressionError(
            "x and y have different pandas indexes, so it is not clear which x goes with "
            "which y. Take both from one DataFrame."
        )
    x, y = _unwrap(x, "x"), _unwrap(y, "y")
    if is_float_array(x) and is_float_array(y):
        return x, y
    if is_float_array(x) or is_float_array(y):
        x_floats, y_floats = _as_floats(x, "x"), _as_floats(y, "y")
        if x_floats is not None and y_floats is not None:
            return x_floats, y_floats
    xs, ys = exact_column(x, "x"), exact_column(y, "y")
    return (xs, ys) if xs.is_exact == ys.is_exact else (xs.in_floats(), ys.in_floats())


def is_float_array(values: Any) -> bool:
    return hasattr(values, "dtype") and values.dtype.kind == "f"


def _kind(values: Any) -> str:
    """NumPy's letter for what an array holds."""
    return getattr(getattr(values, "dtype", None), "kind", "")


def _unwrap(values: Any, name: str) -> Any:
    """A list, a plain one-dimensional NumPy array or a Column of whole numbers."""
    if not hasattr(values, "ndim"):
        if isinstance(values, list):
            return values
        if isinstance(values, Column):
            return getattr(values, "array", values)
        if isinstance(values, LongTuple) and values.numbers is not None:
            return values.numbers
        if isinstance(values, str | bytes | Mapping | Set) or not isinstance(values, Iterable):
            raise RegressionError(f"{name} must be a list of numbers, such as [4, 5, 6].")
        return list(values)
    import numpy as np

    if values.ndim != 1:
        raise RegressionError(f"{name} must be one column, but its shape is {values.shape}.")
    if values.dtype.kind in ("m", "M"):
        raise RegressionError(f"{name} holds dates or times. Turn them into numbers, like days.")
    if type(values) is np.ndarray:
        return values
    if np.ma.isMaskedArray(values) and np.ma.is_masked(values):
        return values.tolist()  # a masked entry becomes None, and is reported as missing
    return np.asarray(values)


def _as_floats(values: Any, name: str) -> Any:
    """The column as an array, or None if floats would merge whole numbers such as 10¹⁸ + 1."""
    import numpy as np

    if is_float_array(values):
        return values
    if _kind(values) in ("i", "u", "b"):
        size = max(int(values.max(initial=0)), -int(values.min(initial=0)))
        return values if size <= 2**53 else None
    if isinstance(values, list) and set(map(type, values)) <= {float, np.float64}:
        return np.array(values, dtype=np.float64)
    column = exact_column(values, name)
    is_typed = column.is_exact or column.scale == 1
    if is_typed and max(column.scale, max(map(abs, column.wholes), default=0)) > 2**53:
        return None
    floats = np.array(column.in_floats().rounded())  # of Fractions, if floats cannot hold them
    return floats if is_float_array(floats) else None


def exact_column(values: Any, name: str, start: int = 0) -> Column:
    """Read every value exactly, or say which one cannot be read."""
    if isinstance(values, Column):
        return values
    items = values.tolist() if hasattr(values, "tolist") else values
    kinds = set(map(type, items))
    if kinds <= {int}:
        return Column(list(items))
    if kinds == {Fraction}:
        return Column.of([value.as_integer_ratio() for value in items])
    if kinds <= {int, float} and (column := _short_decimals(items)):
        return column
    if kinds <= {str, Decimal} and (column := _short_texts(list(map(str, items)))):
        return column
    ratios: list[tuple[int, int]] = []
    try:
        ratios.extend(map(ratio, items))
    except RegressionError as error:
        point = start + len(ratios) + 1
        raise RegressionError(f"Look at {name} in point {point}: {error}.") from None
    return Column.of(ratios, is_exact=not any(issubclass(k, Unrounded) for k in kinds))


def _short_decimals(values: list[float]) -> Column | None:
    """A fast way in for floats such as 2.25: shift the point, round, and check the way back."""
    for scale in (100.0, 1e4, 1e6, 1e8):
        try:
            if any(round(value * scale) / scale != value for value in values[:3]):
                continue
            wholes = [(value * scale).__round__() for value in values]
        except (OverflowError, ValueError):
            return None
        # Up to 15 digits, only one decimal gives a float back, so it is the one that was typed.
        if min(wholes) > -1e15 and max(wholes) < 1e15 and [w / scale for w in wholes] == values:
            return Column(wholes, int(scale))
    return None


def _short_texts(texts: list[str]) -> Column | None:
    """The same way in for text such as "2.25", which is short enough to survive as a float."""
    if max(map(len, texts)) > 15 or "e" in "".join(texts).lower():
        return None
    try:
        return _short_decimals(list(map(float, texts)))
    except ValueError:
        return None


def for_each(x: Any, rule: Callable[[Any], Any]) -> Any:
    """Apply a rule to one number, or to all in a list, a column or a NumPy or pandas array."""
    if type(x) in (int, Fraction) or isinstance(x, Column):
        return result(rule(x))
    if isinstance(x, list | tuple | range | LongTuple):
        return [for_each(value, rule) for value in x]
    if not (hasattr(x, "ndim") and hasattr(x, "__len__")):
        return result(rule(exact(x)))
    if x.ndim == 0:
        return for_each(x.item(), rule)
    if _kind(x) not in ("i", "u", "f"):
        raise RegressionError("x must hold numbers, in one list, array or column.")
    from gentlereg.numerics.float_columns import apply_to_array

    return apply_to_array(rule, x)


def stacked(columns: Sequence[Column]) -> Column:
    """Columns one below another. Beside NumPy floats, a typed 0.1 becomes the float 0.1."""
    given = [_unwrap(column, "x") for column in columns]
    if any(map(is_float_array, given)):
        arrays = [_as_floats(values, "x") for values in given]
        if not any(array is None for array in arrays):
            import numpy as np

            from gentlereg.numerics.float_columns import FloatColumn

            return FloatColumn(np.concatenate(arrays))
    return columns[0].joined(*columns[1:])


def confidence_level(level: object) -> Fraction:
    """A level such as 0.95, as a fraction."""
    share = exact(level)
    if not Fraction(1, 10**12) <= share <= 1 - Fraction(1, 10**12):
        raise RegressionError(f"The level must be between 0 and 1, such as 0.95, not {level}.")
    return share


def third_column(values: Any, n: int) -> Column:
    """A column of numbers to go beside n points."""
    given = _unwrap(values, "z")
    if len(given) != n:
        raise RegressionError(f"There are {n} points and {len(given)} values of z: give one each.")
    if not is_float_array(given):
        return exact_column(given, "z")
    from gentlereg.numerics.float_columns import FloatColumn

    return FloatColumn(finite_floats(given, "z").copy())


def finite_floats(column: Any, name: str) -> Any:
    """An array as float64, or a message that names the first value that is not a number."""
    import numpy as np

    floats = column.astype(np.float64, copy=False)
    finite = np.isfinite(floats)
    if not finite.all():
        first = int(finite.argmin())
        exact_column([floats.item(first)], name, start=first)  # raises
    return floats


def places_by_label(labels: Any, n: int) -> dict[Any, list[int]]:
    """The points of each group, from a label for each of n points."""
    if isinstance(labels, str | Mapping | Set) or not isinstance(labels, Iterable):
        raise RegressionError("Give a list with a label for each point, such as ['A', 'A', 'B'].")
    places = places_of(labels.tolist() if hasattr(labels, "tolist") else labels)
    if (count := sum(map(len, places.values()))) != n:
        raise RegressionError(f"There are {n} points and {count} labels: give one each.")
    for label, indexes in places.items():
        if label is None or str(label).strip() in ("", "<NA>") or label != label:
            raise RegressionError(f"Point {indexes[0] + 1} has no label, so it is in no group.")
    if len(places) > MAX_GROUPS:
        raise RegressionError(f"That makes {len(places):,} groups. The limit is {MAX_GROUPS:,}.")
    return places
