"""The book's figures, for any data. Each shows itself in a notebook, or saves to a file.

A figure is plain data until it is shown, so importing this loads neither NumPy nor matplotlib.

>>> from gentlereg import Sample, figures
>>> figures.scatter(Sample([1, 3], [2, 8], x_name="days", y_name="height"))
<Figure: Points A at (1, 2) and B at (3, 8), on axes of height against days.>
"""

from gentlereg.figures.arithmetic import fraction_bars, number_line
from gentlereg.figures.correlation import (
    gallery_samples,
    no_single_slope,
    patterns,
    quadrants,
    r_gallery,
    r_scales_slope,
    rectangles,
    z_scores,
)
from gentlereg.figures.curving import before_and_after, curve_fit, straightened
from gentlereg.figures.figure import Figure
from gentlereg.figures.general import candidates, fit, reading_off, scatter
from gentlereg.figures.how_far_off import (
    bands,
    caught_or_missed,
    coin_tosses,
    resample_histogram,
    residual_plots,
    sample_lines,
)
from gentlereg.figures.in_groups import (
    common_slope,
    lurking,
    pooled_and_apart,
    three_fits,
    two_means,
)
from gentlereg.figures.least_squares import cover, error_squares, errors, sse_contours, sse_parabola
from gentlereg.figures.luck import from_population, shuffle_histogram, shuffles, trend
from gentlereg.figures.misleading import (
    beside_best_fit,
    pull,
    residual_plot,
    side_by_side,
    with_curve,
)
from gentlereg.figures.on_one_line import (
    deviations,
    from_mean_point,
    intercept,
    mirror_lines,
    rise_over_run,
    spread,
)
from gentlereg.figures.pair_slopes import averages, pair_lines, slope_balance, wobble
from gentlereg.figures.the_proof import shift_and_tilt, split_bars, through_origin
from gentlereg.figures.to_the_mean import (
    both_lines,
    one_strip,
    standard_units,
    strip_averages,
    two_rounds,
)
from gentlereg.figures.using_a_line import (
    extrapolation,
    gain,
    prediction,
    slope_step,
    two_opponents,
    two_units,
)
from gentlereg.figures.with_a_ruler import c_range, far_intercept, other_points, sd_line, two_points

__all__ = [
    "Figure",
    "averages",
    "bands",
    "before_and_after",
    "beside_best_fit",
    "both_lines",
    "c_range",
    "candidates",
    "caught_or_missed",
    "coin_tosses",
    "common_slope",
    "cover",
    "curve_fit",
    "deviations",
    "error_squares",
    "errors",
    "extrapolation",
    "far_intercept",
    "fit",
    "fraction_bars",
    "from_mean_point",
    "from_population",
    "gain",
    "gallery_samples",
    "intercept",
    "lurking",
    "mirror_lines",
    "no_single_slope",
    "number_line",
    "one_strip",
    "other_points",
    "pair_lines",
    "patterns",
    "pooled_and_apart",
    "prediction",
    "pull",
    "quadrants",
    "r_gallery",
    "r_scales_slope",
    "reading_off",
    "rectangles",
    "resample_histogram",
    "residual_plot",
    "residual_plots",
    "rise_over_run",
    "sample_lines",
    "scatter",
    "sd_line",
    "shift_and_tilt",
    "shuffle_histogram",
    "shuffles",
    "side_by_side",
    "slope_balance",
    "slope_step",
    "split_bars",
    "spread",
    "sse_contours",
    "sse_parabola",
    "standard_units",
    "straightened",
    "strip_averages",
    "three_fits",
    "through_origin",
    "trend",
    "two_means",
    "two_opponents",
    "two_points",
    "two_rounds",
    "two_units",
    "with_curve",
    "wobble",
    "z_scores",
]
