"""Our copies of other tools' output, against what those tools gave."""

import re
import statistics

import pytest

from gentlereg import RegressionError, Sample, datasets
from gentlereg.explain import software
from gentlereg.explain.to_html import to_html
from gentlereg.explain.to_text import to_text
from gentlereg.site.sources import BOOK

SAMPLES = {
    "phones": Sample([1, 2, 4, 5, 8], [19, 14, 14, 9, 4]),
    "students": Sample([4, 5, 6], [80, 83, 88]),
    "trees": Sample(datasets.trees().x, datasets.trees().y),
    "houses": Sample([1200, 3400, 9100, 9900], [250000, 410000, 395000, 120000]),
}
PHONES = SAMPLES["phones"]

# Printed by R 4.2.2: options(show.signif.stars = FALSE); summary(lm(y ~ x))
FROM_R = {
    "phones": """
            Estimate Std. Error t value Pr(>|t|)
(Intercept)  20.0000     1.5635   12.79  0.00103
x            -2.0000     0.3333   -6.00  0.00927

Residual standard error: 1.826 on 3 degrees of freedom
Multiple R-squared:  0.9231, Adjusted R-squared:  0.8974
F-statistic:    36 on 1 and 3 DF,  p-value: 0.009273
""",
    "students": """
            Estimate Std. Error t value Pr(>|t|)
(Intercept)  63.6667     2.9250  21.766   0.0292
x             4.0000     0.5774   6.928   0.0913

Residual standard error: 0.8165 on 1 degrees of freedom
Multiple R-squared:  0.9796, Adjusted R-squared:  0.9592
F-statistic:    48 on 1 and 1 DF,  p-value: 0.09126
""",
    "trees": """
            Estimate Std. Error t value Pr(>|t|)
(Intercept) -36.9435     3.3651  -10.98 7.62e-12
x             5.0659     0.2474   20.48  < 2e-16

Residual standard error: 4.252 on 29 degrees of freedom
Multiple R-squared:  0.9353, Adjusted R-squared:  0.9331
F-statistic: 419.4 on 1 and 29 DF,  p-value: < 2.2e-16
""",
    "houses": """
              Estimate Std. Error t value Pr(>|t|)
(Intercept) 343042.781 152014.655   2.257    0.153
x               -8.355     21.838  -0.383    0.739

Residual standard error: 161300 on 2 degrees of freedom
Multiple R-squared:  0.06819, Adjusted R-squared:  -0.3977
F-statistic: 0.1464 on 1 and 2 DF,  p-value: 0.7389
""",
}

# Given by LibreOffice Calc 7.4.7: LINEST(y, x, TRUE, TRUE)
FROM_CALC = {
    "phones": [
        (-2, 20),
        (0.333333333333333, 1.56347191994114),
        (0.923076923076923, 1.82574185835055),
        (36, 3),
        (120, 10),
    ],
    "trees": [
        (5.06585642284377, -36.9434591245785),
        (0.24737695007958, 3.3651449482075),
        (0.93531987245517, 4.2519875217292),
        (419.360278509037, 29),
        (7581.78133230446, 524.302538663283),
    ],
}


def rows(working):
    table = working.blocks[0]
    return [[to_text([cell]).replace("−", "-") for cell in row] for row in table.rows]


def squeezed(words):
    return re.sub(r"[\s─]", "", words).replace("−", "-")


@pytest.mark.parametrize("name", FROM_R)
def test_the_summary_has_the_words_and_digits_of_r(name):
    assert squeezed(str(software.r_summary(SAMPLES[name]))) == squeezed(FROM_R[name])


@pytest.mark.parametrize("name", FROM_CALC)
def test_linest_has_the_cells_of_calc(name):
    cells = [row[1:] for row in rows(software.linest(SAMPLES[name]))]
    assert cells == [[f"{value:.6g}" for value in row] for row in FROM_CALC[name]]


def test_the_t_test_is_the_screen_that_ti_basic_developer_shows():
    # From tibasicdev.wikidot.com/linregttest. That model's narrow screen cuts p short.
    sample = Sample([9, 13, 21, 30, 31, 31, 34], [260, 320, 420, 530, 560, 550, 590])
    screen = dict(rows(software.ti_t_test(sample)))
    assert list(screen) == ["t", "p", "df", "a", "b", "s", "r²", "r"]
    assert re.fullmatch(r"4\.228534\d+E-8", screen.pop("p"))
    assert [float(value) for value in screen.values()] == [
        *(53.71561274, 5, 145.3808831, 13.09073265),
        *(5.913823968, 0.9982701159, 0.9991346836),
    ]


def test_only_linreg_ax_plus_b_calls_the_slope_a():
    ours = [["a", "20", "intercept, a"], ["b", "-2", "slope, b"]]
    assert rows(software.ti_linreg(PHONES, labelled=True))[:2] == ours
    assert rows(software.casio(PHONES, labelled=True)) == [*ours, ["r", "-0.9607689228", "r"]]
    swapped = software.ti_linreg(PHONES, slope_first=True, labelled=True)
    assert rows(swapped)[:2] == [["a", "-2", "slope, b"], ["b", "20", "intercept, a"]]
    assert "y=ax+b" in str(swapped)


def test_two_var_stats_has_both_standard_deviations():
    screen = {name: float(value) for name, value in rows(software.ti_two_var(PHONES))}
    x, y = [1, 2, 4, 5, 8], [19, 14, 14, 9, 4]
    sums = {"x̄": 4, "Σx": 20, "Σx²": 110, "n": 5, "ȳ": 12, "Σy": 60, "Σy²": 850, "Σxy": 180}
    spreads = {"Sx": statistics.stdev(x), "σx": statistics.pstdev(x)}
    spreads |= {"Sy": statistics.stdev(y), "σy": statistics.pstdev(y)}
    assert screen == pytest.approx(sums | spreads, rel=1e-9)


def test_the_page_asks_r_for_the_sample_that_was_recorded():
    page = (BOOK / "calculator.md").read_text("utf-8")
    typed = {name: values.split(", ") for name, values in re.findall(r"(\w) <- c\((.*)\)", page)}
    assert typed == {"x": list(map(str, PHONES.x)), "y": list(map(str, PHONES.y))}


def test_a_tiny_p_is_not_zero():
    tight = Sample(range(400), [1000 * x + x % 2 for x in range(400)])
    assert dict(rows(software.ti_t_test(tight)))["p"] == "< 1E-99"
    assert rows(software.r_summary(tight))[1][-1] == "< 2e-16"


def test_a_name_stays_text():
    named = Sample(PHONES.x, PHONES.y, x_name="<b>$x$ `v`")
    assert "&lt;b&gt;$x$ `v`" in to_html(software.r_summary(named))


@pytest.mark.parametrize(
    ("y", "reason"),
    [([2, 4, 6], "perfect"), ([0, 0, 0], "perfect|the same"), ([1e305, 4e305, 5e305], "too large")],
)
@pytest.mark.parametrize("tool", [software.r_summary, software.linest, software.ti_t_test])
def test_what_cannot_be_shown_gives_its_reason(tool, y, reason):
    with pytest.raises(RegressionError, match=reason):
        tool(Sample([1, 2, 3], y))
