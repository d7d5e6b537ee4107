"""What a student hands in, from the command or the lab: the working, the plots and the data."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from gentlereg.core.sample import Sample
from gentlereg.errors import RegressionError
from gentlereg.explain import to_html, to_markdown
from gentlereg.explain.blocks import Block, Text, heading
from gentlereg.explain.digits import MOST_LISTED, MOST_ROWS
from gentlereg.explain.meaning import cautions
from gentlereg.explain.options import PLAIN, Options, ThirdColumn
from gentlereg.explain.solution import CHECKING, DATA
from gentlereg.explain.tables import data_table
from gentlereg.explain.to_text import to_text
from gentlereg.numerics.draws import Progress
from gentlereg.report import text_plot
from gentlereg.report.analysis import Analysis
from gentlereg.report.outline import LAST_CHECK, SHUFFLE, Outline

if TYPE_CHECKING:
    from gentlereg.figures.figure import Figure


class Report:
    """One analysis, to be written in any format. `notes` are sentences that come first.

    >>> print(Report(Sample([4, 5, 6], [80, 83, 88]), notes=["Three students."]).text()[:28])
    Three students.
    <BLANKLINE>
    1. The data
    """

    def __init__(
        self,
        sample: Sample,
        options: Options = PLAIN,
        notes: Iterable[str] = (),
        by: ThirdColumn | None = None,
        held: ThirdColumn | None = None,
        progress: Progress | None = None,
    ) -> None:
        self.found = found = Analysis(sample, options, by, held, progress)
        self.notes: list[Block] = [Text((note,)) for note in notes]
        origin = options.through_origin
        name = "The best line through the origin" if origin else "The line of best fit"
        self.title = f"{name}: {found.sample.y_name} against {found.sample.x_name}"

    def warnings(self) -> list[str]:
        """What to say if the residuals clearly bend, or if one point decides the slope."""
        return cautions(self.found.sample, self.found.options.through_origin)

    def picture(self) -> Figure:
        """Every plot, as one figure, with any warnings under it."""
        from gentlereg.report.plots import together

        return together(self.found, self.warnings())

    def text(self, encoding: str = "utf-8") -> str:
        pieces = [to_text(self.notes, encoding)]
        for title, blocks in Outline(self.found).steps().items():
            pieces += [to_text(blocks, encoding), self._text_plot(title, encoding)]
        return "\n\n".join(filter(None, pieces))

    def markdown(self) -> str:
        pieces = [to_markdown.document(self.title, self.notes)]
        for title, blocks in Outline(self.found).steps().items():
            plot = self._text_plot(title)
            pieces += [to_markdown.to_markdown(blocks, 2), plot and f"```text\n{plot}\n```"]
        pieces.append(to_markdown.to_markdown(self._every_point(), 2))
        return "\n\n".join(filter(None, (piece.strip("\n") for piece in pieces))) + "\n"

    def json(self, notes: Iterable[str] = (), **more: object) -> str:
        """One JSON object. `more` adds fields of your own."""
        from gentlereg.report.to_json import to_json

        return to_json(self.found, notes, **more)

    def page(self) -> str:
        """A whole HTML document, which needs no other file."""
        return to_html.page(self.title, self.body(lambda figure: figure.web_svg(), 2))

    def html(self) -> str:
        """The report as a piece of HTML."""
        return self.body(lambda figure: figure.web_svg())

    def body(self, draw: Callable[[Figure], str], heading_level: int = 3) -> str:
        """The report as a piece of HTML. `draw` gives the HTML of a figure."""
        from gentlereg.report.plots import plots

        def drawn(make: Callable[[], Figure]) -> str:
            try:
                return f"<figure>{draw(make())}</figure>"
            except RegressionError as error:  # exact numbers reach further than a drawing can
                return to_html.to_html([Text((f"There is no figure. {error}",))])

        figures = {title: drawn(make) for title, make in plots(self.found).items()}
        pieces = [to_html.to_html(self.notes), figures.pop(DATA)]
        for title, blocks in Outline(self.found).steps().items():
            pieces += [to_html.to_html(blocks, heading_level), figures.get(title, "")]
        if data := to_html.to_html(self._every_point(), heading_level):
            pieces.append(f'<section class="every-point">{data}</section>')
        return "\n".join(filter(None, pieces))

    def _text_plot(self, title: str, encoding: str = "utf-8") -> str:
        """The plot that follows a step, in characters, if there is one."""
        found = self.found
        if title == CHECKING:
            return text_plot.residual_plot(found.sample, found.line, encoding)
        if title == LAST_CHECK and found.last_fit:
            left = found.left_over(found.last_fit)
            return text_plot.residual_plot(left, left.best_fit(), encoding, "x left")
        if title == SHUFFLE and found.shuffle:
            return text_plot.histogram(found.shuffle, found.line.slope, encoding)
        return ""

    def _every_point(self) -> list[Block]:
        """The data as they came, if the working does not show them all."""
        found = self.found
        if found.original.n > MOST_LISTED or (found.original.n <= MOST_ROWS and not found.by):
            return []
        thirds = [third for third in (found.by, found.held) if third]
        return [heading("All the data"), *data_table(found.original, whole=True, more=thirds)]
