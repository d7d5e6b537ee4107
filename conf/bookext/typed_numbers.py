"""The guard that keeps text and numbers together: no number may be typed into prose or maths.

Everything that is not prose or maths is blanked out, then each structural number. Any digit left
is reported. Blanking keeps the line breaks, so the line numbers are the file's own.
"""

import ast
import calendar
import re
from collections.abc import Iterator

from docutils import nodes

from bookext.computed import ESCAPE, as_typed, complain


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(f"(?:{pattern})" for pattern in patterns), re.MULTILINE)


CODE_DIRECTIVES = (
    r"code-cell|code-block|compute|toctree|literalinclude|example-file|terminal|eval-rst"
)
CODE_ARGUMENTS = r"plot|eval|when|try-it|experiment|source|figure|image"  # Python, or a path
NOT_TEXT = _any_of(
    r"\A---\n(?s:.*?)\n---$",  # front matter
    rf"^ *(?P<fence>```+)(?:\w*|\{{(?:{CODE_DIRECTIVES})\}}.*)\n(?s:.*?)^ *(?P=fence) *$",
    rf"^ *(?:```+|:::+)\{{(?:{CODE_ARGUMENTS})\}}.*",
    r"^ *(?:```+|:::+)(?:\{[\w:-]+\})?",
    r"^ *:(?:name|class|answer|widths?|label): .*",
    r"^\([\w.-]+\)=$",  # a label
    r"(?<=\$\$) \([\w.]+\)$",  # an equation's number
)
# A directive that holds prose may be fenced with backticks, and must not pass for a code block.
PROSE_FENCE = re.compile(
    rf"^( *)(```+)(\{{(?!{CODE_DIRECTIVES})[\w:-]+\}}(?s:.*?)^ *)\2 *$", re.MULTILINE
)
SPAN = re.compile(r"(?:\{(?P<role>[\w:-]+)\})?(?P<ticks>`+)(?P<text>[^`].*?)(?P=ticks)(?!`)", re.S)
MATHS_OR_SPAN = re.compile(
    rf"(?<!\\)(?P<maths>\$\$?)(?:[^$\\]|\\.)+(?P=maths)|{SPAN.pattern}", re.DOTALL
)
EVAL_IN_ALT_TEXT = re.compile(r"(?:!\[[^\]]*|:alt: .*)\{eval\}")
NUMBER = re.compile(r"\d+(?:[.,]\d+)*|[¼-¾⅐-⅞]")

YEAR = r"(?:1[6-9]|20)\d\d"
PLACE = r"[A\d]{1,2}(?:\.\d+)?(?!\d)"
START, END = r"(?<![\d.,])", r"(?![\d,]?\d|\.\d)"
CLOCK = r"(?:1[0-2]|0?\d)(?:[:.][0-5]\d)?"
DAY = r"(?:[12]?\d|3[01])(?:st|nd|rd|th)?"
MONTH = rf"(?:{'|'.join(calendar.month_name[1:])})\b"
STRUCTURAL_IN_PROSE = _any_of(
    r"\]\([^)\s]*\)|<?https?://\S+",  # where a link leads
    r"^(?: *|# )\d+\. ",  # a numbered list, or a chapter
    r"\b(?:Chapter|Section|Example|Exercise|Figure|Table|Question|Problem|Part|Lesson|Lecture|Week"
    r"|Unit|Topic|Homework|Worksheet|[Ss]tep)s?\s"
    rf"{PLACE}(?:(?:,\s|\sand\s|\sto\s|\sor\s|–){PLACE})*",
    r"\b(?:[Pp]ages?\s|pp?\.\s?)\d+(?:(?:–|\sto\s)\d+)?(?![\d.,]*\d)",
    rf"(?:\(|,\s){YEAR}\)|\b(?:[Ii]n|since|until)\s{YEAR}\b(?![.,]\d)",
    r"\b(?:Report|Python|Node|WCAG|CC\sBY)\s\d+(?:\.\d+)?",
    r"\b(?:TI-\d+|fx-\d+\w*)",  # calculators
    rf"{START}(?:{CLOCK}\s?(?:[-–]|to)\s?)?{CLOCK}\s?(?:[ap]m\b|[ap]\.m\.|[AP]M\b|o['’]clock|noon)",
    rf"\b(?:[Aa]t|by|until|before|after)\s[012]\d:[0-5]\d{END}",
    rf"{START}{DAY}\s{MONTH}(?:\s{YEAR})?{END}|\b{MONTH}\s(?:{YEAR}|{DAY}(?:,\s{YEAR})?){END}",
    # What a question is worth. "(4 marks)" after other words could be a result.
    r"\[(?:[Tt]otal:?\s)?\d+\s(?:marks?|points?|pts?)\\?\]",
    r"(?:^|(?<=[.?:)]\s))[*_]*\((?:[Tt]otal:?\s)?\d+\s(?:marks?|points?|pts?)\)",
    r"\b(?:CC0|float(?:32|64)|int64|UTF-(?:8|16)|cp1252|A4)\b",
)
RELATION = r"(?:[<>]|\\[lgn]eq?)"
STRUCTURAL_IN_MATHS = _any_of(
    r"(?<!10)\^(?:\d|\{\d\})|_(?:\d|\{(?:[a-z]\s*=\s*)?\d\})",  # exponents and subscripts
    r"\\\\\[\d\w\w\]",  # space between lines
    rf"\bn\s*-\s*1{END}|(?<=\\frac\{{)1(?=\}}\{{n)|(?<![\d.])1\s*[-+]\s*r(?![a-z])",
    rf"(?<![\d.])-1(?=\s*{RELATION}\s*r\b)|\br(?:\^2)?\s*(?:=|{RELATION})\s*(?:-|\+|\\pm)?\s*[01]{END}",
    rf"{RELATION}\s*0{END}|(?<![\d.])0\s*{RELATION}|\b[xc]\s*=\s*0{END}",  # signs, and the axes
    r"\(0,\\?\s*(?:0|a)\)|(?<=b),\\?\s*0\)",
    r"(?<![\d.])2(?:\\,)?(?=[a-wz(]|\\sum)",  # the middle term of a square: 2ab
    # The constants of a law, as in 4π² and ½mv², and then its powers, roots and bases.
    rf"{START}(?:\d|\\[td]?frac\{{\d\}}\{{\d\}})\s*(?:\\,)?(?=\\pi\b)",
    r"\\[td]?frac\{1\}\{2\}\s*(?:\\,)?(?=[a-wz]\s*[a-z]\^)",
    r"(?<!10)\^\{(?:-\d|-?\d/\d)\}|\\sqrt\[\d\]|\\log_\{10\}|(?<![\d.])10(?=\^\{?\\?[a-z])",
    rf"\bn\s*-\s*2{END}|(?<=[{{(])n\s*\+\s*1{END}",  # degrees of freedom, and the middle place
)
SUM_TO_ZERO = re.compile(rf"(\\sum[^=$]*=\s*)0{END}")


def _blank(match: re.Match[str]) -> str:
    return re.sub(r"[^\n]", " ", match[0])


def _is_typed(expression: str) -> bool:
    """Whether a "computed" expression is only a number, or holds a phrase with a number in it."""
    try:
        parts = list(ast.walk(ast.parse(expression.strip(), mode="eval")))
    except SyntaxError:
        return False  # running it will say so
    names = {part.id for part in parts if isinstance(part, ast.Name)}
    phrases = [p.value for p in parts if isinstance(p, ast.Constant) and isinstance(p.value, str)]
    return names <= {"rounded", "Fraction", "str"} or any(map(NUMBER.search, phrases))


def _in_maths(match: re.Match[str]) -> str:
    latex = SPAN.sub(lambda s: s[0] if _is_typed(s["text"]) else _blank(s), match[0])
    return STRUCTURAL_IN_MATHS.sub(_blank, SUM_TO_ZERO.sub(r"\1 ", latex))


def _in_span(match: re.Match[str]) -> str:
    role, text = match["role"], match["text"]
    if role == "math":
        return STRUCTURAL_IN_MATHS.sub(_blank, match[0])
    if role in ("eq", "ref", "doc", "term", "download", "csv"):
        return match[0].split("<")[0].ljust(len(match[0])) if "<" in text else _blank(match)
    if role == "eval":
        return match[0] if _is_typed(text) else _blank(match)
    is_code = role is None and not re.fullmatch(r"[-−+\d.,/ ]+|\w+ [=≈] [-−\d./]+", text)
    return _blank(match) if is_code else match[0]


def typed_numbers(source: str) -> Iterator[tuple[int, str]]:
    """The line and the text of each number that was typed into a page.

    >>> list(typed_numbers("Chapter 2 has $s_x^2 = `v`$.\\nThe slope is 4."))
    [(2, '4')]
    """
    text = PROSE_FENCE.sub(r"\1:::\3:::", source)
    text = ESCAPE.sub(_blank, NOT_TEXT.sub(_blank, text))
    text = MATHS_OR_SPAN.sub(lambda m: _in_maths(m) if m["maths"] else _in_span(m), text)
    text = STRUCTURAL_IN_PROSE.sub(_blank, text)
    for number in NUMBER.finditer(text):
        yield text.count("\n", 0, number.start()) + 1, number[0]


def check(page: nodes.document) -> None:
    source = as_typed(page)
    for line, number in typed_numbers(source):
        complain(
            page,
            line,
            f"the number {number} is typed. If it is a result, compute it, with {{eval}} in prose "
            f"or `backticks` in a formula. If it is not, write {{typed}}`{number}`",
        )
    # {eval} is inert in alt text, in a formula, in raw HTML or with a slip of the keyboard.
    for alt in EVAL_IN_ALT_TEXT.finditer(source):
        message = "{eval} is not evaluated in alt text: use {plot}, which writes its own"
        complain(page, source.count("\n", 0, alt.start()) + 1, message)
    for text in page.findall(nodes.Text):
        in_code = isinstance(text.parent, nodes.literal | nodes.literal_block)
        if not in_code and re.search(r"\{\s*eval\s*\}", text):
            complain(page, text.parent.line, "this {eval} was not evaluated")
