"""Chapter 2: the slope of points that all lie on one line."""

from gentlereg.core.line import Line
from gentlereg.core.sample import Sample
from gentlereg.errors import RegressionError
from gentlereg.explain.numbers import equals, say
from gentlereg.figures.alt_text import across, signed, slant, upward
from gentlereg.figures.figure import Figure
from gentlereg.figures.marks import Arrow, Crosshair, Role, Segment
from gentlereg.figures.plot import Plot, shown, sign_role
from gentlereg.messages import listed
from gentlereg.numerics.exact import sign


def rise_over_run(sample: Sample, i: int, k: int) -> Figure:
    """The triangle between points i and k, counted from zero.

    >>> rise_over_run(Sample([1, 2, 4], [3, 5, 9]), 0, 2).alt
    'From A at (1, 3) to C at (4, 9) is 3 right and 6 up, so the line through them has slope 2.'
    """
    p, q = sample.point(i), sample.point(k)
    line, run, rise = Line.through(p, q), q.x - p.x, q.y - p.y
    plot = Plot(sample, margin=0.25).points()
    plot.x.margin = 0.1
    plot.line(line, role=plot.role_of(line)).step(p, q, equals("run", run), equals("rise", rise))
    return plot.figure(
        f"From {sample.label(i)} at {say(p)} to {sample.label(k)} at {say(q)} is {across(run)} "
        f"and {upward(rise)}, so the line through them has slope {say(line.slope)}."
    )


def intercept(sample: Sample) -> Figure:
    """The line through the points, followed back to x = 0."""
    line = sample.best_fit()
    a = line.intercept
    plot = Plot(sample).add(Crosshair([(0, a)])).points().extended(line, [0])
    plot.spot((0, a), Role.BEST_FIT, equals("intercept", a))
    return plot.figure(
        f"A {slant(line.slope)} line passes through {sample.n} points. Followed to where "
        f"{sample.x_name} is 0, its height is {say(a)}: the intercept."
    )


def from_mean_point(sample: Sample) -> Figure:
    """A triangle from the mean point to each point. The two outermost show their sides."""
    mean, slope = sample.mean_point, sample.best_fit().slope
    plot, moves = Plot(sample, aspect=0.9).points().best_fit().mean_point(), []
    for i in shown(sample):
        point, (run, rise) = sample.point(i), sample.deviation(i)
        if point.x in sample.x_range:
            plot.step(mean, point, equals("run", run), equals("rise", rise))
            moves.append(f"{sample.label(i)} is {across(run)} and {upward(rise)}")
        else:
            plot.add(Segment([(point.x, mean.y), point]))
    return plot.figure(
        f"Triangles of one shape join the mean point, {say(mean)}, to each point on a line. "
        f"From it, {'; '.join(moves[:2])}. Each triangle gives the slope {say(slope)}."
    )


def deviations(sample: Sample) -> Figure:
    """How far each point is from the mean of x, and in a second panel from the mean of y."""
    mean, plots = sample.mean_point, []
    for axis, letter in enumerate("xy"):
        plot = Plot(sample, f"Deviations in {letter}", aspect=0.62, margin=0.2)
        plots.append(plot.points().mean_point("", crosshair=True))
        for i in shown(sample):
            point, gap = sample.point(i), sample.deviation(i)[axis]
            start = (point.x, mean.y) if axis else (mean.x, point.y)
            if gap:
                plot.add(Arrow([start, point], sign_role(gap), signed(gap) if plot.few else ""))
    alt = (
        f"Two lines cross at the mean point, {say(mean)}. Arrows go from them to each point: "
        "first across, and then up or down."
    )
    if plot.few:
        each = (f"{say(d)} for {sample.label(i)}" for i, d in enumerate(sample.deviations))
        alt += f" The deviations are {listed(each)}."
    return Figure(plots, alt, shared=True)


def _spread_plot(sample: Sample, with_values: bool) -> Plot:
    mean, way = sample.mean_point, sign(sample.s_xy)
    if way == 0 and sample.s_yy != 0:
        raise RegressionError("r is 0, so nothing says whether to go up or down by s_y.")
    run, rise = "s_x", "−s_y" if way < 0 else "s_y"
    if with_values:
        run, rise = equals(run, sample.s_x), equals(rise, way * sample.s_y)
    plot = Plot(sample, margin=0.2).points(named=with_values).best_fit()
    plot.step(mean, (mean.x + sample.s_x, mean.y + way * sample.s_y), run, rise)
    return plot.mean_point() if with_values else plot.mean_point("")


def spread(sample: Sample) -> Figure:
    """From the mean point, s_x across and s_y up or down lands back on the line."""
    slope = sample.best_fit().slope
    return _spread_plot(sample, with_values=True).figure(
        f"From the mean point, {say(sample.mean_point)}, a triangle goes one standard deviation "
        f"of x, {across(sample.s_x)}, and one of y, {upward(sign(slope) * sample.s_y)}. "
        f"The line through the points has slope {say(slope)}."
    )


def mirror_lines(rising: Sample, falling: Sample) -> Figure:
    """Two lines with the same s_x and s_y, which only a sign tells apart."""
    plots = []
    alt = "Two lines side by side, each with a triangle of one standard deviation each way."
    for which, sample in ("first", rising), ("second", falling):
        plot, b = _spread_plot(sample, with_values=False), sample.best_fit().slope
        plot.title, plot.aspect = signed(b, "slope"), 1.15
        plots.append(plot)
        alt += (
            f" The {which} goes {across(sample.s_x)} and {upward(sign(b) * sample.s_y)}, "
            f"for a slope of {say(b)}."
        )
    return Figure(plots, alt, columns=2, shared=rising.y_name == falling.y_name)
