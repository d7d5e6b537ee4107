"""Running a page's cells inside Sphinx's own process, instead of starting a kernel for each page.

This replaces myst-nb's `create_client`, so myst-nb is pinned. Set `real_kernels` to build the
stock way; a test checks that both ways give the same site.
"""

import traceback
from typing import Any

import myst_nb.sphinx_
from IPython.core.displayhook import DisplayHook
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output
from myst_nb.core.execute import NotebookClientBase
from nbformat import NotebookNode
from nbformat.v4 import new_output
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.util import logging
from traitlets.config import Config

logger = logging.getLogger(__name__)


class QuietHook(DisplayHook):
    """Keeps a cell's last value for us, without printing it."""

    def __call__(self, result: object = None) -> None:
        if result is not None and not self.quiet():  # type: ignore[no-untyped-call]
            self.fill_exec_result(result)  # type: ignore[no-untyped-call]

    def flush(self) -> None:
        """We store no results, so skip the garbage collection: it is a sixth of a build."""


class QuietShell(InteractiveShell):
    """Leaves it to us to show results and report errors."""

    displayhook_class = QuietHook

    def showtraceback(self, *args: Any, **kwargs: Any) -> None:
        pass

    showsyntaxerror = showindentationerror = showtraceback


class InProcessClient(NotebookClientBase):
    """Runs each cell when the page reaches it, in a namespace that starts empty."""

    shell: Any

    def start_client(self) -> None:
        self.shell = QuietShell.instance(config=Config(HistoryManager={"enabled": False}))
        self.shell.reset()
        self.waiting = [i for i, cell in enumerate(self.notebook.cells) if cell.cell_type == "code"]
        self.notebook.metadata["language_info"] = {"name": "python", "pygments_lexer": "ipython3"}

    def code_cell_outputs(self, cell_index: int) -> tuple[int | None, list[NotebookNode]]:
        while self.waiting and self.waiting[0] <= cell_index:
            self._run(self.waiting.pop(0))
        return super().code_cell_outputs(cell_index)

    def finalise_client(self) -> None:
        for index in self.waiting:  # removed cells must work too
            self._run(index)

    def _run(self, index: int) -> None:
        cell = self.notebook.cells[index]
        with capture_output() as captured:
            result = self.shell.run_cell(cell.source, store_history=True)
        streams = {"stdout": captured.stdout, "stderr": captured.stderr}
        cell.outputs = [new_output("stream", name=k, text=v) for k, v in streams.items() if v]
        for shown in captured.outputs:
            cell.outputs.append(new_output("display_data", shown.data, metadata=shown.metadata))
        if result.result is not None:
            cell.outputs.append(self._output(result.result))
        if error := result.error_before_exec or result.error_in_exec:
            reason = traceback.format_exception_only(error)[-1].strip()
            where = f"{self.path}:{self.cell_line(index) - 1}"
            logger.warning(f"this cell failed: {reason}", location=where)

    def _output(self, value: object) -> NotebookNode:
        """Not by `new_output`, which would check each of a page's values against a schema."""
        data, metadata = self.shell.display_formatter.format(value)
        return NotebookNode(
            output_type="execute_result", data=data, metadata=metadata, execution_count=None
        )

    def eval_variable(self, name: str) -> list[NotebookNode]:
        return [self._output(self.shell.ev(name))]


def run_cells_in_process() -> None:
    def create_client(*given: Any) -> InProcessClient:
        return InProcessClient(*given[:4])  # the fifth is only for myst-nb's cache

    setattr(myst_nb.sphinx_, "create_client", create_client)  # noqa: B010


def share_out_pages(app: Sphinx, env: BuildEnvironment, docnames: list[str]) -> None:
    """Sphinx gives each process a run of pages. In name order, one would get every chapter."""
    by_size = sorted(docnames, key=lambda name: -env.doc2path(name).stat().st_size)
    docnames[:] = [name for start in range(app.parallel) for name in by_size[start :: app.parallel]]
