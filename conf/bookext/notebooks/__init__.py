"""Each chapter as a notebook, written from the finished page, so it holds the same numbers."""

import ast
from html import escape
from pathlib import Path
from typing import Any

import nbformat
from docutils import nodes
from docutils.nodes import Element
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output
from sphinx.application import Sphinx

from bookext.notebooks.markdown import Markdown
from bookext.output import write
from bookext.tree import chapter_of, has_class, marked, top_section
from bookext.wheel import WHEEL

METADATA = {
    "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"},
    "language_info": {"name": "python"},
}
FOLDED = {"jupyter": {"source_hidden": True}}
HOW_TO_RUN = (
    "*From {book.project}, version {book.version}, by {book.author} (CC BY 4.0). You can read this "
    "notebook as it is. To run it, run the cells in order, the folded ones too. The first one "
    "installs the `gentlereg` package{source}*"
)
FROM_THE_SITE = " from the book’s website. If that fails, download this notebook again."
FROM_A_FILE = (
    f". Before you run it, get `{WHEEL}` from the book’s Downloads page, and put it in the same "
    "folder as this notebook. In Colab, upload it under Files."
)
# Always a file, never the bare name: on the public index, that name is not ours.
INSTALL = """\
from importlib.metadata import distributions

if "{book.version}" not in [found.version for found in distributions(name="gentlereg")]:
    %pip install --quiet {folder}{wheel}"""


class Notebook(Markdown):
    """Collects the cells of one page."""

    def __init__(self, app: Sphinx, docname: str) -> None:
        super().__init__(app, docname)
        executed = Path(app.env.mystnb_config.output_folder, f"{docname}.ipynb")  # type: ignore[attr-defined]
        self.executed = nbformat.read(executed, as_version=4)
        self.cells: list[Any] = []
        self.waiting: list[str] = []  # hidden Python, left out unless a later cell may need it

    def add_section(self, section: Element, level: int = 1) -> None:
        title, *content = section.children
        self.add_text(f"{'#' * level} {self.words(title)}", new_cell=True)
        if level == 1:
            self.add_installing()
        for node in content:
            if isinstance(node, nodes.section):
                self.add_section(node, level + 1)
            elif isinstance(node, Element):
                self.add(node)

    def add(self, node: Element) -> None:
        if has_class(node, "cell"):
            cell = self.executed.cells[node["cell_index"]]
            self.add_code(cell.source, cell.outputs)
        elif has_class(node, "plot"):
            image = next(node.findall(nodes.image))
            source = f"data:image/svg+xml;base64,{self.picture(image)}"
            shown = {"text/html": f'<img src="{source}" alt="{escape(image["alt"])}" width="480">'}
            self.add_code(node["code"], [new_output("display_data", shown)], metadata=FOLDED)
            self.add_text(self.block(node[-1]))
        else:
            self.waiting += [without_checks(part["code"]) for part in marked(node, "hidden-code")]
            self.add_text(self.block(node), new_cell=isinstance(node, nodes.admonition))

    def add_text(self, text: str, new_cell: bool = False) -> None:
        if not text:
            return
        if not new_cell and self.cells[-1].cell_type == "markdown":
            self.cells[-1].source += f"\n\n{text}"
        else:
            self.cells.append(new_markdown_cell(text))
        if self.attachments:
            self.cells[-1].setdefault("attachments", {}).update(self.attachments)
            self.attachments.clear()

    def add_code(self, code: str, outputs: list[Any], **more: Any) -> None:
        set_up, self.waiting = "\n".join(filter(None, self.waiting)), []
        if set_up:
            self.add_code(set_up, [], metadata=FOLDED)
        count = 1 + sum(cell.cell_type == "code" for cell in self.cells)
        for output in outputs:
            if "execution_count" in output:
                output.execution_count = count
        self.cells.append(new_code_cell(code, outputs=outputs, execution_count=count, **more))

    def add_installing(self) -> None:
        """A site with no address cannot be fetched from, so its reader brings the file."""
        book, site = self.app.config, self.app.config.html_baseurl
        self.add_text(HOW_TO_RUN.format(book=book, source=FROM_THE_SITE if site else FROM_A_FILE))
        self.add_code(INSTALL.format(book=book, folder=site or "./", wheel=WHEEL), [])


def without_checks(code: str) -> str:
    r"""The book's own checks would only trip a reader who tries other numbers.

    >>> without_checks("n = 3\nassert (\n    n == 3\n)\nm = n")
    'n = 3\nm = n'
    """
    lines = code.split("\n")
    for step in reversed(ast.parse(code).body):
        if isinstance(step, ast.Assert):
            del lines[step.lineno - 1 : step.end_lineno]
    return "\n".join(lines).strip()


def write_notebook(app: Sphinx, page: Element, docname: str) -> None:
    notebook = Notebook(app, docname)
    notebook.add_section(top_section(page))
    for number, cell in enumerate(notebook.cells, 1):
        cell.id = f"cell-{number}"
    text = nbformat.writes(new_notebook(cells=notebook.cells, metadata=METADATA))
    write(app, f"notebooks/{docname}.ipynb", text + "\n")


def has_notebook(app: Sphinx, docname: str) -> bool:
    return bool(chapter_of(docname)) and app.env.metadata[docname].get("file_format") == "mystnb"
