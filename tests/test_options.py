"""`gentlereg explain` with the options of Chapters 10 to 13."""

import itertools
import json
import math
import random
import re
from decimal import Decimal
from fractions import Fraction

import mpmath
import numpy as np
import pytest
import statsmodels.api as sm

from gentlereg import cli
from gentlereg.explain.to_text import PLAIN_DIGITS, POWERS, plain_formula

X = [1.5, 2, 3.5, 4, 5, 6.5, 7, 8.5, 9, 11]
Y = [3.1, 4.4, 4.2, 7.9, 7.1, 11.6, 9.8, 16.3, 14.2, 23.5]
Z = [7, 9, 4, 8, 3, 9, 2, 6, 1, 5]
G = list("abababaccb")
SCALES = {
    "ln": (np.log, np.exp),
    "log10": (np.log10, lambda v: 10**v),
    "log2": (np.log2, np.exp2),
    "square": (np.square, np.sqrt),
    "root": (np.sqrt, np.square),
    "reciprocal": (np.reciprocal, np.reciprocal),
}


def table(x=X, y=Y, z=None, g=None):
    z, g = z or (Z * len(x))[: len(x)], g or (G * len(x))[: len(x)]
    rows = (",".join(map(str, row)) for row in zip(x, y, z, g, strict=True))
    return "\n".join(["feed,mass,age,pen", *rows, ""])


@pytest.fixture
def run(tmp_path, capsys):
    """Gives the status, and the output or else the message."""

    def run(options, data=None):
        (tmp_path / "data.csv").write_text(data or table())
        arguments = ["explain", str(tmp_path / "data.csv"), "--x", "1", "--y", "2"]
        status = cli.main([*arguments, *options.split()])
        out, err = capsys.readouterr()
        return status, out or err

    return run


@pytest.fixture
def fields(run):
    def fields(options, data=None):
        status, out = run(options + " --format json", data)
        assert status == 0, out
        return json.loads(out, parse_constant=pytest.fail)

    return fields


@pytest.fixture
def words(run):
    return lambda options, data=None: " ".join(run(options, data)[1].split())


def close(value):
    return pytest.approx(value, rel=1e-11)


def ols(y, *columns, constant=True):
    return sm.OLS(np.array(y), np.column_stack([*columns, *[np.ones(len(y))] * constant])).fit()


def agrees(found, model, alpha=0.05):
    assert found["df"] == model.df_resid
    expected = [model.scale**0.5, model.bse[0], model.tvalues[0], model.pvalues[0]]
    assert [found[name] for name in ("residual_sd", "slope_se", "t", "p")] == close(expected)
    assert found["slope_interval"] == close(list(model.conf_int(alpha)[0]))


@pytest.mark.parametrize("origin", [False, True])
def test_uncertainty_and_intervals_agree_with_statsmodels(fields, origin):
    fit = fields("--level 90 --predict 6" + " --through-origin" * origin)
    model = ols(Y, X, constant=not origin)
    agrees(fit["uncertainty"], model, 0.1)
    assert fit["uncertainty"]["intercept_se"] == (None if origin else close(model.bse[1]))
    at, [predicted] = model.get_prediction([6, 1][: 2 - origin]), fit["predictions"]
    assert predicted["mean_interval"] == close(list(at.conf_int(False, 0.1)[0]))
    assert predicted["prediction_interval"] == close(list(at.conf_int(True, 0.1)[0]))


@pytest.mark.parametrize(("x_as", "y_as"), list(zip(SCALES, reversed(SCALES), strict=True)))
def test_a_curve_is_fitted_straight_and_predicts_in_the_original_units(fields, x_as, y_as):
    fit = fields(f"--x-as {x_as} --y-as {y_as} --level 0.5 --predict 8")
    (forward, _), (up, back) = SCALES[x_as], SCALES[y_as]
    model = ols(up(Y), forward(np.array(X)))
    assert float(Fraction(fit["slope"])) == close(model.params[0])
    agrees(fit["uncertainty"], model, 0.5)
    at, [predicted] = model.get_prediction([forward(8.0), 1]), fit["predictions"]
    assert float(Fraction(predicted["y_hat"])) == close(back(at.predicted_mean[0]))
    assert predicted["prediction_interval"] == close(sorted(back(at.conf_int(True, 0.5)[0])))


@pytest.mark.parametrize(("by", "held"), [(1, 0), (0, 1), (1, 1)])
@pytest.mark.parametrize("logs", [0, 1])
def test_an_adjusted_slope_is_that_of_multiple_regression(fields, by, held, logs):
    fit = fields("--uncertainty" + " --by pen" * by + " --holding age" * held + " --y-as ln" * logs)
    y, pens = np.log(Y) if logs else Y, [[float(g == pen) for g in G] for pen in "ab"]
    model = ols(y, X, *pens * by, *[Z] * held)
    name = "adjusted_slope" if held else "within_slope"
    assert float(Fraction(fit[name])) == close(model.params[0])
    assert float(Fraction(fit["slope"])) == close(ols(y, X).params[0])
    assert (fit["uncertainty"]["of"], fit["uncertainty"]["intercept_se"]) == (name, None)
    agrees(fit["uncertainty"], model)


def test_a_shuffle_counts_ties(fields, words):
    x, y = [1, 2, 3, 4, 5], [1, 3, 1, 7, 3]
    sums = [
        abs(sum((u - 3) * v for u, v in zip(x, o, strict=True))) for o in itertools.permutations(y)
    ]
    count, data = sum(s >= sums[0] for s in sums), table([v / 10 for v in x], [v / 10 for v in y])
    assert fields("--shuffle", data)["shuffle"]["p"] == count / 120
    assert f"p = {count}/120" in words("--shuffle", data)


def test_a_seed_or_a_count_asks_for_a_shuffle(fields):
    assert fields("--shuffles 99")["shuffle"]["p"] == 0.01
    assert [fields("--seed 3")["shuffle"][name] for name in ("seed", "shuffles")] == [3, 9999]


@pytest.mark.parametrize("level", ["95", "95%", "0.95", "0,95", ".950"])
def test_a_level_may_be_a_percentage(fields, level):
    assert fields(f"--level {level}")["uncertainty"] == fields("--uncertainty")["uncertainty"]


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ("--level 1", "less than 100%"),
        ("--level 100", "less than 100%"),
        ("--level high", "Give it as 0.95"),
        ("--shuffles 0", "from 1 to"),
        ("--through-origin --shuffle", "cannot test a line through the origin"),
        ("--through-origin --by pen", "measured from the means"),
        ("--shuffle --holding age", "mixes all the points"),
        ("--predict 3 --by pen", "depend on the group"),
        ("--predict 0 --x-as ln", "has no logarithm"),
        ("--holding pen", "pen"),
    ],
)
def test_a_refusal_gives_its_reason(run, options, reason):
    status, message = run(options)
    assert (status, reason in message) == (1, True), message


def test_a_value_with_no_logarithm_is_named_by_its_row(run):
    status, message = run("--y-as ln", table([1, 2, 3, 4], [5, "", 0, 2]))
    assert (status, "In row 4, mass is 0, which has no logarithm" in message) == (1, True)


def test_two_points_have_no_uncertainty(fields, words):
    data = table([1, 3], [2, 7])
    fit = fields("--uncertainty --predict 2", data)
    assert [fit["uncertainty"][name] for name in ("slope_se", "p", "slope_interval")] == [None] * 3
    assert (fit["slope"], fit["predictions"][0]["mean_interval"]) == ("5/2", None)
    assert "at least 3 points" in fit["notes"][-1]
    assert "at least 3 points" in words("--uncertainty", data)


@pytest.mark.parametrize(
    ("y", "options"),
    [
        ([0.3, 0.6, 0.9, 1.5], ""),
        ([3, 9, 27, 243], "--y-as ln"),
        ([1, 4, 9, 25], "--y-as ln --x-as ln"),
        ([3, 6, 9, 15], "--y-as root --x-as root --through-origin"),
        ([7, 14, 21, 35], "--y-as ln --x-as ln --holding age"),
        ([7, 14, 21, 35], "--y-as ln --x-as ln --by pen"),
    ],
)
def test_a_perfect_fit_has_no_p_and_no_noise(fields, words, y, options):
    data, options = table([1, 2, 3, 5], y), options + " --uncertainty"
    found = fields(options, data)["uncertainty"]
    assert [found[name] for name in ("slope_se", "t", "p")] == [0, None, None]
    assert "The fit is perfect" in (said := words(options, data))
    assert "10⁻" not in said


def test_a_p_below_any_float_is_a_bound(fields, words):
    x = list(range(300))
    y = [1000 * v + v % 3 for v in x]
    fit, t = fields("--uncertainty", table(x, y)), ols(y, x).tvalues[0]
    p = mpmath.betainc(149, 0.5, 0, 298 / (298 + t * t), regularized=True)
    assert fit["uncertainty"]["p"] == 1e-300
    assert fit["uncertainty"]["log10_p"] == pytest.approx(float(mpmath.log10(p)))
    assert "p < 10⁻³⁰⁰" in words("--uncertainty", table(x, y))


def test_an_exponential_in_calendar_years(fields, words):
    data = table([2001, 2002, 2003], [5, 15, 45])
    fit = fields("--y-as ln --predict 2004", data)
    assert float(Fraction(fit["curve"]["constant"]) * 3**2001) == close(5)
    assert float(fit["predictions"][0]["y_hat"]) == close(135)
    assert re.search(r"Ŷ . 5[.0]* × 3[.0]*\^\(X − 2001\)", words("--y-as ln", data))


@pytest.mark.parametrize(
    ("x", "y", "options", "expected"),
    [
        ([2, 4, 8], ["1e300", "2e300", "3e300"], "--x-as log10 --y-as square", "10⁶⁰⁰ higher"),
        (["1e30", "2e30", "3e30"], [1, 2, 4], "--y-as ln", "doubles each time"),
        (["1e-30", "2e-30", "3e-30"], [4, 2, 1], "--y-as ln", "halves each time"),
    ],
)
def test_a_slope_of_any_size_is_read_back(words, x, y, options, expected):
    assert expected in words(options, table(x, y))


def test_a_prediction_that_cannot_be_undone_is_null(fields, words):
    data = table([1, 2, 3, 4], [4, 3.1, 1.9, 1])
    fit = fields("--y-as root --predict 50 --uncertainty", data)
    assert fit["predictions"][0]["y_hat"] is None
    assert "square root" in fit["notes"][-1]
    assert "there is no prediction" in words("--y-as root --predict 50", data)


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ("--y-as reciprocal --predict 11 --uncertainty", "1 over y contains 0"),
        ("--y-as ln --predict 1e7", "too large or too small to write"),
        ("--y-as square --predict 3 --uncertainty", "The low end counts as Y = 0"),
        ("--level 5", "Did you mean 95%?"),
        ("--uncertainty --predict 1/3", "× 1/3"),
    ],
)
def test_an_awkward_request_is_answered_in_words(words, options, expected):
    assert expected in words(options)


def test_a_curve_with_a_gap_has_a_note_in_place_of_its_figure(run, tmp_path):
    data = table([-2, -1, 1, 3], [1, 0, 4, 3])
    assert run(f"--x-as reciprocal --plot {tmp_path}/all.svg", data)[0] == 0
    assert "The curve divides by zero" in (tmp_path / "all.svg").read_text()


def test_a_group_of_one_is_kept_and_has_no_line(fields, words):
    data = table([1, 2, 4, 9], [3, 5, 10, 0], g=list("aaab"))
    fit = fields("--by pen --uncertainty", data)
    assert fit["groups"][1] == {"label": "b", "n": 1, "slope": None, "intercept": None}
    assert (fit["n"], fit["within_slope"], fit["uncertainty"]["df"]) == (4, "33/14", 1)
    assert "only one value of x has no line" in words("--by pen", data)


@pytest.mark.parametrize("options", ["--uncertainty", "--shuffle", "--by pen --uncertainty"])
def test_a_residual_plot_follows_the_p(run, options):
    after = {
        f: run(f"{options} --format {f}")[1].rpartition("be luck?")[2] for f in ("text", "html")
    }
    assert "0 | ---" in after["text"]
    assert "The residual plot:" in after["html"]


def test_a_plot_has_a_panel_for_each_option(run, tmp_path):
    options = "--y-as ln --shuffle --uncertainty --predict 3"
    assert run(f"{options} --plot {tmp_path}/all.svg")[0] == 0
    picture = (tmp_path / "all.svg").read_text()
    assert all(
        part in picture
        for part in ("with a curve", "predicts", "two bands", "histogram", "residual")
    )


def by_calculator(side):
    """The value of one side of an equation, or None if it has letters in it."""
    side = POWERS.sub(lambda power: f"^({power[0].translate(PLAIN_DIGITS)})", side)
    for sign, python in zip("−×÷√^", ("-", "*", "/", "sqrt", "**"), strict=True):
        side = side.replace(sign, python)
    names = {"sqrt": math.sqrt, "ln": math.log, "log_10": math.log10, "log_2": math.log2}
    try:
        return eval(side, names | {"e": math.e})
    except (NameError, SyntaxError):
        return None


def cannot_be_redone(markdown):
    """The equations, after the first fit, whose numbers do not give their result."""
    later = re.split("## .* What the line says", markdown)[1]
    equations = [plain_formula(latex) for latex in re.findall(r"\$\$\n(.*)\n\$\$", later)]
    assert equations
    for equation in equations:
        *_, working, result = re.split(" [=≈<] ", equation)
        if (redone := by_calculator(working)) is not None and "/" not in result:
            digits, _, power = result.replace("−", "-").partition(" × ")
            unit = 10.0 ** Decimal(digits).as_tuple().exponent * by_calculator(power or "1")
            if abs(redone - by_calculator(result)) > 0.501 * unit:
                yield equation


@pytest.mark.parametrize("seed", range(40))
def test_any_options_work_in_every_format_or_are_refused(run, seed):
    draw = random.Random(seed)
    n, start = draw.choice([3, 5, 9, 30]), draw.choice([0.1, 1, 2000])
    x = [start + draw.randrange(40) for _ in range(n)]
    y = [round(draw.uniform(0.2, 3) * (5 + v - start), 2) for v in x]
    options = ["--uncertainty", *(f"--{v}-as {draw.choice([*SCALES])}" for v in "xy")]
    options += draw.choice([["--by pen", "--holding age"], ["--shuffles 99"], ["--through-origin"]])
    options += [] if "--by pen" in options else [f"--predict {start + draw.randrange(60)}"]
    chosen = " ".join(option for option in options if draw.random() < 0.7)
    results = [
        run(f"{chosen} --format {f}", table(x, y)) for f in ("markdown", "text", "html", "json")
    ]
    [status] = {status for status, _ in results}
    if status:
        assert re.search("perfect line|No group has|never changes", results[0][1])
    else:
        assert list(cannot_be_redone(results[0][1])) == []
        assert not re.search(r"\bnan\b|Fraction|`|\d{17}", results[1][1])


def test_the_stated_limit_on_groups_is_the_true_one(run):
    def pens(count):  # each has two points, on a line with slope 2
        x = range(2 * count)
        return table(x, [2 * v + v // 2 % 7 for v in x], g=[f"pen {v // 2}" for v in x])

    status, out = run("--by pen --format json", pens(1000))
    assert (status, json.loads(out)["within_slope"]) == (0, "2")
    status, message = run("--by pen", pens(1001))
    assert status == 1
    assert "the limit is 1,000 groups" in message
