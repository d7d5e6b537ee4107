"""The questions that a table can raise, and the arguments of `read_table` that answer them."""

from typing import NamedTuple


class Choice(NamedTuple):
    about: str
    options: dict[str, str]
    """Each value, with a plain label. It is empty if the values come from the table itself."""


CHOICES = {
    "decimal": Choice(
        "the decimal mark, if 1,200 is unclear",
        {"point": "The decimal mark is a point", "comma": "The decimal mark is a comma"},
    ),
    "header": Choice(
        "whether a first row of numbers, such as years, names the columns",
        {"yes": "That row names the columns", "no": "That row is a point"},
    ),
    "unnamed": Choice(
        "which column has no name, if the header is one name short",
        {"first": "The first column has no name", "last": "The last column has no name"},
    ),
    "missing": Choice("numbers that mean 'no value', such as -999; or none", {}),
    "summaries": Choice(
        "what to do with rows that look like totals or means",
        {"skip": "Leave out the summary rows", "keep": "They are points, so keep them"},
    ),
    "hidden": Choice(
        "what to do with a workbook's hidden or filtered rows",
        {"skip": "Leave out the hidden rows", "keep": "Use the hidden rows too"},
    ),
    "dates": Choice(
        "how to read dates such as 20240131",
        {"days": "Count days, with the earliest date as day 1", "numbers": "They are not dates"},
    ),
}
