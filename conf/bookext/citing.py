"""References in APA style and BibTeX, all from CITATION.cff.

The book is called `book`. Any other work is called after its first author, or after both if it
has two: `galton`, `joarder-omar`. A further work by the same authors adds its year: `galton-1889`.

sphinxcontrib-bibtex reads no CITATION.cff, and its APA style drops a report's number and the book's
version, which are what an instructor comes here for.
"""

import re
from datetime import date
from functools import cache
from typing import Any, TypeAlias

import yaml
from docutils import nodes
from docutils.nodes import Node, Text
from sphinx.config import Config

from bookext.computed import PageDirective
from bookext.tree import link
from gentlereg.site.sources import CITATION

Work: TypeAlias = dict[str, Any]
BIBTEX_TYPES = {"book": "book", "report": "techreport"}


@cache
def works() -> dict[str, Work]:
    citation = yaml.safe_load(CITATION.read_text("utf-8"))
    found = {"book": citation["preferred-citation"]}
    for work in citation["references"]:
        found[f"{_key(work)}-{work['year']}" if _key(work) in found else _key(work)] = work
    return found


def book(config: Config) -> Work:
    return works()["book"] | ({"url": config.html_baseurl} if config.html_baseurl else {})


def _key(work: Work) -> str:
    named = work["authors"] if len(work["authors"]) == 2 else work["authors"][:1]
    return nodes.make_id(" ".join(author.get("family-names") or author["name"] for author in named))


def released(work: Work) -> str:
    """
    >>> released({"version": "1.2.0", "date-released": "2030-03-09"})
    'Version 1.2.0, 9 March 2030'
    """
    day = date.fromisoformat(work["date-released"])
    return f"Version {work['version']}, {day.day} {day:%B %Y}"


def authors(work: Work) -> str:
    """Family names and initials, as APA lists them."""
    *others, last = map(_name, work["authors"])
    return f"{', '.join(others)}, & {last}" if others else last


def _name(author: dict[str, str]) -> str:
    initials = [f"{name[0]}." for name in author.get("given-names", "").split()]
    return author.get("name") or f"{author['family-names']}, {' '.join(initials)}"


def apa(work: Work) -> list[Node]:
    opening = f"{authors(work).removesuffix('.')}. ({work['year']}). "
    if work["type"] == "article":
        opening += f"{work['title']}. "
        italic = f"{work['journal']}, {work['volume']}"
        issue = f"({work['issue']})" if "issue" in work else ""
        closing = f"{issue}, {'–'.join(str(work[k]) for k in ('start', 'end') if k in work)}."
    else:
        italic = work["title"]
        which = f" (Version {work['version']})" if "version" in work else ""
        which += f" ({work['edition']} ed.)" if "edition" in work else ""
        which += f" (Technical Report {work['number']})" if "number" in work else ""
        closing = f"{which}. {_issuer(work)}." if _issuer(work) else f"{which}."
    address = f"https://doi.org/{work['doi']}" if "doi" in work else work.get("url")
    where = [Text(" "), link(address, address)] if address else []
    return [Text(opening), nodes.emphasis("", italic), Text(closing), *where]


def _issuer(work: Work) -> str:
    body = work.get("institution") or work.get("publisher") or {}
    return ", ".join(filter(None, [body.get("name"), work.get("department")]))


def bibtex(key: str, work: Work) -> str:
    """An entry for a book or a report. Braces keep a group's name, and a title's capitals."""
    names = (
        f"{{{a['name']}}}" if "name" in a else f"{a['family-names']}, {a['given-names']}"
        for a in work["authors"]
    )
    fields = {
        "author": " and ".join(names),
        "title": f"{{{work['title']}}}",
        "institution": _issuer(work),
        "number": work.get("number"),
        "year": work["year"],
        "note": "version" in work and f"Version {work['version']}",
    }
    fields = {name: re.sub("[&%#]", r"\\\g<0>", str(text)) for name, text in fields.items() if text}
    if "url" in work:
        fields["url"] = work["url"]
    lines = "".join(f"  {name} = {{{text}}},\n" for name, text in fields.items())
    return f"@{BIBTEX_TYPES[work['type']]}{{{key}{work['year']},\n{lines}}}"


def syllabus(work: Work) -> str:
    where = f"Free online at {work['url']}" if "url" in work else "A free, open textbook"
    title = f"{work['title']}, version {work['version']} ({work['year']})"
    return f"{authors(work)}, {title}. {where} (CC BY 4.0)."


class Cite(PageDirective):
    """{apa}, {bibtex}, {syllabus} and {version}. The argument names a work.

    The body of {apa} is a note on the work.
    """

    required_arguments = 1
    has_content = True

    def run(self) -> list[Node]:
        key = self.arguments[0]
        work = book(self.config) if key == "book" else works().get(key)
        if work is None:
            self.complain(f"CITATION.cff has no {key}. It has: {', '.join(works())}")
            return []
        if key == "book" and work["version"] != self.config.version:
            self.complain(f"CITATION.cff must have the package's version, {self.config.version}")
        match self.name:
            case "bibtex":
                entry = bibtex("gentlereg" if key == "book" else key, work)
                return [nodes.literal_block(entry, entry, language="bibtex")]
            case "syllabus":
                return [nodes.block_quote("", nodes.paragraph("", syllabus(work)))]
            case "version":
                return [nodes.paragraph("", "", nodes.strong("", f"{released(work)}."))]
        reference = nodes.paragraph("", "", *apa(work), classes=["citation-text"])
        return [reference, self.body("annotation")] if self.content else [reference]
