"""Computed text: {eval} in prose, `blanks` in formulas, {compute}, {when} and the example data."""

import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import myst_nb.sphinx_
from docutils import nodes
from docutils.nodes import Node, Text
from markdown_it.tree import SyntaxTreeNode
from myst_nb.sphinx_ import SphinxNbRenderer
from sphinx.application import Sphinx
from sphinx.util import logging
from sphinx.util.docutils import SphinxDirective, SphinxRole

logger = logging.getLogger(__name__)
ESCAPE = re.compile(r"\{typed\}`([^`]*)`")
STUDY_PLACEHOLDER = re.compile(r"\{\{ (hours|grades) \}\}")


def complain(page: nodes.document, line: int | None, message: str) -> None:
    """Fail the build, naming the file and the line."""
    logger.warning(message, location=f"{page['source']}:{line}")


def as_typed(page: nodes.document) -> str:
    return Path(page["source"]).read_text("utf-8-sig")


def ask(page: nodes.document, line: int, question: str, code: str, *more: str) -> Any:
    """Call a function of `answers` in the page's cells. A failure is reported, and gives None."""
    if "nb_renderer" not in page:
        complain(page, line, "to compute, a page needs `file_format: mystnb` at its top")
        return None
    arguments = f"{question!r}, globals(), {code!r}, *{more}"
    call = f"__import__('bookext.answers').answers.reply({arguments})"
    outputs = page["nb_renderer"].renderer.nb_client.eval_variable(call)
    reply = outputs[-1]["data"]["application/json"]
    # After one failure, names that it left undefined would only bury its message.
    if "error" in reply and not (page.get("failed") and reply["error"].startswith("NameError")):
        page["failed"] = True
        culprit = code.strip().split("\n")[reply["line"] - 1].strip()
        # MyST knows only where a paragraph starts, so look on from there.
        lines = enumerate(as_typed(page).splitlines(), 1)
        found = next((n for n, text in lines if n >= line - 1 and culprit in text), line)
        complain(page, found, f"{reply['error']} (in: {culprit})")
    return reply.get("answer")


class Role(SphinxRole):
    """A role, from a function that makes its one node."""

    def __init__(self, make: Callable[[SphinxRole], Node]) -> None:
        self.make = make

    def run(self) -> tuple[list[Node], list[nodes.system_message]]:
        return [self.make(self)], []


def eval_role(role: SphinxRole) -> Node:
    """{eval}`study.y_bar` writes the value for a sentence: "about 83.67"."""
    return Text(ask(role.inliner.document, role.lineno, "phrase", role.text) or "")


def typed_role(role: SphinxRole) -> Node:
    """{typed}`3` is the one way to type a number that is not a result."""
    return Text(role.text)


class PageDirective(SphinxDirective):
    """A directive that can question the page's cells."""

    final_argument_whitespace = True

    def ask(self, question: str, *arguments: str) -> Any:
        return ask(self.state.document, self.lineno, question, *arguments)

    def complain(self, message: str) -> None:
        complain(self.state.document, self.lineno, message)

    def body(self, *classes: str) -> nodes.container:
        return nodes.container("", *self.parse_content_to_nodes(), classes=list(classes))


class Eval(PageDirective):
    """Shows a worked step or a table without its code."""

    required_arguments = 1

    def run(self) -> list[Node]:
        text = self.ask("markdown", self.arguments[0])
        return self.parse_text_to_nodes(text or "", offset=self.content_offset)


class Compute(PageDirective):
    """Runs Python that the reader need not see: set-up, and an `assert` for each claim."""

    has_content = True

    def run(self) -> list[Node]:
        code = "\n".join(self.content)
        self.ask("run", code)
        return [nodes.comment(classes=["hidden-code"], code=code)]  # for notebooks and live cells


class When(PageDirective):
    """Text that appears only if a condition holds for the data."""

    required_arguments = 1
    has_content = True

    def run(self) -> list[Node]:
        return self.parse_content_to_nodes() if self.ask("holds", self.arguments[0]) else []


class FillingRenderer(SphinxNbRenderer):
    """Fills the blanks of each formula before MyST makes a node of it."""

    def _filled(self, node: SyntaxTreeNode) -> SyntaxTreeNode:
        assert node.token
        latex = ESCAPE.sub(r"\1", node.content)
        if "`" in latex:
            latex = ask(self.document, node.map[0] if node.map else 0, "filled", latex) or "?"
        node.token.content = latex
        return node

    def render_math_inline(self, token: SyntaxTreeNode) -> None:
        super().render_math_inline(self._filled(token))

    def render_math_block(self, token: SyntaxTreeNode) -> None:
        super().render_math_block(self._filled(token))

    def render_math_block_label(self, token: SyntaxTreeNode) -> None:
        super().render_math_block_label(self._filled(token))


def fill_blanks_in_formulas() -> None:
    """myst-nb has no hook for this, so we replace its renderer. A test compares the two."""
    setattr(myst_nb.sphinx_, "SphinxNbRenderer", FillingRenderer)  # noqa: B010


def insert_study(app: Sphinx, docname: str, source: list[str]) -> None:
    """Write the running example's values into the cell that shows them."""
    study = json.loads(app.config.study)
    source[0] = STUDY_PLACEHOLDER.sub(lambda name: f"[{', '.join(study[name[1]])}]", source[0])
