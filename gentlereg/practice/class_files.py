"""The three files for a class: the worksheets to print, the worked keys, and a table of answers."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from html import escape
from math import ceil
from typing import NamedTuple

from gentlereg.explain.blocks import Block, table, with_decimal
from gentlereg.explain.numbers import write
from gentlereg.explain.to_html import inline, page, to_html
from gentlereg.messages import printable
from gentlereg.numerics.draws import Progress
from gentlereg.practice.homework import Homework, check_size
from gentlereg.practice.marking import HOW_TO_ANSWER
from gentlereg.practice.parts import NumberPart, Part, digits, rounding_margin
from gentlereg.practice.questions import Question
from gentlereg.practice.sheets import Picture, labelled, opening, options

TABLE_COLUMNS = 13  # of answers, across one printed page
SHORT_OPTION = 10  # characters; such options share a line
STYLE = """
main > h1, .as-text { display: none; }
.paper { margin-bottom: 4rem; }
.paper header { display: flex; flex-wrap: wrap; align-items: baseline; gap: .2em 1.5em;
  margin-bottom: .5em; padding-bottom: .3em; border-bottom: 1.5px solid; }
.paper h2 { margin: 0 auto 0 0; padding: 0; border: 0; font-size: 1.3em; }
.paper h3 { margin: 1.2em 0 .2em; font-size: 1em; }
.paper small { color: #555; font-size: .85em; font-weight: normal; }
.paper :is(p, figure, .working-table, .working-equation) { margin-block: .35em; }
.paper .options p { margin-block: .15em; padding-left: 2em; text-indent: -1.3em; }
.options.short { display: flex; flex-wrap: wrap; }
.paper .blank { padding-top: .5em; }
.blank span { display: inline-block; width: 7em; border-bottom: 1px solid; }
header .blank span { width: 15em; }
.solved { margin-top: .4em; padding-left: .6em; border-left: 2px solid #999; }
.solved > p:last-child { font-weight: 600; }
.slips { margin: .3em 0; padding-left: 1.2em; color: #444; font-size: .92em; }
.code { padding: .5em; border: 1px solid; font-family: monospace; overflow-wrap: anywhere; }
.cover .working-table :is(th, td) { padding: .2em .4em; border-bottom: 1px solid #ccc; }
.cover table { width: 100%; }
.to-print { padding: .5em .8em; background: #eef2f7; }
@page { margin: 14mm 13mm; }
@media print {
  body { font: 10pt/1.3 Helvetica, Arial, sans-serif; }
  .key, .cover { font-size: 8.5pt; }
  .to-print { display: none; }
  .paper { margin: 0; }
  .paper + .paper { break-before: page; }
  .questions { columns: 2; column-gap: 2em; column-rule: 1px solid #ccc; }
  .paper h3 { margin: 0; padding-top: .8em; }
  .sheet-question, .part, .slips li, .cover tr { break-inside: avoid; }
  .sheet-question:has(.part + .part) { break-inside: auto; }
  .cover .working-table:first-of-type { break-inside: auto; }
  .paper .working-table { font-size: .92em; }
  .paper .working-table table { min-width: 0; }
  .paper .working-table :is(th, td) { padding-block: .05em; padding-left: .7em; padding-right: 0; }
  .paper .working-table tr > :first-child { padding-left: 0; }
  .paper figure svg { display: block; width: 62mm; margin: auto; }
  .worksheet .panels svg { width: 74mm; }
  .key .plot svg { width: 50mm; }
}
"""


class Paper(NamedTuple):
    """One version of a piece of homework, with the HTML of its questions and of their solutions."""

    name: str
    questions: list[Question]
    sheet: str
    key: str


def papers(work: Homework, names: Sequence[str], progress: Progress) -> Iterator[Paper]:
    check_size(len(names), work.length)
    for done, name in enumerate(names, start=1):
        yield paper(work, name)
        progress(done * work.length, len(names) * work.length)


def paper(work: Homework, name: str) -> Paper:
    questions, sheet, key = work.questions(name), "", ""
    for number, asked in enumerate(questions, start=1):
        start = f"<h3>Question {number} <small>(chapter {asked.chapter})</small></h3>\n"
        start += _html(opening(asked))
        sheet += f'<section class="sheet-question">{start}'
        key += start
        for part in asked.parts:
            asking = _html(labelled(asked, part)) + _options(part)
            blank = f'<p class="blank">Your answer <span></span> {escape(part.unit)}</p>'
            sheet += f'<div class="part">{asking}{blank}</div>'
            key += f'{asking}<div class="solved">{_html(part.solution)}</div>{_slips(part)}'
        sheet += "</section>\n"
    return Paper(name, questions, sheet, key)


def _html(blocks: Iterable[Block]) -> str:
    return "".join(
        f'<figure class="{"panels" if block.panels > 1 else "plot"}">{block.svg}</figure>\n'
        if isinstance(block, Picture)
        else to_html([block])
        for block in blocks
    )


def _options(part: Part) -> str:
    is_short = all(len(inline(option.text)) <= SHORT_OPTION for option in part.options)
    listing = _html(options(part))
    return listing and f'<div class="options{" short" * is_short}">{listing}</div>'


def _slips(part: Part) -> str:
    """What to say about each wrong answer that we can foresee."""
    listing = "".join(
        f"<li>If {inline(with_decimal(value))}: {escape(hint)}</li>"
        for hint, value in part.slips.items()
    )
    return listing and f'<ul class="slips">{listing}</ul>\n'


def worksheets_page(work: Homework, class_set: Sequence[Paper]) -> str:
    """For students, so nothing in it leads to the seed or to an answer."""
    advice = '<p class="to-print">Print on one side of the paper. Each sheet starts a new page.</p>'
    return page_of(work, "worksheet", class_set, advice if len(class_set) > 1 else "")


def keys_page(work: Homework, class_set: Sequence[Paper]) -> str:
    """Only the cover has the code, so a student can be given their own pages."""
    names = [each.name for each in class_set]
    columns = [[name, *map(_shown, parts)] for name, parts in _columns(class_set)]
    across, tables = ceil(len(columns) / ceil(len(columns) / TABLE_COLUMNS)), []
    for at in range(0, len(columns), across):
        header, *rows = zip(["", *names], *columns[at : at + across], strict=True)
        tables.append(table(header, rows))
    cover = (
        f'<article class="paper cover">{_header(work, "key", "")}'
        "<p>Keep this page from students. Its secret code makes these sheets and keys again: "
        "paste it into the book’s homework page, or run it, with the same class list.</p>"
        f'<p class="code">{work.code(names)}</p>{to_html(tables)}</article>\n'
    )
    return page_of(work, "key", class_set, cover)


def page_of(work: Homework, kind: str, class_set: Sequence[Paper], front: str = "") -> str:
    """Each worksheet or each key. A page's foot says whose it is, if the browser can print one."""
    style, articles = STYLE, [front]
    for number, (name, _, sheet, key) in enumerate(class_set):
        foot = "".join(c if c.isalnum() else f"\\{ord(c):06x} " for c in printable(name))
        style += f'@page p{number} {{ @bottom-right {{ content: "{foot}"; font-size: 8pt }} }}\n'
        articles.append(
            f'<article class="paper {kind}" style="page: p{number}">{_header(work, kind, name)}'
            f'<div class="questions">{key if kind == "key" else sheet}</div></article>\n'
        )
    title = work.heading(kind, class_set[0].name if len(class_set) == 1 else "")
    return page(title, "".join(articles)).replace("</style>", style + "</style>", 1)


def _header(work: Homework, kind: str, name: str) -> str:
    title = f"<h2>{escape(printable(work.heading(kind, name)))}</h2>"
    if kind == "worksheet" and (not name or name.startswith("version ")):
        title += '<span class="blank">Name <span></span></span>'
    header = f"<header>{title}<small>Set {work.tag}</small></header>\n"
    return header if kind == "key" else f"{header}<p>{HOW_TO_ANSWER}</p>\n"


def _columns(class_set: Sequence[Paper]) -> Iterator[tuple[str, list[Part]]]:
    """For each part of each question: its name, and everyone's version of it."""
    for index, asked in enumerate(class_set[0].questions):
        for place in range(len(asked.parts)):
            name = f"Q{index + 1}" + f" part {place + 1}" * (len(asked.parts) > 1)
            yield name, [each.questions[index].parts[place] for each in class_set]


def _is_estimate(part: Part) -> bool:
    """Whether more is allowed than rounding, as when a number is read from a plot."""
    return isinstance(part, NumberPart) and part.tolerance > rounding_margin(part.answer)


def _shown(part: Part) -> str:
    if not isinstance(part, NumberPart):
        return str(part.answer)
    if _is_estimate(part):
        return f"{write(part.key).text} ± {write(part.tolerance).text}"
    exactly, rounded = write(part.answer), write(part.answer, fractions=False)
    return rounded.text if exactly == rounded else f"{exactly.text} ≈ {rounded.text}"


def answers_csv(work: Homework, class_set: Sequence[Paper]) -> str:
    """A row for each student. An estimate has its margin in the next column."""
    names = [each.name for each in class_set]
    # An apostrophe stops a spreadsheet from taking a name for a formula, a number or a date.
    columns: list[list[object]] = [["Student", *(n if n[0].isalpha() else f"'{n}" for n in names)]]
    for name, parts in _columns(class_set):
        numbers = [part for part in parts if isinstance(part, NumberPart)]
        keys = [Decimal(digits(part.answer)) for part in numbers]
        columns.append([name, *(keys or (part.answer for part in parts))])
        if any(map(_is_estimate, parts)):
            columns.append([f"{name} margin", *(Decimal(digits(p.tolerance)) for p in numbers)])
    columns += [
        ["Set", *[work.tag] * len(names)],
        ["Secret code", *[work.code(names)] * len(names)],
    ]
    file = io.StringIO()
    csv.writer(file, quoting=csv.QUOTE_NONNUMERIC).writerows(zip(*columns, strict=True))
    return "\ufeff" + file.getvalue()  # the mark tells Excel that this is UTF-8


CLASS_FILES = {
    "worksheets.html": worksheets_page,
    "keys.html": keys_page,
    "answers.csv": answers_csv,
}
