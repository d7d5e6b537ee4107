"""What search can find: the words of each section, exercise, figure, equation and term.

static/book/search.js gives these to MiniSearch, on the search page alone.
"""

import json
import re
from collections.abc import Iterator
from typing import TypedDict

from docutils import nodes
from docutils.nodes import Element, Node
from sphinx import addnodes
from sphinx.application import Sphinx

from bookext.output import write
from bookext.tree import fold, fold_title, has_class, words

UNSEARCHED = {"solution", "choice", "try-it", "skip-note", "toctree-wrapper"}  # no answer is quoted
TITLES = (nodes.title, nodes.term, fold_title, addnodes.desc_signature)


class Place(TypedDict):
    address: str
    title: str
    page: str
    passages: list[str]


def title_of(title: Node) -> str:
    return re.sub(r"^(?=\d+\. )", "Chapter ", " ".join(words(title).split()))


def heading(node: Element) -> tuple[str, str] | None:
    """The anchor and the title of a node that a result can lead to."""
    match node:
        case nodes.section() | nodes.admonition() | fold() if node["ids"]:
            return node["ids"][0], title_of(node[0])
        case nodes.figure() if node["ids"] and (caption := node.next_node(nodes.caption)):
            return node["ids"][0], words(caption).split(". ")[0]
        case nodes.math_block() if node.get("number"):
            return node["ids"][0], f"Equation ({node['number']})"
        case nodes.definition_list_item() if (terms := list(node.findall(nodes.term)))[0]["ids"]:
            return terms[0]["ids"][0], ", or ".join(map(words, terms))
        case addnodes.desc():
            signature = next(node.findall(addnodes.desc_signature))
            return (signature["ids"][0], signature["fullname"]) if signature["ids"] else None
    return None


def places(node: Element, around: Place) -> Iterator[Place]:
    """Each place in `node`. Words that are in none of them join the place `around` it."""
    if has_class(node, *UNSEARCHED):
        return
    if found := heading(node):
        address = f"{around['address'].partition('#')[0]}#{found[0]}"
        around = Place(address=address, title=found[1], page=around["page"], passages=[])
        yield around
    if isinstance(node, nodes.TextElement | nodes.row):
        if passage := " ".join(words(node).split()):
            around["passages"].append(passage.removeprefix(f"{around['title']}. "))
    else:
        for child in node.children:
            is_title = found and isinstance(child, TITLES)
            if isinstance(child, Element) and not is_title:
                yield from places(child, around)


def note_page(app: Sphinx, page: Element, docname: str) -> None:
    """Keep the page's places beside its tree, for builds that leave the page alone."""
    for count, aside in enumerate(page.findall(fold), 1):
        if has_class(aside, "aside") and not aside["ids"]:
            aside["ids"] = [f"fold-{count}"]  # so that a result can open it
    title = title_of(app.env.titles[docname])
    found = places(page, Place(address=f"{docname}.html", title=title, page=title, passages=[]))
    (app.doctreedir / f"{docname}.json").write_text(json.dumps(list(found)))


def write_index(app: Sphinx) -> None:
    """Plain scripts, unlike modules and fetched data, also load from a folder on disk."""
    found = []
    for name in app.env.collect_relations():  # in the book's order
        found += json.loads((app.doctreedir / f"{name}.json").read_text())
    write(app, "_static/search/places.js", f"var PLACES = {json.dumps(found, ensure_ascii=False)};")
