"""The book's other forms, its figures and data sets, and the links that lead to them.

Figures are offered as SVG. static/book/pictures.js makes a PNG in the browser when someone asks
for one, which costs the build nothing.
"""

import re
import shutil
from typing import Any

from docutils import nodes
from docutils.nodes import Node, Text
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxRole

from bookext.computed import PageDirective, complain
from bookext.notebooks import has_notebook
from bookext.output import render, write
from bookext.tree import link, marked, raw_html, top_section, web_part, words
from bookext.wheel import WHEEL, wheel
from gentlereg.site.sources import PACKAGE, PDF

DATA = PACKAGE / "data"
DARK_COLOURS = re.compile(r"@media \(prefers-color-scheme: dark\)\{.*?\}(?=</style>)")


class Listing(PageDirective):
    """{chapter-downloads} lists the slides and notebooks, and {all-figures} the figures."""

    def run(self) -> list[Node]:
        self.env.note_reread()  # a change to any page may change the list
        return [web_part(self.name)]


class Wheel(PageDirective):
    """A link to the package's wheel."""

    def run(self) -> list[Node]:
        return [nodes.paragraph("", "", link(WHEEL, WHEEL))]


def csv_role(role: SphinxRole) -> Node:
    """{csv}`galton` is a link to that data set's file."""
    name = f"{role.text}.csv"
    if not (DATA / name).is_file():
        complain(role.inliner.document, role.lineno, f"the package has no data set {name}")
    return link(name, f"data/{name}")


def listing_context(app: Sphinx) -> dict[str, Any]:
    env = app.env
    in_order = dict.fromkeys([*env.collect_relations(), *sorted(env.found_docs)])  # strays last
    pages = [
        {
            "name": name,
            "title": words(env.titles[name]),
            "has_notebook": has_notebook(app, name),
            "figures": env.metadata[name]["figures"],
        }
        for name in in_order
    ]
    return {"pages": pages}


def add_links(app: Sphinx, page: Node, docname: str) -> None:
    """From a chapter to its other forms, and from the cover to the PDF."""
    if has_notebook(app, docname):
        links = render("other-forms.html", {"page": docname, "pdf": app.config.pdf and PDF})
        top_section(page).insert(1, raw_html(links))
    if app.config.pdf:
        for buttons in marked(page, "start-here"):
            buttons += [Text(" "), link("Get the PDF", PDF)]


def write_files(app: Sphinx) -> None:
    shown = {name for _, name in app.env.images.values()}
    for picture in [*app.outdir.glob("_images/*"), *app.outdir.glob("figures/*")]:
        if picture.name not in shown:  # it may be part of a solution that has been withheld
            picture.unlink()
    for name in app.env.found_docs:
        for figure in app.env.metadata[name]["figures"]:  # on white, whatever the viewer's theme
            svg = (app.srcdir / figure["uri"]).read_text("utf-8")
            write(app, f"figures/{figure['name']}.svg", DARK_COLOURS.sub("", svg))
    for table in DATA.glob("*.csv"):
        write(app, f"data/{table.name}", table.read_bytes())
    if not (app.outdir / WHEEL).exists():  # a change to the package empties the folder
        write(app, WHEEL, wheel())
    (app.outdir / PDF).unlink(missing_ok=True)
    if app.config.pdf:
        shutil.copy(app.config.pdf, app.outdir)
