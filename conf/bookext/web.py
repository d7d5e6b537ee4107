"""Making the site: what is done to each page, and then to the whole, in order."""

import shutil
import subprocess
import sys
from html import escape
from pathlib import Path
from typing import Any

from docutils import nodes
from docutils.nodes import Element
from sphinx.application import Sphinx
from sphinx.errors import ExtensionError
from sphinx.writers.html5 import HTML5Translator

from bookext import assets, downloads, lab_pack, live, offline, search, typography
from bookext.lab_archives import LAB
from bookext.notebooks import has_notebook, write_notebook
from bookext.output import render
from bookext.slides import write_slides
from bookext.tree import chapter_of, words
from gentlereg.site.npm import npm_install

CONTEXTS = {
    "lab": live.lab_context,
    "practice": live.practice_context,
    "homework": live.homework_context,
    "chapter-downloads": downloads.listing_context,
    "all-figures": downloads.listing_context,
}
"""What a template needs to know, beyond the facts in its own node."""


class PageTranslator(HTML5Translator):
    """Writes folds, links to boxes, and the maths that KaTeX has already typeset."""

    def visit_fold(self, node: Element) -> None:
        self.body.append(self.starttag(node, "details"))

    def depart_fold(self, node: Element) -> None:
        self.body.append("</details>\n")

    def visit_fold_title(self, node: Element) -> None:
        self.body.append("<summary><span>")

    def depart_fold_title(self, node: Element) -> None:
        self.body.append("</span></summary>\n")

    def depart_title(self, node: nodes.title) -> None:
        """An exercise or a named box has a link to itself, as a heading has."""
        if isinstance(node.parent, nodes.admonition):
            self.add_permalink_ref(node.parent, "Link to this")
        super().depart_title(node)

    def visit_math(self, node: Element, math_env: str = "") -> None:
        self.body.append(f"{self.starttag(node, 'span', '', CLASS='math')}{node['html']}</span>")
        raise nodes.SkipNode

    def visit_math_block(self, node: Element, math_env: str = "") -> None:
        self.body.append(self.starttag(node, "div", "", CLASS="equation"))
        self.body.append(f'<div class="formula">{node["html"]}</div>')
        if node.get("number"):
            number = escape(node["number"])
            self.body.append(f'<a class="equation-number" href="#{node["ids"][0]}">({number})</a>')
        self.body.append("</div>\n")
        raise nodes.SkipNode


def start_site(app: Sphinx) -> None:
    app.builder.search = False  # type: ignore[attr-defined]  # we have our own
    assets.add(app)
    if (app.srcdir / "lab.md").exists():  # a book without a lab needs no Python packed
        pack_lab(app)


def pack_lab(app: Sphinx) -> None:
    """Whatever must be packed is packed while Sphinx works on the pages."""
    work = Path(app.config.node_modules).parents[1]
    modules = npm_install(LAB / "package.json", work / "lab-npm")
    parts = lab_pack.parts(modules)
    command = [sys.executable, "-m", lab_pack.__name__, str(modules)]
    packer = None if all(map(Path.exists, parts)) else subprocess.Popen(command)
    app.config.html_context["lab"] = f"_static/lab/{parts.scripts.name}"

    def add_to_site(app: Sphinx, error: Exception | None) -> None:
        if packer and packer.wait():
            raise ExtensionError("The lab could not be packed: see the message above.")
        if error:
            return
        out = app.outdir / "_static" / "lab"
        if not (out / parts.scripts.name).exists():  # its name changes with any part
            shutil.rmtree(out, ignore_errors=True)
            for part in parts:
                shutil.copytree(part, out / part.name)
        offline.write_worker(app.outdir)

    app.connect("build-finished", add_to_site, priority=1000)  # when all else is written


def pages_to_write_again(app: Sphinx, env: Any) -> Any:
    """All, if something that any page may point to has changed. Sphinx would leave them stale."""
    std, equations = env.domains.standard_domain, env.domains.math_domain.equations
    contents = {name: str(headings) for name, headings in env.tocs.items()}
    targets = [*map(dict, (std.labels, std.objects, equations)), contents]
    targets.append(app.config.html_context.get("lab"))
    before, env.link_targets = getattr(env, "link_targets", None), targets
    return [] if before == targets else env.found_docs


def finish_page(app: Sphinx, page: nodes.document, docname: str) -> None:
    """The notebook and the search index take the page before it gets the web's furniture."""
    if has_notebook(app, docname):
        write_notebook(app, page, docname)
    search.note_page(app, page, docname)
    if chapter_of(docname):
        live.add_page_code(page)
    parts = [part for part in page.findall(nodes.raw) if "template" in part]
    for number, part in enumerate(parts):
        name = part["template"]
        context = CONTEXTS[name](app) if name in CONTEXTS else {}
        part += nodes.Text(render(f"{name}.html", context, box=part, id=f"live-{number}"))
    downloads.add_links(app, page, docname)
    typography.finish(page)


def frame_page(
    app: Sphinx, name: str, template: str, context: dict[str, Any], page: nodes.document | None
) -> None:
    """Tell templates/layout.html about the page. A chapter's slides use the same facts."""
    if page:
        # For a browser's tab. Typeset maths with its tags removed would say each letter four times.
        context["plain_title"] = words(app.env.titles[name])
        controls = {part["template"] for part in page.findall(nodes.raw) if "live" in part}
        context["starts_python"] = controls & {"lab", "practice"}
        # A chapter with no cells may still have a reader's kept edits to show.
        context["is_live"] = controls or chapter_of(name)
        if chapter_of(name):
            write_slides(app, page, context)


def finish_site(app: Sphinx, error: Exception | None) -> None:
    if not error:
        search.write_index(app)
        downloads.write_files(app)
        assets.remove_unused(app)


def setup(app: Sphinx) -> None:
    app.set_translator("html", PageTranslator)
    app.connect("builder-inited", start_site)
    app.connect("env-updated", pages_to_write_again)
    app.connect("doctree-resolved", finish_page)
    app.connect("html-page-context", frame_page)
    app.connect("build-finished", finish_site, priority=900)  # after the theme's own files
