"""All that a report finds. Every format reads its numbers from here, so that they agree."""

from collections.abc import Iterable

from gentlereg.core.curves import straighten
from gentlereg.core.groups import Adjusted, groups, holding, within_groups
from gentlereg.core.resampling import shuffle_test
from gentlereg.core.sample import Sample
from gentlereg.core.uncertainty import SlopeUncertainty, uncertainty
from gentlereg.errors import RegressionError
from gentlereg.explain.digits import WorkedSample
from gentlereg.explain.options import PLAIN, Options, ThirdColumn, check
from gentlereg.numerics.draws import Progress
from gentlereg.numerics.intake import MAX_GROUPS


class Analysis:
    """A sample's results, with the `notes` that come before them.

    `sample` holds the points that the line is fitted to: the rewritten ones, if any are. `within`
    holds what is left of those after the groups, and `last_fit` after the held variable too.
    """

    def __init__(
        self,
        original: Sample,
        options: Options = PLAIN,
        notes: Iterable[str] = (),
        by: ThirdColumn | None = None,
        held: ThirdColumn | None = None,
        progress: Progress | None = None,
    ) -> None:
        check(options, bool(by), bool(held))
        self.original, self.options, self.notes = original, options, list(notes)
        self.by, self.held, self.third_columns = by, held, list(filter(None, (by, held)))
        origin, self.curve = options.through_origin, None
        if calculated := "x" * bool(options.x_as) + "y" * bool(options.y_as):
            self.curve = straighten(original, options.x_as, options.y_as, origin)
            self.sample = WorkedSample.of(self.curve.sample, calculated=calculated)
            for x in options.predict:
                self.curve.straight_x(x)  # refuses an x that cannot be rewritten
        else:
            self.sample = WorkedSample.of(original, options.predict)
        self.line = self.sample.best_fit(origin)

        self.groups, self.within, last = [], None, None
        if by:
            if (count := len(set(by.values))) > MAX_GROUPS:
                raise RegressionError(
                    f"“{by.name}” has {count:,} different values, and the limit is "
                    f"{MAX_GROUPS:,} groups. Choose a column that names a few kinds of thing."
                )
            self.groups = groups(self.sample, by.values)
            last = within_groups(self.sample, by.values)
            self.within = _left_over(last, "{} minus its group’s mean")
        if held:
            last = holding(self.sample, held.values, by.values if by else None)
        self.last_fit = _left_over(last, "what is left of {}") if last else None

        self.uncertainty: SlopeUncertainty | None = None
        self.why_no_uncertainty, self.shuffle = "", None
        if level := options.level:
            try:
                self.uncertainty = (
                    last.uncertainty(level) if last else uncertainty(self.sample, level, origin)
                )
            except RegressionError as error:
                self.why_no_uncertainty = str(error)
        if options.shuffles is not None:
            self.shuffle = shuffle_test(
                self.sample, options.shuffles, options.seed, progress=progress
            )


def _left_over(fit: Adjusted, name: str) -> WorkedSample:
    """The points of a fit, named for a figure."""
    left = WorkedSample.of(fit.sample, calculated="xy")
    left.x_name, left.y_name = name.format(left.x_name), name.format(left.y_name)
    return left
