"""What a reader may skip: {optional} folds, optional sections, and the {source} of a definition."""

import inspect
import pkgutil
import re
from textwrap import dedent

from docutils import nodes
from docutils.nodes import Node, Text

from bookext.references import Named
from bookext.tree import fold, fold_title, has_class, tag, words

EXAMPLE = re.compile(r'\n\s*>>> .*?(?=\n\n|""")', re.DOTALL)


class Optional(Named):
    """A proof or an aside. The argument is its title."""

    required_arguments = 1

    def folded(self, title: list[Node], *classes: str) -> fold:
        heading = fold_title("", "", tag("Optional:"), Text(" "), *title)
        box = fold("", heading, classes=["aside", *classes])
        self.anchor(box, "".join(map(words, title)))
        box += self.parse_content_to_nodes()
        return box

    def run(self) -> list[Node]:
        return [self.folded(self.inline(self.arguments[0]))]


class Source(Optional):
    """The package's own code for each name in the argument. The body goes above the code."""

    def run(self) -> list[Node]:
        names = self.arguments[0].split()
        title = ", ".join(f"`{name.rpartition('.')[2]}`" for name in names)
        box = self.folded(self.inline(f"The Python for {title}"), "source")
        try:
            code = "\n\n".join(map(source_of, names))
            box += nodes.literal_block(code, code, language="python")
        except (AttributeError, ImportError, OSError, TypeError, ValueError) as error:
            self.complain(f"there is no source for {self.arguments[0]}: {error}")
        return [box]


def source_of(name: str) -> str:
    """A function, property or class as it is written, without its docstrings' examples."""
    thing = pkgutil.resolve_name(name)
    code = dedent(inspect.getsource(getattr(thing, "fget", getattr(thing, "func", thing))))
    return re.sub(r'\n *""""""', "", EXAMPLE.sub("", code)).rstrip()


def mark_optional_sections(page: Node) -> None:
    """`{.optional}` above a heading says so beneath it, with a link to where the path goes on."""
    for section in page.findall(nodes.section):
        if has_class(section, "optional"):
            note = nodes.paragraph("", "", tag("Optional:"), classes=["skip-note"])
            later = section.findall(nodes.section, include_self=False, descend=False, ascend=True)
            if onward := next((s for s in later if not has_class(s, "optional")), None):
                title = onward[0].deepcopy().children
                link = nodes.reference("", "", *title, refid=onward["ids"][0], internal=True)
                note += [Text(" you can skip to “"), link, Text("”.")]
            else:
                note += Text(" you can skip this section.")
            section.insert(1, note)
