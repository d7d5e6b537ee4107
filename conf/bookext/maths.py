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
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)


@cache
def katex(node_modules: str, latex: str, displayed: bool, output: str) -> Any:
    """The "html" of a formula, or its "error". `output` is KaTeX's option of that name."""
    process = katex_process(node_modules, os.getpid())
    process.stdin.write(json.dumps([latex, displayed, output]).encode() + b"\n")
    process.stdin.flush()
    return json.loads(process.stdout.readline())


def typeset(app: Sphinx, page: nodes.document) -> None:
    """Keep the HTML of each formula on its node."""
    for node in page.findall(nodes.Element):
        if isinstance(node, Formula):
            errors: list[str] = []
            node["html"] = as_html(app, node, errors) + for_copying(words(node))
            if errors:
                complain(page, node.line, f"bad LaTeX: {errors[0]}")
            elif "`" in node.astext():
                complain(page, node.line, "a blank is filled only between dollar signs")


def as_html(app: Sphinx, formula: Formula, errors: list[str]) -> str:
    """A displayed formula is set whole for screen readers, and in pieces so that it can wrap."""
    is_displayed = isinstance(formula, nodes.math_block)

    def html(piece: Piece | str, output: str = "html") -> str:
        if isinstance(piece, Piece):
            return f'<span class="{piece.kind}">{"".join(map(html, piece.parts))}</span>'
        reply = katex(app.config.node_modules, piece, is_displayed, output)
        if "error" in reply:
            errors.append(reply["error"])
        return str(reply.get("html"))

    latex = formula.astext()
    if not is_displayed:
        return html(latex, "htmlAndMathml")
    spoken, seen = html(latex, "mathml"), html(pieces(latex))
    return f'<span class="spoken">{spoken}</span><span aria-hidden="true">{seen}</span>'


def number_by_label(app: Sphinx, page: nodes.document) -> None:
    """`$$ … $$ (2.1)` is equation (2.1), as in the report, whatever comes before it."""
    for node in page.findall(nodes.math_block):
        if label := node.get("label"):
            node["number"] = label
            app.env.domains.math_domain.equations[label] = (app.env.docname, label)
