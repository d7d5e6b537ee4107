"""The package's docstrings are plain text, with `code` and examples. autodoc reads markup."""

import re
from typing import Any

from docutils.nodes import Node
from sphinx import addnodes
from sphinx.application import Sphinx

MARKUP = re.compile(r"(`[^`]*`)|([*|\\]|_\b)")


def as_markup(block: str) -> str:
    r"""
    >>> print(as_markup("Up to |r| times t*,\n  or `a * b`."))
    Up to \|r\| times t\*, or ``a * b``\ .
    """
    if block.startswith(">>>"):
        return block
    words = " ".join(block.split())
    return MARKUP.sub(lambda m: rf"`{m[1]}`\ " if m[1] else rf"\{m[2]}", words)


def keep_plain(app: Sphinx, what: str, name: str, obj: Any, options: Any, lines: list[str]) -> None:
    """The page introduces each module in its own words, so a module's docstring is left out."""
    blocks = [] if what == "module" else "\n".join(lines).strip().split("\n\n")
    lines[:] = [line for block in blocks for line in [*as_markup(block).splitlines(), ""]]


def drop_bare_fields(page: Node) -> None:
    """A named tuple's field that nobody described is already in its class's signature."""
    for words in list(page.findall(addnodes.desc_content)):
        if words.astext().startswith("Alias for field number"):
            words.parent.parent.remove(words.parent)
