"""Writing the book's boxes, figures, tables and equations with the commands of gentlebook.sty."""

import re
from collections.abc import Sequence
from functools import cached_property

from docutils import nodes
from docutils.nodes import Element, Node
from sphinx.writers.latex import LaTeXTranslator

from bookext.line_breaks import Piece, pieces
from bookext.printing.tables import table
from bookext.tree import fold, has_class, marked

ACCENTED = re.compile("([A-Za-z])([\u0302\u0304])")  # x̄ is two characters, and TeX needs one
ACCENTS = {"\u0302": r"\^", "\u0304": r"\="}
SHORT_TERM = 8  # terms of up to this many letters stand beside their definitions


class group(nodes.General, Element):
    """Nodes between two pieces of LaTeX, `opening` and `closing`."""


def raw(latex: str) -> group:
    return group(opening=latex, closing="\n")


def environment(name: str, *content: Node) -> group:
    return group("", *content, opening=f"\n\\begin{{{name}}}\n", closing=f"\n\\end{{{name}}}\n")


def command(name: str, *arguments: str | Sequence[Node]) -> group:
    parts = ([nodes.Text(part)] if isinstance(part, str) else part for part in arguments)
    braced = (group("", *part, opening="{", closing="}") for part in parts)
    return group("", *braced, opening=f"\\{name}", closing="%\n")


def page_of(docname: str, anchor: str) -> group:
    return group(opening=rf"\pageref{{\detokenize{{{docname}:{anchor}}}}}", closing="")


def in_pieces(piece: Piece | str) -> str:
    r"""A formula that gentlebook.sty can break where the site would wrap it.

    >>> print(in_pieces(pieces("a + b")))
    \together{\term{a}\allowbreak \term{{}+ b}}
    """
    if isinstance(piece, str):
        return rf"\term{{{piece}}}"
    parts = [in_pieces(part) for part in piece.parts]
    if piece.kind == "rows":
        return r"\newrow ".join(map(str.__add__, parts[::2], parts[1::2]))
    joined = (r"\hskip2em " if piece.kind == "clauses" else r"\allowbreak ").join(parts)
    return rf"\together{{{joined}}}" if len(parts) > 1 and piece.kind != "rest" else joined


class BookTranslator(LaTeXTranslator):
    """Titles, captions and equations carry their own numbers, so LaTeX numbers nothing."""

    def written(self, content: Sequence[Node]) -> str:
        self.pushbody([])
        for node in content:
            node.walkabout(self)
        return "".join(self.popbody()).strip()

    def anchors(self, node: Element) -> str:
        return self.hypertarget_to(node, anchor=True) if node["ids"] else ""

    def astext(self) -> str:
        return ACCENTED.sub(lambda m: f"{ACCENTS[m[2]]}{{{m[1]}}}", super().astext())

    def visit_target(self, node: Element) -> None:
        if not isinstance(node.next_node(ascend=True), nodes.admonition | fold):  # has its own
            super().visit_target(node)

    def visit_group(self, node: group) -> None:
        self.body.append(node["opening"])

    def depart_group(self, node: group) -> None:
        self.body.append(node["closing"] + self.anchors(node))

    def visit_title(self, node: Element) -> None:
        if number := node.parent.get("chapter"):
            kind = "Appendix" if number == "A" else f"Chapter {number}"
            whole = self.written(node.children)
            words = re.sub(r"^(\d+\.|Appendix[:.]) ", "", whole)
            self.body.append(
                rf"\bookchapter{{{kind}}}{{{whole}}}{{{words[:1].upper()}{words[1:]}}}"
            )
            self.body.append(self.hypertarget_to(node.parent) + "\n")
            raise nodes.SkipNode
        super().visit_title(node)

    def visit_admonition(self, node: Element) -> None:
        title, *content = node.children
        kind = next(iter(node["classes"]), "note")
        self.body.append(f"\n\\begin{{bookbox}}{{{kind}}}{{{self.written(title.children)}}}")
        self.body.append(f"{{{self.anchors(node)}}}\n{self.written(content)}\n\\end{{bookbox}}\n")
        raise nodes.SkipNode

    visit_fold = visit_admonition  # paper cannot fold

    def visit_figure(self, node: Element) -> None:
        """A figure floats, unless it is inside something that it must not leave."""
        floats = isinstance(node.parent, nodes.section) and node.parent["ids"]
        file = self.builder.images[next(node.findall(nodes.image))["uri"]]
        caption = [part for words in node.findall(nodes.caption) for part in words.children]
        picture = rf"\bookfigure{{{self.anchors(node)}}}{{{file}}}{{{self.written(caption)}}}"
        place = "figure" if floats else "fixedfigure"
        self.body.append(f"\n\\begin{{{place}}}\n{picture}\n\\end{{{place}}}\n")
        raise nodes.SkipNode

    def visit_math_block(self, node: Element) -> None:
        """An equation that opens an item of a list stands beside the item's number.

        Any other is given both whole and in pieces, for LaTeX to choose between.
        """
        label, latex = node.get("label"), " ".join(node.astext().split())
        parts = in_pieces(pieces(latex))
        tag = rf"\tag{{{label}}}\label{{equation:{node['docname']}:{label}}}" if label else ""
        if isinstance(node.parent, nodes.list_item) and node.parent[0] is node and not tag:
            self.body.append(f"\\stepequation{{{parts}}}\n")
        else:
            if self.body and self.body[-1] == "\n":
                self.body.pop()  # a blank line before an equation would print as one
            self.body.append(f"\n\\bookequation{{{tag}}}{{{latex}}}{{{parts}}}\n")
        raise nodes.SkipNode

    def visit_table(self, node: Element) -> None:
        self.body.append(f"\n{self.anchors(node)}{table(node, self.written)}\n")
        raise nodes.SkipNode

    def visit_definition_list(self, node: Element) -> None:
        short = all(len(term.astext()) <= SHORT_TERM for term in node.findall(nodes.term))
        kind = "labelled" if short else "entries"
        self.body.append(f"\n\\begin{{{kind}}}\n")
        for *terms, definition in (item.children for item in node.children):
            heading = ", ".join(self.written(term.children) for term in terms)
            anchors = "".join(self.anchors(t) for t in terms if isinstance(t, nodes.term))
            self.body.append(
                f"\\entry{{{heading}}}{{{anchors}}}{self.written(definition.children)}\n"
            )
        self.body.append(f"\\end{{{kind}}}\n")
        raise nodes.SkipNode

    def visit_abbreviation(self, node: Element) -> None:
        """Sphinx would spell out what the * in a signature means, in the middle of it."""
        raise nodes.SkipDeparture

    @cached_property
    def section_anchors(self) -> set[str]:
        return {anchor for part in self.document.findall(nodes.section) for anchor in part["ids"]}

    def depart_reference(self, node: Element) -> None:
        """Paper cannot be clicked, and sections have no numbers, so "see X" gives X's page."""
        super().depart_reference(node)
        address = node.get("refuri") or f"#{node.get('refid')}"
        docname, _, anchor = address.removeprefix("%").partition("#")
        if anchor in self.section_anchors and marked(node, "std-ref"):
            page = page_of(docname or self.curfilestack[-1], anchor)["opening"]
            self.body.append(rf"\onpage{{{page}}}")

    def visit_paragraph(self, node: Element) -> None:
        super().visit_paragraph(node)
        if has_class(node, "citation-text"):
            self.body.append(r"\citationstyle ")
