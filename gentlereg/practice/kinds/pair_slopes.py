"""Chapter 5: the slopes of the lines through pairs of points, and their averages."""

from gentlereg.core.pairs import pair_lines, plain_average
from gentlereg.core.sample import Sample
from gentlereg.explain.blocks import Block, table
from gentlereg.explain.formula import terms
from gentlereg.practice import hints
from gentlereg.practice.draft import Draft, skill
from gentlereg.practice.samples import data_table, three_points


def _slopes(sample: Sample) -> list[Block]:
    x, y = sample.x, sample.y
    rows = [[p.name, y[p.k] - y[p.i], x[p.k] - x[p.i], p.line.slope] for p in pair_lines(sample)]
    return [table(["Pair", "Rise", "Run", "Slope"], rows)]


@skill("Average the pair slopes", "counter-example")
def plain_average_of_slopes(draft: Draft) -> None:
    setting, sample = three_points(draft)
    slopes, b = [pair.line.slope for pair in pair_lines(sample)], sample.best_fit().slope
    draft.tell(
        data_table,
        "Find the slope through each pair of points. What is their plain average?",
        slopes=terms(slopes),
        b=b,
    )
    draft.solve(
        _slopes,
        r"$$\frac{`slopes`}{3} = `answer`$$",
        "The values of $x$ are unevenly spaced, and this average misses the slope of the "
        "line of best fit, which is $`b`$.",
        answer=plain_average(sample).slope,
        unit=setting.slope_unit,
        slips={
            "That is the best line's slope, the weighted average. Here each pair counts equally.": (
                b
            ),
            "You left out the pair made of the first and last points.": (slopes[0] + slopes[2]) / 2,
            "That is the total of the slopes. Divide it by the number of pairs.": sum(slopes),
        },
    )


@skill("Weight the pair slopes", "weights")
def weighted_average_of_slopes(draft: Draft) -> None:
    setting, sample = three_points(draft)
    pairs, b = pair_lines(sample), sample.best_fit().slope
    weights = [pair.weight for pair in pairs]
    total = b * sum(weights)
    draft.tell(
        data_table,
        "Find the slope through each pair of points. Average these slopes, with the "
        "weights that give the slope of the line of best fit. What do you get?",
        top=terms(((pair.weight, pair.line.slope) for pair in pairs), r"`u` \times `v`"),
        weights=terms(weights),
        total=total,
        weight=sum(weights),
    )
    # Weighted by their runs, the three slopes average to that of the first and last points.
    by_run = pairs[1].line.slope
    draft.solve(
        _slopes,
        "A pair's weight is the square of its run. Multiply each slope by its weight, add "
        "up, and divide by the total weight.",
        r"$$\begin{aligned} b &= \frac{`top`}{`weights`} \\"
        r" &= \frac{`total`}{`weight`} = `answer` \end{aligned}$$",
        answer=b,
        unit=setting.slope_unit,
        slips={
            "That is the plain average. Weight each slope by the square of its run.": (
                plain_average(sample).slope
            ),
            "You weighted each slope by its run. Use the square of the run.": by_run,
            "Divide by the total weight, not by the number of pairs.": total / len(pairs),
            hints.MIXED_ORDER: -b,
        },
    )
