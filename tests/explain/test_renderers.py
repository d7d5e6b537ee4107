import html
import re
from xml.etree import ElementTree

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin

from gentlereg import Sample, worked_solution
from gentlereg.explain.blocks import Equation, Math, Text, cell, equation, heading, table
from gentlereg.explain.latex import parse
from gentlereg.explain.mathml import mathml
from gentlereg.explain.to_html import page, to_html
from gentlereg.explain.to_markdown import escape, to_markdown
from gentlereg.explain.to_text import linear, to_text

MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"]).use(dollarmath_plugin)
STUDY = Sample([4, 5, 6], [80, 83, 88], x_name="hours", y_name="grade")
markup = st.lists(
    st.sampled_from([*"ab1 \\`*_[]()<>|#~{}$&!-+=:.", "12", "&amp;", "<b>", "---", "وزن"]),
    min_size=1,
).map(lambda pieces: "".join(pieces).strip() or "a")


@pytest.mark.parametrize(
    ("latex", "expected"),
    [
        (r"\frac{a + b}{c - d}", "(a + b)/(c − d)"),
        (r"\frac{1}{2n}", "1/(2n)"),
        (r"\frac{\frac{98}{3}}{2}", "(98/3)/2"),
        (r"\frac{8}{\frac{2}{3}}", "8/(2/3)"),
        (r"\frac{1}{2} \div \frac{2}{3}", "(1/2) ÷ (2/3)"),
        (r"\frac{2}{3}\,x", "(2/3) x"),
        (r"r\,\frac{s_y}{s_x}", "r (s_y/s_x)"),
        (r"\frac12", "1/2"),
        (r"\left(\frac{1}{3}\right)^2", "(1/3)²"),
        (r"-3 - (-2) = -1", "−3 − (−2) = −1"),
        (r"{\approx}\,{-1.5}", "≈ −1.5"),
        (r"1.5 \times 10^{-8}", "1.5 × 10⁻⁸"),
        (r"x^{n + 1} + x_i^2 + s_{xx}s_{yy}", "x^(n + 1) + x_i² + s_xx s_yy"),
        (r"\sum_{i=1}^{n} x", "Σ_(i = 1)^n x"),
        (r"\hat{y} = \alpha + \beta x \pm \sqrt{2}", "ŷ = α + βx ± √(2)"),
        (r"a \le b \ne c \ge d \cdot e, \dots", "a ≤ b ≠ c ≥ d · e, …"),
        (r"\log y = a + b\ln x", "log y = a + b ln x"),
        (r"2\log_{10} x + \ln(y) - \log_2\frac{1}{8}", "2 log_10 x + ln(y) − log_2(1/8)"),
        (r"b \pm t^* s_b", "b ± t* s_b"),
        (r"b \pm t^{*} \times 2", "b ± t* × 2"),
        (r"\varepsilon \sim N(0, \sigma^2)", "ε ∼ N(0, σ²)"),
        (r"y = 3e^{-0.5x} + 10^{a + bx}", "y = 3e^(−0.5x) + 10^(a + bx)"),
        (r"\mathrm{SSE} \text{ is 5\% } \quad (1,\ 2)", "SSE is 5%    (1, 2)"),
    ],
)
def test_a_formula_on_one_line(latex, expected):
    assert linear(parse(latex)) == expected
    assert ElementTree.fromstring(mathml(parse(latex))).tag == "math"
    assert to_text([Equation(latex)], "ascii").count("\\") == 0


@pytest.mark.parametrize("accent", ["bar", "overline", "hat", "widehat"])
def test_only_a_hat_is_stretchy(accent):
    """WebKit gives a stretchy bar no width, and sets a hat too high unless it is stretchy."""
    tree = ElementTree.fromstring(mathml(parse(rf"\{accent}{{x}}")))
    assert tree.find("mover/mo").get("stretchy") == ("true" if "hat" in accent else "false")


def test_a_logarithm_stands_apart_in_mathml():
    tags = [node.tag for node in ElementTree.fromstring(mathml(parse(r"b\log_{10} x")))]
    assert tags == ["mi", "mspace", "msub", "mspace", "mi"]


@pytest.mark.parametrize("mark", ".,;:?")
def test_a_mark_after_a_formula_cannot_wrap_alone(mark):
    paragraph = ElementTree.fromstring(to_html([Text(("So ", Math("y = 6x"), mark + " Next"))]))
    (formula,) = paragraph
    assert "".join(formula[0].itertext()) == "y=6x" + mark
    assert (formula[1].text, formula.tail) == ("y = 6x" + mark, " Next")


def test_each_formula_has_plain_text_for_copying():
    blocks = [Text((Math(r"\bar{y}"),)), Equation(r"b = \frac{s_{xy}}{2} < 1")]
    tree = ElementTree.fromstring(f"<r>{to_html(blocks)}</r>")
    assert [span.text for span in tree.iterfind(".//*[@class='as-text']")] == [
        "ȳ",
        "b = s_xy/2 < 1",
    ]


@pytest.mark.parametrize("latex", [r"\oint x", r"\frac{1}", "{x", "x}", r"\left( x", "x^", "#"])
def test_unknown_or_broken_latex_raises(latex):
    with pytest.raises(ValueError, match="LaTeX"):
        parse(latex)


def test_aligned_equations_keep_their_lines():
    block = Equation(r"\begin{aligned} a &= 1 \\ b &= -2 \end{aligned}")
    assert to_text([block]) == "    a = 1\n    b = −2"
    assert to_html([block]).count("<div") == 2


def test_a_long_equation_wraps_under_its_equals_sign():
    first, *rest = to_text([Equation("s = " + " + ".join(["1234"] * 20) + " = 24680")]).split("\n")
    assert first.startswith("    s = 1234 + ")
    assert rest[0].startswith("        + 1234")
    assert rest[-1] == "      = 24680"
    assert max(map(len, [first, *rest])) < 80


def test_columns_line_up_whatever_the_script():
    lines = to_text([table(["n", cell("身長"), r"$\bar{x}$"], [["é", 1, 22]])]).split("\n")
    assert lines == ["    n   身長    x̄", "    ─   ────   ──", "    é      1   22"]


@pytest.mark.parametrize("encoding", ["cp1252", "cp437", "ascii"])
@pytest.mark.parametrize("origin", [False, True])
def test_old_encodings_get_plain_spelling(encoding, origin):
    shown = to_text(worked_solution(STUDY, origin, [7]), encoding)
    assert shown.isascii()
    assert origin or "a = ybar - b xbar" in shown
    assert "\\" not in shown
    rows = shown[shown.index("    Point   x    y ") :].split("\n\n")[0].split("\n")
    assert len(set(map(len, rows))) == 1


def test_an_encoding_keeps_the_letters_that_it_has():
    assert to_text([cell("Größe و")], "cp1252") == r"Größe \u0648"


@pytest.mark.parametrize("render", [to_text, to_html, to_markdown])
def test_control_characters_become_spaces(render):
    name = "a\x1b[2J\r\n\0\u202e\x9b\ud800b"
    shown = render([heading(name), table([cell(name)], [[name]]), equation("`v`", v=name)])
    assert re.sub("[\n\xa0]", "", shown).isprintable()
    assert "a [2J" in shown.replace("\\", "")


@given(markup)
@example("12. twelve")
@example("1) one")
@example("- item")
@example("[a](b) ![c](d) <http://e.f>")
def test_any_name_stays_text_in_markdown(name):
    blocks = [cell(name), table([cell(name), "n"], [[name, "1"]])]
    rendered = MARKDOWN.render(to_markdown(blocks))
    found = re.findall(r"<(?:p|t[hd] [^>]*)>([^<]*)</", rendered)
    assert list(map(html.unescape, found)) == [name, name, "n", name, "1"]


@pytest.mark.parametrize("name", ["https://a.org", "www.a.org", "me@a.org", "a.org", ":smile:"])
def test_markdown_breaks_up_what_would_become_a_link(name):
    assert not re.search(r"\w://|\w\.\w|\w@|^:\w", escape(name))
    assert MARKDOWN.renderInline(escape(name)) == name


def test_a_bar_in_a_formula_does_not_end_its_cell():
    rendered = MARKDOWN.render(to_markdown([table(["a", "$|r|$"], [["b", 1]])]))
    assert rendered.count("<th ") == 2


@given(markup)
def test_any_name_stays_text_in_html(name):
    tree = ElementTree.fromstring(f"<r>{to_html([cell(name), equation('`v`', v=name)])}</r>")
    assert tree.find("p").text == name
    assert tree.find(".//mtext").text.replace("\xa0", " ") == name


def test_mathml_has_the_shape_of_the_formula():
    assert mathml(parse(r"\frac{-x_1}{\sqrt{2}}")) == (
        '<math><mfrac><mrow><mo form="prefix">−</mo><msub><mi>x</mi><mn>1</mn></msub></mrow>'
        "<msqrt><mn>2</mn></msqrt></mfrac></math>"
    )


def test_an_equation_comes_in_pieces_that_can_wrap():
    tree = ElementTree.fromstring(to_html([Equation("s = 1 + (2 + 3) = 6")]))
    pieces = [["".join(math.itertext()) for math in side] for side in tree[:-1]]
    assert pieces == [["s"], ["=1", "+(2+3)"], ["=6"]]
    assert "tabindex" not in tree.attrib
    assert 'tabindex="0"' in to_html([Equation("1" * 40)])


def test_tables_have_headers_and_take_the_keyboard():
    tree = ElementTree.fromstring(to_html([table(["Point", "$x$"], [["A", 1]], ["Total", 1])]))
    assert tree.get("tabindex") == "0"
    assert [th.get("scope") for th in tree.iter("th")] == ["col", "col", "row", "row"]


def test_a_page_needs_nothing_else():
    document = page("<script>", to_html(worked_solution(STUDY), heading_level=3))
    assert "<title>&lt;script&gt;</title>" in document
    assert "<h3>1. The data</h3>" in document
    assert not re.search("<script|<link|src=|url\\(|http", document)
