"""Maths is typeset by KaTeX while the book builds, and an equation's label is its number."""

import json
import os
import subprocess
from functools import cache
from itertools import chain
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx

from bookext.computed import complain
from bookext.line_breaks import Piece, pieces
from bookext.tree import Formula, words
from gentlereg.explain.to_html import for_copying
from gentlereg.site.sources import CONF

Job = tuple[str, bool, str]  # LaTeX, whether it is displayed, and KaTeX's `output` option


@cache
def katex(node_modules: str, owner: int) -> Any:
    """One KaTeX for each of Sphinx's processes. It ends when its `owner` does."""
    command = ["node", f"{CONF}/bookext/katex.cjs", f"{node_modules}/katex"]
    return subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
    )


def run_katex(app: Sphinx, jobs: list[Job]) -> dict[Any, Any]:
    """The "html" or the "error" of each job."""
    process = katex(app.config.node_modules, os.getpid())
    print(json.dumps(jobs), file=process.stdin, flush=True)
    return dict(zip(jobs, json.loads(process.stdout.readline()), strict=True))


def plan_for(formula: Formula) -> list[str | Job]:
    """A formula's HTML, with a job in the place of each part that KaTeX must write.

    A displayed formula is set whole for screen readers, and in pieces so that it can wrap.
    """
    latex = formula.astext()
    if isinstance(formula, nodes.math):
        return [(latex, False, "htmlAndMathml")]
    spoken: list[str | Job] = ['<span class="spoken">', (latex, True, "mathml"), "</span>"]
    return [*spoken, '<span aria-hidden="true">', *nested(pieces(latex)), "</span>"]


def nested(piece: Piece | str) -> list[str | Job]:
    if isinstance(piece, str):
        return [(piece, True, "html")]
    return [f'<span class="{piece.kind}">', *chain(*map(nested, piece.parts)), "</span>"]


def typeset(app: Sphinx, page: nodes.document) -> None:
    """Send KaTeX the whole page at once, and keep its HTML on each formula's node."""
    plans = {node: plan_for(node) for node in page.findall() if isinstance(node, Formula)}
    jobs = {part for part in chain(*plans.values()) if not isinstance(part, str)}
    replies = run_katex(app, list(jobs)) if jobs else {}
    for node, plan in plans.items():
        parts = [replies.get(part, {"html": part}) for part in plan]
        node["html"] = "".join(part.get("html", "") for part in parts) + for_copying(words(node))
        if errors := [part["error"] for part in parts if "error" in part]:
            complain(page, node.line, f"bad LaTeX: {errors[0]}")
        elif "`" in node.astext():
            complain(page, node.line, "a blank is filled only between dollar signs")


def number_by_label(app: Sphinx, page: nodes.document) -> None:
    """`$$ … $$ (2.1)` is equation (2.1), as in the report, whatever comes before it."""
    for node in page.findall(nodes.math_block):
        if label := node.get("label"):
            node["number"] = label
            app.env.domains.math_domain.equations[label] = (app.env.docname, label)
