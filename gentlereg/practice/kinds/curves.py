"""Chapter 12: logarithms, exponential laws and power laws."""

from decimal import Context
from fractions import Fraction

from gentlereg.core.line import Line
from gentlereg.explain.blocks import table
from gentlereg.explain.numbers import round_half_away, rounded
from gentlereg.practice import hints
from gentlereg.practice.draft import Draft, skill
from gentlereg.practice.parts import TWO_PLACES

DIGITS = Context(prec=15)  # a float's log or power may differ from one machine to another
STILL_A_LOG = "That is still a log. Undo it."

GROWTHS = (
    ("A new video has $y$ viewers after $x$ hours.", "hours", 1),
    ("A pond has $y$ floating plants after $x$ days.", "days", 1),
    ("An island has $y$ rabbits after $x$ months.", "months", 1),
    ("A new club has $y$ members after $x$ weeks.", "weeks", 1),
    ("A patient's blood holds $y$ units of a medicine after $x$ hours.", "hours", -1),
    ("A dish holds $y$ living germs, $x$ minutes after it is cleaned.", "minutes", -1),
)
"""Something that changes by multiplying, its unit of time, and whether it grows (1)."""

POWER_LAWS = (
    ("A fish of length $x$ cm has a mass of $y$ grams.", -190, 300, range(21, 60)),
    ("An island of $x$ square km has $y$ kinds of plant.", 150, 32, range(120, 900, 10)),
    ("A car at $x$ km an hour needs $y$ metres to brake.", -220, 195, range(35, 96)),
    ("An animal of $x$ kg uses $y$ calories a day.", 185, 75, range(12, 90)),
    ("A tree with a trunk $x$ cm thick is $y$ metres tall.", 30, 62, range(15, 80)),
)
"""The intercept and the slope for the logs of x and y, in hundredths, and some values of x."""


def _ten_to_the(power: Fraction) -> float:
    return float(DIGITS.power(10, DIGITS.divide(*power.as_integer_ratio())))


@skill("Find a log, and undo one", "powers-of-ten")
def logs(draft: Draft) -> None:
    powers = [(2, k) for k in (-3, -1, 3, *range(5, 11))] + [(10, k) for k in (-2, 0, 2, 4)]
    base, k = draft.choice(powers)
    powers.remove((base, k))
    other, m = draft.choice(powers)
    number = Fraction(base) ** k
    verb, note = ("divide", " Dividing counts as negative.") if k < 0 else ("multiply", "")
    draft.tell("Try these without a calculator.", number=number)
    draft.ask(
        rf"Find $\log_{{{base}}} `number`$.",
        f"Count how many times you {verb} by {base} to get from 1 to $`number`$.{note}",
        answer=k,
        slips={f"That is the number divided by {base}. A log counts the steps.": number / base},
    )
    draft.ask(
        rf"A number $y$ has $\log_{{{other}}} y = {m}$. Find $y$.",
        f"Undo the log: take {other} to that power.",
        rf"$$y = {other}^{{{m}}} = `answer`$$",
        answer=Fraction(other) ** m,
        slips={f"You multiplied by {other}. You need {other} to that power.": other * m},
    )


@skill("Predict from a line for log y", "exponential-law")
def predict_from_logs(draft: Draft) -> None:
    draft.story, unit, way = draft.choice(GROWTHS)
    height, doublings, time = draft.between(4, 13), draft.between(1, 3), draft.choice((2, 4, 5, 10))
    x, y, rise = doublings * time, 2**height, way * doublings
    draft.tell(
        r"The line of best fit for the logs is $\log_2 \hat{y} = `line`$.",
        line=Line(height - rise, Fraction(way, time)),
    )
    draft.ask(
        rf"Find $\log_2 \hat{{y}}$ after {x} {unit}.",
        rf"$$`line.intercept` + `line.slope` \times {x} = `answer`$$",
        answer=height,
        slips={hints.NO_INTERCEPT: rise, "That is ŷ itself. This part asks for its log.": y},
    )
    draft.ask(
        r"Find the prediction, $\hat{y}$.",
        "Undo the log: take 2 to that power.",
        rf"$$\hat{{y}} = 2^{{{height}}} = `answer`$$",
        answer=y,
        slips={STILL_A_LOG: height, "You multiplied by 2. You need 2 to that power.": 2 * height},
    )


@skill("Turn a line into an exponential law", "powers-of-ten")
def exponential_law(draft: Draft) -> None:
    draft.story, _, way = draft.choice(GROWTHS)
    a, b = Fraction(draft.between(13, 29), 10), Fraction(way * draft.between(4, 25), 100)
    draft.tell(
        r"The line of best fit for the logs is $\log_{10} \hat{y} = `line`$. "
        r"Write this as an exponential law, $\hat{y} = A \times B^x$.",
        line=Line(a, b),
    )
    for letter, name, log in (("A", "intercept", a), ("B", "slope", b)):
        draft.ask(
            f"Find ${letter}$, to two decimal places.",
            f"Undo the log of the {name}.",
            f"$${letter} = 10^{{`line.{name}`}} = `answer`$$",
            answer=_ten_to_the(log),
            margin=TWO_PLACES,
            slips={STILL_A_LOG: log, "You multiplied by 10. You need 10 to that power.": 10 * log},
        )


@skill("Predict from a power law", "curve-recipe")
def predict_from_a_power_law(draft: Draft) -> None:
    draft.story, intercept, power, xs = draft.choice(POWER_LAWS)
    a, k = (Fraction(value + draft.between(-4, 4), 100) for value in (intercept, power))
    x = draft.choice(xs)
    log_x = round_half_away(Fraction(DIGITS.log10(x)), 4)
    height = round_half_away(a + k * log_x, 4)
    y = _ten_to_the(height)
    draft.tell(
        r"The line of best fit for the logs is $\log_{10} \hat{y} = `a` + `k` \times \log_{10} x$.",
        a=a,
        k=k,
        log_x=rounded(log_x, 4),
        height=rounded(height, 4),
    )
    draft.ask(
        r"This is a power law, $\hat{y} = A \times x^k$. What is $k$?",
        "The power is the slope itself.",
        answer=k,
        slips={"The power is the slope itself. There is no log to undo.": _ten_to_the(k)},
    )
    draft.ask(
        f"Predict $y$ when $x = {x}$. Keep four decimal places as you work. "
        "Your answer may be up to 1% too high or too low.",
        rf"First, $\log_{{10}} {x} = `log_x`$. Put that into the line, and then undo the log.",
        r"$$`a` + `k` \times `log_x` = `height`$$",
        r"$$\hat{y} = 10^{`height`} = `answer`$$",
        answer=y,
        margin=round_half_away(y / 99, 4),
        slips={
            STILL_A_LOG: height,
            "Take the log of x before you put it into the line.": a + k * x,
        },
    )


@skill("Choose how to straighten a curve", "curve-recipe")
def choose_a_rewrite(draft: Draft) -> None:
    rules = {
        "$y$ against $x$": "equal steps in $x$ add the same amount to $y$",
        r"$\log y$ against $x$": "equal steps in $x$ multiply $y$ by the same number",
        r"$\log y$ against $\log x$": "doubling $x$ always multiplies $y$ by the same number",
        r"$y$ against $\log x$": "doubling $x$ always adds the same amount to $y$",
    }
    right, start, step = draft.choice(list(rules)[:3]), draft.between(2, 12), draft.between(1, 5)
    xs = [step * k for k in ((1, 2, 4, 8) if r"\log x" in right else (1, 2, 3, 4))]
    if r"\log y" in right:
        factor = draft.between(3, 5)
        ys = [start * factor**k for k in range(4)]
    else:
        rise = start + draft.between(1, 9)
        ys = [start + rise * k for k in range(4)]
    draft.tell(
        "Look at how $x$ and $y$ change from each row to the next.",
        table(["Point", "$x$", "$y$"], zip("ABCD", xs, ys, strict=True)),
    )
    draft.pick(
        "Which plot would put these points exactly on a straight line?",
        right,
        f"In this table, {rules[right]}.",
        {words: f"That is straight when {rule}." for words, rule in rules.items()},
        in_order=True,
    )
