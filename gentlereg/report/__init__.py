"""What a student hands in, from the command or the lab: the working, the plots and the data."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from gentlereg.errors import RegressionError
from gentlereg.explain.blocks import Block, cell, heading
from gentlereg.explain.digits import MOST_LISTED, MOST_ROWS
from gentlereg.explain.solution import DATA
from gentlereg.explain.tables import data_table
from gentlereg.explain.to_html import page, to_html
from gentlereg.explain.to_markdown import escape, to_markdown
from gentlereg.explain.to_text import to_text
from gentlereg.report.analysis import Analysis
from gentlereg.report.outline import all_steps
from gentlereg.report.text_plot import text_plot

if TYPE_CHECKING:
    from gentlereg.figures.figure import Figure


class Report(Analysis):
    """An analysis that can be written in any format.

    >>> from gentlereg import Sample
    >>> print(Report(Sample([4, 5, 6], [80, 83, 88]), notes=["Three students."]).text()[:28])
    Three students.
    <BLANKLINE>
    1. The data
    """

    @property
    def title(self) -> str:
        origin = self.options.through_origin
        name = "The best line through the origin" if origin else "The line of best fit"
        return f"{name}: {self.sample.y_name} against {self.sample.x_name}"

    def picture(self) -> Figure:
        """Every plot, as one figure, with any warnings under it."""
        from gentlereg.report.plots import together

        return together(self)

    def text(self, encoding: str = "utf-8") -> str:
        pieces = [to_text(map(cell, self.notes), encoding)]
        for title, blocks in all_steps(self).items():
            pieces += [to_text(blocks, encoding), text_plot(self, title, encoding)]
        return "\n\n".join(filter(None, pieces))

    def markdown(self) -> str:
        pieces = [f"# {escape(self.title)}\n", to_markdown(map(cell, self.notes))]
        for title, blocks in all_steps(self).items():
            plot = text_plot(self, title)
            pieces += [to_markdown(blocks, 2), plot and f"```text\n{plot}\n```\n"]
        pieces.append(to_markdown(self._every_point(), 2))
        return "\n".join(filter(str.strip, pieces))

    def json(self, notes: Iterable[str] = (), **more: object) -> str:
        """One JSON object. `more` adds fields of your own."""
        from gentlereg.report.to_json import to_json

        return to_json(self, list(notes), more)

    def page(self) -> str:
        """A whole HTML document, which needs no other file."""
        return page(self.title, self.html(heading_level=2))

    def html(self, heading_level: int = 3) -> str:
        """The report as a piece of HTML."""
        from gentlereg.report.plots import plots

        figures = {}
        for title, make in plots(self).items():
            try:
                figures[title] = f"<figure>{make().web_svg()}</figure>"
            except RegressionError as error:  # exact numbers reach further than a drawing can
                figures[title] = to_html([cell(f"There is no figure. {error}")])
        pieces = [to_html(map(cell, self.notes)), figures.pop(DATA)]
        for title, blocks in all_steps(self).items():
            pieces += [to_html(blocks, heading_level), figures.get(title, "")]
        if data := to_html(self._every_point(), heading_level):
            pieces.append(f'<section class="every-point">{data}</section>')
        return "\n".join(filter(None, pieces))

    def _every_point(self) -> list[Block]:
        """The data as they came, if the working does not show them all."""
        if self.original.n > MOST_LISTED or (self.original.n <= MOST_ROWS and not self.by):
            return []
        data = data_table(self.original, whole=True, more=self.third_columns)
        return [heading("All the data"), *data]
