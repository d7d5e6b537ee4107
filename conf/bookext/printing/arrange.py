"""Putting the site's pages in a book's order: cover, preface, chapters, and answers at the back."""

from docutils import nodes
from docutils.nodes import Element, Node, Text
from sphinx import addnodes
from sphinx.application import Sphinx

from bookext import citing
from bookext.printing.answers import answers
from bookext.printing.latex import command, environment, raw
from bookext.printing.tables import LONG
from bookext.tree import chapter_of, link, marked, top_section

WEB_ONLY_PAGES = {
    "lab": "lets you drag points and lines, or paste in your own data, and shows all the working",
    "practice": "asks you fresh questions, marks your answers and gives hints",
    "homework": "makes worksheets and keys for a class, and quizzes for Moodle and Canvas",
    "downloads": "offers slides, notebooks, figures and data sets",
}
ONE_PAGE = "formulas"
SHORT_CELL = 20  # lines of code and formulas


def arrange(app: Sphinx, doctree: Node, docname: str) -> None:
    """The tree holds the whole book, with each page inside a table of contents of the index."""
    for node in marked(doctree, "try-it", "start-here"):
        node.parent.remove(node)
    pages = {page["docname"]: page for page in doctree.findall(addnodes.start_of_file)}
    for contents in marked(doctree, "toctree-wrapper"):
        contents.parent.remove(contents)

    book = top_section(doctree)
    title, *front = book.children
    cover = _cover(app, front)
    preface = nodes.section("", nodes.title("", "Preface"), *front, ids=["preface"])
    for name in WEB_ONLY_PAGES:
        if name in pages:
            preface += _pointer(pages.pop(name), app.config.html_baseurl)
    for name, page in pages.items():
        section = top_section(page)
        section["chapter"] = chapter_of(name)
        if name == ONE_PAGE:
            section[1:] = [environment("onepage", *section[1:])]

    back = answers(pages)
    book[:] = [title, *cover, preface, raw(r"\startchapters"), *pages.values(), *back]
    for cell in filter(_is_short, marked(doctree, "cell")):  # keep code with its result
        cell[:] = [environment("shortcell", *cell.children)]


def _cover(app: Sphinx, front: list[Node]) -> list[Node]:
    """Takes the opening line and the first figure out of `front`."""
    motto = next(iter(front), nodes.paragraph())
    figure = next((node for node in front if isinstance(node, nodes.figure)), None)
    front[:] = [node for node in front if node not in (motto, figure)]
    picture = [environment("coverpicture", figure)] if figure else []
    small_print = [
        nodes.paragraph("", "To cite this book: ", *citing.apa(citing.book(app.config))),
        nodes.paragraph(
            "", "The text and figures are under CC BY 4.0, and the code is under the MIT licence."
        ),
    ]
    return [
        environment("cover", command("motto", motto.astext()), *picture),
        environment("smallprint", *small_print),
        raw(r"\startcontents"),
    ]


def _pointer(page: Element, site: str) -> Node:
    """A page that only works in a browser becomes one sentence, which keeps its anchors."""
    name, section = page["docname"], top_section(page)
    words = nodes.paragraph("", f"A page of the book’s website that {WEB_ONLY_PAGES[name]}.")
    if site:
        address = f"{site}{name}.html"
        words += [Text(" Open it at "), link(address, address)]
    section["ids"] = [anchor for node in section.findall(Element) for anchor in node["ids"]]
    section[1:] = [words]
    return page


def _is_short(cell: Node) -> bool:
    """A long cell must be free to run on to the next page."""
    blocks = [*cell.findall(nodes.literal_block), *cell.findall(nodes.math_block)]
    lines = sum(len(block.astext().splitlines()) for block in blocks)
    return len(list(cell.findall(nodes.row))) <= LONG and lines <= SHORT_CELL
