"""All that a report finds. Every format reads its numbers from here, so that they agree."""

from gentlereg.core.curves import Curve, straighten
from gentlereg.core.groups import Adjusted, groups, holding, within_groups
from gentlereg.core.resampling import shuffle_test
from gentlereg.core.sample import Sample, checked
from gentlereg.core.uncertainty import SlopeUncertainty, uncertainty
from gentlereg.errors import RegressionError
from gentlereg.explain.digits import WorkedSample
from gentlereg.explain.options import Options, ThirdColumn, check
from gentlereg.numerics.draws import Progress

MAX_GROUPS = 1000


class Analysis:
    """`sample` holds the points that the line is fitted to: the rewritten ones, if any are."""

    def __init__(
        self,
        original: Sample,
        options: Options,
        by: ThirdColumn | None = None,
        held: ThirdColumn | None = None,
        progress: Progress | None = None,
    ) -> None:
        check(options, bool(by), bool(held))
        self.original, self.options, self.by, self.held = checked(original), options, by, held
        self.curve: Curve | None = None
        if options.x_as or options.y_as:
            self.curve = straighten(original, options.x_as, options.y_as, options.through_origin)
            self.sample = WorkedSample.computed(self.curve.sample, (options.x_as, options.y_as))
            for x in options.predict:
                self.curve.straight_x(x)  # refuses an x that cannot be rewritten
        else:
            self.sample = WorkedSample.of(original, options.predict)
        self.line = self.sample.best_fit(options.through_origin)

        labels = by.values if by else None
        if by and len(set(by.values)) > MAX_GROUPS:
            raise RegressionError(
                f"“{by.name}” has {len(set(by.values)):,} different values, and the limit is "
                f"{MAX_GROUPS:,} groups. Choose a column that names a few kinds of thing."
            )
        self.groups = groups(self.sample, labels) if labels else []
        self.within = within_groups(self.sample, labels) if labels else None
        self.adjusted = holding(self.sample, held.values, labels) if held else None

        self.uncertainty: SlopeUncertainty | None = None
        self.why_no_uncertainty = ""
        if options.level is not None:
            self._find_uncertainty(options)
        self.shuffle = None
        if options.shuffles is not None:
            count, seed = options.shuffles, options.seed
            self.shuffle = shuffle_test(self.sample, count, seed, progress=progress)

    @property
    def last_fit(self) -> Adjusted | None:
        """The fit that allows for the groups, the held variable or both, if there is one."""
        return self.adjusted or self.within

    def left_over(self, fit: Adjusted, name: str = "what is left of {}") -> WorkedSample:
        """The points of that fit, named for a figure."""
        x_name, y_name = map(name.format, (self.sample.x_name, self.sample.y_name))
        return WorkedSample.computed(Sample(fit.sample.data, None, x_name=x_name, y_name=y_name))

    def fits_on_z(self) -> list[Sample]:
        """x against the held variable, and y against it; from the groups' means, if any."""
        assert self.held
        fits = [Sample(self.held.values, column) for column in (self.sample.xs, self.sample.ys)]
        return [within_groups(fit, self.by.values).sample if self.by else fit for fit in fits]

    def _find_uncertainty(self, options: Options) -> None:
        assert options.level
        try:
            if self.last_fit:
                self.uncertainty = self.last_fit.uncertainty(options.level)
            else:
                self.uncertainty = uncertainty(self.sample, options.level, options.through_origin)
        except RegressionError as error:
            self.why_no_uncertainty = str(error)
