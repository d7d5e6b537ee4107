"""Maths is typeset by KaTeX while the book builds, and an equation's label is its number."""

import json
import os
import subprocess
from functools import cache
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx

from bookext.computed import complain
from bookext.line_breaks import Piece, pieces
from bookext.tree import Formula, words
from gentlereg.explain.to_html import for_copying
from gentlereg.site.sources import CONF


@cache
def katex_process(node_modules: str, owner: int) -> Any:
    """One KaTeX for each of Sphinx's processes. It ends when its `owner` does."""
    command = ["node", f"{CONF}/bookext/katex.cjs", f"{node_modules}/katex"]
    return subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
    )


@cache
def katex(node_modules: str, latex: str, displayed: bool, output: str) -> Any:
    """The HTML of a formula. `output` is KaTeX's option of that name."""
    process = katex_process(node_modules, os.getpid())
    print(json.dumps([latex, displayed, output]), file=process.stdin, flush=True)
    reply = json.loads(process.stdout.readline())
    if "error" in reply:
        raise SyntaxError(reply["error"])
    return reply["html"]


def as_html(node_modules: str, formula: Formula) -> Any:
    """A displayed formula is set whole for screen readers, and in pieces so that it can wrap."""

    def nested(piece: Piece | str) -> Any:
        if isinstance(piece, str):
            return katex(node_modules, piece, True, "html")
        return f'<span class="{piece.kind}">{"".join(map(nested, piece.parts))}</span>'

    latex = formula.astext()
    if isinstance(formula, nodes.math):
        return katex(node_modules, latex, False, "htmlAndMathml")
    spoken, seen = katex(node_modules, latex, True, "mathml"), nested(pieces(latex))
    return f'<span class="spoken">{spoken}</span><span aria-hidden="true">{seen}</span>'


def typeset(app: Sphinx, page: nodes.document) -> None:
    """Keep the HTML of each formula on its node."""
    for node in page.findall():
        if isinstance(node, Formula):
            try:
                node["html"] = as_html(app.config.node_modules, node) + for_copying(words(node))
                if "`" in node.astext():
                    complain(page, node.line, "a blank is filled only between dollar signs")
            except SyntaxError as error:
                node["html"] = ""
                complain(page, node.line, f"bad LaTeX: {error}")


def number_by_label(app: Sphinx, page: nodes.document) -> None:
    """`$$ … $$ (2.1)` is equation (2.1), as in the report, whatever comes before it."""
    for node in page.findall(nodes.math_block):
        if label := node.get("label"):
            node["number"] = label
            app.env.domains.math_domain.equations[label] = (app.env.docname, label)
