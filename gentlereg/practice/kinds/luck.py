"""Chapter 10: shuffles, and what a p-value says."""

from fractions import Fraction

from gentlereg.explain.numbers import round_half_away, say
from gentlereg.figures.marks import Axis, Bars, Vertical
from gentlereg.practice import plots
from gentlereg.practice.draft import Draft, skill
from gentlereg.practice.parts import LAST_PLACE
from gentlereg.practice.samples import fit, some_slope

BELL = (191, 150, 92, 44, 17, 5)  # of 1,000 shuffles, how many are in each half SD from zero
BOTH_SIDES = "A shuffle is as steep if its slope is at least as far from zero, on either side."


def ask_what_p_shows(draft: Draft, is_small: bool) -> None:
    amount, place, luck = (
        ("", "below", "rarely") if is_small else ("little ", "well above", "often")
    )
    draft.pick(
        "What does the $p$-value for the slope show?",
        f"There is {amount}evidence that $x$ and $y$ are related.",
        f"$p$ is {place} 0.05. Luck alone would {luck} make a slope as steep as this.",
        {
            "There is evidence that $x$ and $y$ are related.": (
                "That needs a small $p$. Many people choose 0.05 or less."
            ),
            "There is little evidence that $x$ and $y$ are related.": (
                "That is for a large $p$. Many people call $p$ small if it is 0.05 or less."
            ),
            "There is evidence that $x$ and $y$ are not related at all.": (
                "No $p$ shows that. Even a large $p$ can come from a real trend in a small sample."
            ),
            "There is evidence that $x$ causes $y$.": (
                "No $p$ shows a cause by itself. Something else may affect both $x$ and $y$."
            ),
        },
    )


def _ask_for_p(draft: Draft, as_steep: int, shuffles: int) -> None:
    p = Fraction(as_steep + 1, shuffles + 1)
    draft.ask(
        "Find the $p$-value. The real order counts as a shuffle too.",
        "The real order is a possible shuffle too. So add one to the top and to the bottom.",
        rf"$$p = \frac{{{as_steep} + 1}}{{{shuffles} + 1}} = `answer`$$",
        answer=p,
        is_share=True,
        margin=LAST_PLACE,
        slips={
            "Count the real order too. Add one to the top, and one to the bottom.": Fraction(
                as_steep, shuffles
            ),
            "That is the share that are less steep. Count those that are as steep.": 1 - p,
        },
    )


@skill("Count the steep shuffles", "many-shuffles")
def count_the_shuffles(draft: Draft) -> None:
    _, b = some_slope(draft)
    shuffles, count = 19, draft.between(2, 12)
    tenths = draft.several(count, 11, 17) + draft.several(shuffles - count, 0, 8)
    slopes = sorted(
        round_half_away(b * tenth * (2 * side - 1) / 10, 1 if abs(b) >= 1 else 2)
        for tenth, side in zip(tenths, draft.several(shuffles, 0, 1), strict=True)
    )
    steep = [slope for slope in slopes if abs(slope) >= abs(b)]
    one_side = sum(slope * b > 0 for slope in steep)
    draft.tell(
        f"The real slope is {say(b)}. A computer chooses {shuffles} shuffles by chance. "
        f"Here are their slopes, in order: {', '.join(map(say, slopes))}."
    )
    draft.ask(
        "How many of these shuffles are at least as steep as the real slope, rising or falling?",
        f"{BOTH_SIDES} These are: {', '.join(map(say, steep))}.",
        answer=len(steep),
        slips={"Ignore any minus sign. A steep fall counts as much as a steep rise.": one_side},
    )
    _ask_for_p(draft, len(steep), shuffles)


@skill("Finish a shuffle test", "many-shuffles")
def finish_a_shuffle_test(draft: Draft) -> None:
    fit(draft)
    is_small, total = draft.sign() > 0, draft.choice((200, 500, 1000))
    percent = draft.between(12, 45)
    as_steep = draft.between(2, 7 * total // 200 - 1) if is_small else percent * total // 100 - 1
    draft.tell(
        f"There are {draft.between(7, 10)} points, and the real slope is `line.slope`. "
        f"A computer chooses {total - 1} shuffles by chance. "
        f"Of these, {as_steep} are at least as steep as the real slope."
    )
    _ask_for_p(draft, as_steep, total - 1)
    ask_what_p_shows(draft, is_small)


@skill("Judge p from a histogram", "many-shuffles")
def judge_p(draft: Draft) -> None:
    width, side = Fraction(draft.choice((1, 2, 5, 10, 20)), 10), draft.sign()
    counts = [
        count + jog * (count + 10) // 60
        for count, jog in zip(BELL[::-1] + BELL, draft.several(12, -4, 4), strict=True)
    ]
    counts[5] += 999 - sum(counts)
    reaches = {"About 0.01": 5, "About 0.3": 2, "About 0.6": 1, "About 0.99": 0}  # bars from zero
    right, reach = draft.choice(list(reaches.items())[:3])
    b, as_steep = side * reach * width, 999 - sum(counts[6 - reach : 6 + reach])
    draft.tell(f"A sample has a slope of {say(b)}. The histogram shows the slopes of 999 shuffles.")
    plots.show(
        draft,
        f"A histogram with 12 bars, each {say(width)} wide, from {say(-6 * width)} to "
        f"{say(6 * width)}. Their heights are {', '.join(map(str, counts))}. "
        f"A line marks the real slope, {say(b)}.",
        Bars(tuple((k * width, (k + 1) * width, count) for k, count in enumerate(counts, -6))),
        Vertical(b, label="real slope"),
        x=Axis("slope of a shuffle", margin=0.03),
        y=Axis("number of shuffles", limits=(0, 260)),
    )
    reasons = {
        words: f"{BOTH_SIDES} Here {'fewer' if other < reach else 'more'} of them are that steep."
        for words, other in reaches.items()
    }
    draft.pick(
        "What is the $p$-value? Count steep falls and steep rises alike.",
        right,
        f"The bars beyond {say(-abs(b))} and {say(abs(b))} hold {as_steep} of the 999 shuffles.",
        reasons,
        in_order=True,
    )


@skill("Say what a p-value means", "what-p-says")
def meaning_of_p(draft: Draft) -> None:
    fit(draft)
    percent = draft.choice((1, 2, 3, 4, 8, 12, 15, 20, 27))
    seen = draft.choice(("If we get", "Now that we have seen"))
    steep, states = "a slope at least this steep", ("unrelated", "related")
    draft.tell(f"The slope is `line.slope`. A shuffle test gives $p = {percent / 100}$.")
    draft.cross(
        "What does this $p$-value mean?",
        [f"If $x$ and $y$ are {s}, the chance of getting {steep} is {percent}%." for s in states]
        + [f"{seen} {steep}, the chance that $x$ and $y$ are {s} is {percent}%." for s in states],
        "The test supposes that $x$ and $y$ are unrelated. Then it asks how often luck alone "
        "would make such a slope.",
        "$p$ is a chance about slopes. It cannot give the chance that an idea is true.",
        "Shuffling shows what happens when $x$ and $y$ are unrelated.",
    )
