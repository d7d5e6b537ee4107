"""A finished page as the Markdown that plain Jupyter understands."""

import base64
import re
from collections.abc import Iterable
from html import escape as html_escape
from pathlib import Path
from textwrap import indent
from urllib.parse import urljoin

from docutils import nodes
from docutils.nodes import Element, Node, Text
from sphinx.application import Sphinx

from bookext.tree import fold, has_class
from gentlereg.explain.to_markdown import escape

QUOTED = nodes.Admonition | nodes.block_quote
RULES = {"text-right": "--:", "text-center": ":-:"}


class Markdown:
    def __init__(self, app: Sphinx, docname: str) -> None:
        self.app, self.docname = app, docname
        self.attachments: dict[str, dict[str, str]] = {}  # pictures that the text refers to

    def blocks(self, content: Iterable[Node]) -> str:
        return "\n\n".join(filter(None, map(self.block, content)))

    def block(self, node: Node) -> str:
        match node:
            case nodes.Invisible() | nodes.raw():
                return ""
            case nodes.container() if has_class(node, "try-it"):
                return ""
            case nodes.paragraph() | nodes.caption():
                return self.words(node)
            case nodes.title() | nodes.term():
                return f"**{self.words(node)}**"
            case nodes.math_block():  # on one line, or a quotation's > would end up inside it
                tag = rf" \tag{{{node['number']}}}" if node.get("number") else ""
                return f"$${_maths(node)}{tag}$$"
            case nodes.literal_block():
                return f"```\n{node.astext()}\n```"
            case nodes.image():
                name = Path(node["uri"]).name
                self.attachments[name] = {"image/svg+xml": self.picture(node)}
                return f"![{escape(node['alt'])}](attachment:{name})"
            case nodes.bullet_list() | nodes.enumerated_list():
                return self.items(node)
            case nodes.table():
                return self.table(node)
            case fold():
                summary = f"<summary>{' '.join(_in_summary(node[0]).split())}</summary>"
                return f"<details>\n{summary}\n\n{self.blocks(node[1:])}\n\n</details>"
            case Element() if isinstance(node, QUOTED) and not has_class(node, "exercise"):
                return indent(self.blocks(node.children), "> ", lambda line: True)
        return self.blocks(node.children)

    def items(self, node: Element) -> str:
        items = []
        for number, item in enumerate(node.children, node.get("start", 1)):
            mark = f"{number}. " if isinstance(node, nodes.enumerated_list) else "- "
            items.append(mark + indent(self.blocks(item.children), " " * len(mark)).lstrip())
        return ("\n\n" if any("\n" in item for item in items) else "\n").join(items)

    def table(self, node: Element) -> str:
        rows = [list(row.findall(nodes.entry)) for row in node.findall(nodes.row)]
        lines = [[self.blocks(cell.children) for cell in row] for row in rows]
        lines.insert(1, [RULES.get("".join(cell["classes"]), ":--") for cell in rows[0]])
        return "\n".join(f"| {' | '.join(line)} |" for line in lines)

    def words(self, node: Node) -> str:
        return "".join(map(self.inline, node.children)).strip()

    def inline(self, node: Node) -> str:
        match node:
            case Text():  # alone in a span, a dollar cannot pair up with another
                return escape(node.astext()).replace(r"\$", r"<span>\$</span>")
            case nodes.math():
                return f"${_maths(node)}$"
            case nodes.literal():
                return f"`{node.astext()}`"
            case nodes.strong():
                return f"**{self.words(node)}**"
            case nodes.emphasis():
                return f"*{self.words(node)}*"
            case nodes.reference() if address := self.address(node):
                return f"[{self.words(node)}](<{address}>)"
            case nodes.inline() if has_class(node, "std-term"):
                return f"*{self.words(node)}*"
            case nodes.inline() if has_class(node, "caption-number"):
                return f"**{self.words(node)}** "
            case nodes.raw():
                return ""
        return "".join(map(self.inline, node.children))

    def address(self, link: Element) -> str:
        """A link into the book can only work if the book has an address."""
        target: str = link.get("refuri") or f"#{link.get('refid', '')}"
        if "://" in target:
            return target
        site = self.app.config.html_baseurl
        return urljoin(f"{site}{self.docname}.html", target) if site else ""

    def picture(self, image: Element) -> str:
        return base64.b64encode(Path(self.app.srcdir, image["uri"]).read_bytes()).decode()


def _in_summary(node: Node) -> str:
    """Markdown is not read inside a <summary>, though maths is."""
    if isinstance(node, Text):
        return html_escape(node.astext(), quote=False).replace("$", "<span>$</span>")
    if isinstance(node, nodes.math):
        return f"${_maths(node)}$"
    return "".join(map(_in_summary, node.children))


def _maths(node: Element) -> str:
    r"""Without the signs that Markdown would take for a table's edge or for HTML.

    >>> print(_maths(nodes.math("", "|r| <1")))
    \vert r\vert \lt 1
    """
    names = {"|": r"\vert ", r"\|": r"\Vert ", "<": r"\lt ", ">": r"\gt "}
    latex = re.sub(r"\\.|[|<>]", lambda sign: names.get(sign[0], sign[0]), node.astext())
    return " ".join(latex.split())
