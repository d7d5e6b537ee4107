"""{plot}: a figure drawn by the package, with its own alt text and a computed caption."""

import os
from pathlib import Path

from docutils import nodes
from docutils.nodes import Node
from sphinx.application import Sphinx

from bookext.references import Named
from bookext.tree import chapter_of, marked, words


class Plot(Named):
    """The argument is Python that gives a Figure. The body is the caption."""

    required_arguments = 1

    def run(self) -> list[Node]:
        figure = nodes.figure(classes=["plot"], code=self.arguments[0])
        title = self.number(figure, "Figure")
        suffix = "pdf" if self.config.for_print else "svg"
        path = Path(self.env.doctreedir.parent, "figures", f"{self.options.get('name')}.{suffix}")
        path.parent.mkdir(exist_ok=True)
        picture = self.ask("figure", figure["code"], str(path))
        if picture is None:
            return []
        figure += nodes.image(uri="/" + os.path.relpath(path, self.env.srcdir), **picture)
        match self.parse_content_to_nodes():
            case [nodes.paragraph() as caption]:
                if chapter_of(self.env.docname):
                    caption.insert(0, nodes.inline("", f"{title}. ", classes=["caption-number"]))
                figure += nodes.caption("", "", *caption.children)
            case _:
                self.complain("a figure needs a caption of one paragraph")
        return [figure]


def note_figures(app: Sphinx, page: Node) -> None:
    """Sphinx keeps a page's metadata from build to build, and drops it when the page changes."""
    app.env.metadata[app.env.docname]["figures"] = [
        {"name": name, "caption": words(figure[-1]), **image.attributes}
        for figure in marked(page, "plot")
        for name in figure["ids"][:1]
        for image in figure.findall(nodes.image)
    ]
