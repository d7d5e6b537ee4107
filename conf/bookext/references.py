"""Numbers and anchors for headings, figures and boxes."""

from typing import ClassVar

from docutils import nodes
from docutils.nodes import Element, Node, Text
from docutils.parsers.rst import directives
from sphinx.util.docutils import SphinxRole
from sphinx.util.typing import OptionSpec

from bookext.computed import PageDirective, as_typed, complain
from bookext.tree import chapter_of, link


class Named(PageDirective):
    """A directive whose :name: is its anchor, so that links to it survive when numbers change."""

    has_content = True
    option_spec: ClassVar[OptionSpec] = {"name": directives.unchanged_required}

    def inline(self, text: str) -> list[Node]:
        return self.parse_inline(text, lineno=self.lineno)[0]

    def anchor(self, node: Element, title: str) -> None:
        """Give the node the :name:, if there is one. A link to it says `title`."""
        self.set_source_info(node)
        labels, name = self.env.domains.standard_domain, self.options.get("name")
        if name in labels.labels:
            self.complain(f"the name {name} is used twice")
        elif name:
            node["ids"].append(name)
            labels.note_hyperlink_target(name, self.env.docname, name, title)

    def number(self, node: Element, kind: str) -> str:
        """Give the node its anchor, and return its title, such as "Figure 2.3"."""
        chapter = chapter_of(self.env.docname)
        title = f"{kind} {chapter}.{self.env.new_serialno(kind) + 1}" if chapter else kind
        if "name" not in self.options:
            self.complain(f"this {kind.lower()} needs a :name:, which is its anchor")
        self.anchor(node, title)
        return title


def anchor_by_label(page: nodes.document) -> None:
    """A heading's anchor is its label, so that neither new wording nor other data can change it."""
    lines = as_typed(page).splitlines()
    for section in page.findall(nodes.section):
        labels = [page.nameids[name] for name in section["names"] if page.nametypes[name]]
        heading = lines[section.line - 1] if section.line else ""
        if labels:
            section["ids"] = labels
        elif "{eval}" in heading or ("$" in heading and "`" in heading):
            complain(page, section.line, "a computed heading needs a (label)= as its anchor")


def practice_role(role: SphinxRole) -> Node:
    """{practice}`these words` lead to fresh questions on this page's chapter."""
    site = role.config.html_baseurl if role.config.for_print else ""
    if role.config.for_print and not site:
        return Text(f"{role.text} on the book’s website")
    return link(role.text, f"{site}practice.html#chapter-{chapter_of(role.env.docname)}")
