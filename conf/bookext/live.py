"""The parts of a page that run Python in the reader's browser, and what their templates need.

Each directive leaves a container in the page. Only the site fills it with controls.
"""

import json
from typing import Any

from docutils.nodes import Element, Node
from markupsafe import Markup, escape
from sphinx.application import Sphinx

from bookext.computed import PageDirective
from bookext.tree import chapter_of, has_class, raw_html, web_part


class Live(PageDirective):
    def controls(self, kind: str, **facts: Any) -> list[Node]:
        """The body, and then the template of the directive's name."""
        box = self.body(kind)
        box += web_part(self.name, live=True, **facts)
        return [box]


class TryIt(Live):
    """Makes the figure before it draggable. Arguments: a scene, and Python that gives a Sample."""

    required_arguments = 2
    has_content = True

    def run(self) -> list[Node]:
        scene, sample = self.arguments
        return self.controls("try-it", scene=scene, link=self.ask("lab_link", sample, scene))


class Lab(TryIt):
    """Turns the figure before it into the lab. The argument is Python that gives a Sample."""

    required_arguments = 1

    def run(self) -> list[Node]:
        return self.controls("lab", link=self.ask("lab_link", self.arguments[0], "lab"))


class Experiment(Lab):
    """The argument calls a function of `gentlereg.lab.experiments`. The body says what to try.

    It is a kind of try-it box, so print and notebooks leave it out and keep the figure.
    """

    def run(self) -> list[Node]:
        return self.controls("try-it", setup=self.ask("experiment", self.arguments[0]))


class Practice(Live):
    """Asks the generated questions. As {homework}, it sets them for a class."""

    def run(self) -> list[Node]:
        return self.controls(self.name)


def add_page_code(page: Element) -> None:
    """All the page's Python, in order, as far as its last cell. Marks the cells as editable."""
    steps = []
    for node in page.findall(Element):
        if has_class(node, "hidden-code"):
            steps.append({"code": node["code"], "hidden": True})
        elif has_class(node, "cell_input"):
            node.parent["classes"].append("editable")
            steps.append({"code": node.astext(), "hidden": False})
    while steps and steps[-1]["hidden"]:
        steps.pop()
    if steps:
        data = json.dumps(steps).replace("<", "\\u003c")
        page += raw_html(f'<script type="application/json" id="page-code">{data}</script>')


# These import late, so that a build that leaves their pages alone does not load what they need.


def lab_context(app: Sphinx) -> dict[str, Any]:
    from gentlereg.data.datasets import BUNDLED
    from gentlereg.lab.further import MENUS
    from gentlereg.lab.layers import CHOICES

    subscript = Markup("<i>s<sub>xy</sub></i>")
    switches = {name: escape(title).replace("s_xy", subscript) for name, title in CHOICES.items()}
    return {"switches": switches, "data_sets": BUNDLED, "menus": MENUS}


def homework_context(app: Sphinx) -> dict[str, Any]:
    """The chapters that have questions, and the skills of each."""
    from gentlereg.practice.formats import newest
    from gentlereg.practice.homework import MAX_NAME

    pages = {chapter_of(name): name for name in app.env.titles}
    chapters = [
        {
            "number": number,
            "title": app.env.titles[page].astext(),
            "address": f"{page}.html",
            "skills": newest().skills(number),
            "usual": usual,
        }
        for number, usual in newest().chapters.items()
        if (page := pages.get(str(number)))
    ]
    return {"chapters": chapters, "longest_title": MAX_NAME}


def practice_context(app: Sphinx) -> dict[str, Any]:
    """The same chapters, and some first questions to show before Python starts."""
    from gentlereg.lab.practice_page import openers
    from gentlereg.practice.marking import HOW_TO_ANSWER

    context = homework_context(app)
    first = {f"chapter-{c['number']}": openers([c["number"]]) for c in context["chapters"]}
    return context | {"openers": {"": openers([]), **first}, "how_to_answer": HOW_TO_ANSWER}
