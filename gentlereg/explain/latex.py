"""Reading LaTeX: cutting any formula into tokens, and building a tree from the little we use."""

import re
from collections import deque
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias


class Node(NamedTuple):
    """A symbol, which has `text`, or something that is built from `parts`.

    A symbol's `kind` is a key of `SPELLINGS`, or number, word, text, sign, space or break. The
    other kinds are frac, sqrt, bar, hat, _, ^, _^, brackets and group.
    """

    kind: str
    text: str = ""
    parts: Sequence["Row"] = ()


Row: TypeAlias = Sequence[Node]

TOKEN = re.compile(
    r"\\(?:begin|end)\{\w+\}|\\\\(?:\[\w+\])?|\\text[a-z]+\{\}|\\[a-zA-Z]+|\\.|\d+(?:\.\d+)?|.",
    re.S,
)
WORD = r"\\(?:text|textrm|mathrm|operatorname)\s*\{(?:\\text[a-z]+\{\}|\\.|[^\\}])*\}"
WORD_OR_TOKEN = re.compile(f"{WORD}|{TOKEN.pattern}", re.S)
END = ""
OPENERS, CLOSERS = {"{", "(", "[", r"\{", r"\left"}, {"}", ")", "]", r"\}", r"\right"}
IGNORED = re.compile(r"[\s&]|\\(?:begin|end)\{(?:aligned|gathered)\}|\\!|\\displaystyle|\\limits")
NAMED_SIGNS = ("backslash", "asciicircum", "asciitilde", "less", "greater", "bar")
ESCAPES = {c: "\\" + c for c in "#$%&_{}"} | {
    c: rf"\text{name}{{}}" for c, name in zip("\\^~<>|", NAMED_SIGNS, strict=True)
}
UNESCAPES = {escaped: plain for plain, escaped in ESCAPES.items()}
WORDS = {r"\text": "text", r"\textrm": "text", r"\mathrm": "word", r"\operatorname": "function"}
COMMANDS = {
    r"\frac": "frac",
    r"\tfrac": "frac",
    r"\dfrac": "frac",
    r"\sqrt": "sqrt",
    r"\bar": "bar",
    r"\overline": "bar",
    r"\hat": "hat",
    r"\widehat": "hat",
}
SPELLINGS = {
    "operator": r"+ + - − − − \times × \cdot · \div ÷ \pm ±",
    "relation": r"= = < < > > \approx ≈ \le ≤ \leq ≤ \ge ≥ \geq ≥ \ne ≠ \neq ≠ \to → \sim ∼ "
    r"\Rightarrow ⇒",
    "letter": r"\alpha α \beta β \Delta Δ \epsilon ε \varepsilon ε \mu μ \pi π \rho ρ \sigma σ "
    r"\Sigma Σ \infty ∞ \dots … \ldots … \cdots … \square □",
    "mark": r"( ( ) ) [ [ ] ] | | \vert | \lvert | \rvert | , , ; ; : : . . / / ' ′ ? ? ! ! "
    r"* * \ast * \% % \$ $ \{ { \} }",
    "function": r"\min min \max max \log log \ln ln \exp exp",
    "sum": r"\sum Σ",
}
SYMBOLS = {
    command: Node(kind, shown)
    for kind, pairs in SPELLINGS.items()
    for command, shown in re.findall(r"(\S+) (\S+)", pairs)
} | {
    **dict.fromkeys((r"\,", r"\:", r"\;", r"\ ", "~"), Node("space", " ")),
    **dict.fromkeys((r"\quad", r"\qquad"), Node("space", "   ")),
}
RELATIONS = {command for command, symbol in SYMBOLS.items() if symbol.kind == "relation"}


def tokens(latex: str, depth: int = 0) -> Iterator[tuple[str, int]]:
    r"""Every token, spaces too, and how many brackets are open after it.

    >>> list(tokens(r"(2.5\pm)"))
    [('(', 1), ('2.5', 1), ('\\pm', 1), (')', 0)]
    """
    for token in TOKEN.findall(latex):
        depth += (token in OPENERS) - (token in CLOSERS)
        yield token, depth


def parse(latex: str) -> Row:
    r"""The formula as a tree. LaTeX that is malformed, or beyond this subset, is a ValueError.

    >>> [node.kind for node in parse(r"-x^2 - \frac{1}{2}")]
    ['sign', '^', 'operator', 'frac']
    """
    rest = deque(token for token in WORD_OR_TOKEN.findall(latex) if not IGNORED.fullmatch(token))
    rest.append(END)
    try:
        return _row(rest, until=END)
    except IndexError:
        raise ValueError(f"This LaTeX stops too soon: {latex}") from None


def _row(rest: deque[str], until: str) -> Row:
    """Read as far as a closing token, and drop that token."""
    row: list[Node] = []
    while rest[0] != until:
        if rest[0] in ("_", "^"):
            row.append(_scripts(row.pop() if row else Node("group", parts=[[]]), rest))
        elif (node := _node(rest)).kind == "operator" and _starts_a_term(row):
            row.append(Node("sign", node.text))
        else:
            row.append(node)
    rest.popleft()
    return row


def _starts_a_term(row: Row) -> bool:
    last = next((node for node in reversed(row) if node.kind != "space"), None)
    return last is None or last.kind in ("operator", "relation") or last == SYMBOLS[","]


def _node(rest: deque[str]) -> Node:
    token = rest.popleft()
    if name := COMMANDS.get(token):
        return Node(name, parts=[_argument(rest) for _ in range(2 if name == "frac" else 1)])
    command, _, words = token.partition("{")
    if words and (kind := WORDS.get(command.strip())):
        return Node(kind, "".join(map(_unescaped, TOKEN.findall(words[:-1]))))
    if token == "{":
        return Node("group", parts=[_row(rest, until="}")])
    if token == r"\left":
        opening, inside, closing = rest.popleft(), _row(rest, until=r"\right"), rest.popleft()
    elif closing := {"(": ")", "[": "]"}.get(token, ""):
        opening, inside = token, _row(rest, until=closing)
    else:
        return _symbol(token)
    return Node("brackets", parts=[[_symbol(opening)], inside, [_symbol(closing)]])


def _argument(rest: deque[str]) -> Row:
    if rest[0][0].isdigit():  # without braces, TeX takes one digit
        rest.extendleft(reversed(rest.popleft()))
    node = _node(rest)
    return node.parts[0] if node.kind == "group" else [node]


def _scripts(base: Node, rest: deque[str]) -> Node:
    scripts: dict[str, Row] = {}
    while (which := rest[0]) in ("_", "^") and which not in scripts:
        rest.popleft()
        scripts[which] = _argument(rest)
    kind = "_^" if len(scripts) == 2 else "".join(scripts)
    return Node(kind, parts=[[base], *(scripts[which] for which in kind)])


def _symbol(token: str) -> Node:
    if token in SYMBOLS:
        return SYMBOLS[token]
    if token.startswith("\\\\"):
        return Node("break", "\n")
    if token[0].isalnum():
        return Node("number" if token[0].isdigit() else "letter", token)
    raise ValueError(f"{token} is not among the LaTeX that gentlereg can show.")


def _unescaped(token: str) -> str:
    return UNESCAPES.get(token) or (_symbol(token).text if token[0] == "\\" else token)


def is_factor(node: Node) -> bool:
    return bool(node.parts) or node.kind in ("number", "letter", "word", "function", "sum")


def stand_apart(left: Node, right: Node) -> bool:
    """Whether neighbours need a space, as in b ln x."""
    if _is_function(right):
        return is_factor(left)
    return _is_function(left) and is_factor(right) and right.kind != "brackets"


def _is_function(node: Node) -> bool:
    return (node.parts[0][0] if node.kind in ("_", "^") else node).kind == "function"


def cut(row: Row, *kinds: str) -> list[Row]:
    """The row in pieces, with a new one at each symbol of these kinds: where a line may wrap."""
    starts = [0, *(i for i, node in enumerate(row) if i and node.kind in kinds)]
    return [row[start:end] for start, end in zip(starts, [*starts[1:], len(row)], strict=True)]
