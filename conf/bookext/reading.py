"""Reading a page: the directives and roles that it may use, and the checks that follow."""

from docutils import nodes
from sphinx.application import Sphinx

from bookext import (
    citing,
    computed,
    docstrings,
    downloads,
    execution,
    folds,
    live,
    maths,
    plots,
    references,
    teaching,
    terminal,
    tree,
    typed_numbers,
)

DIRECTIVES = {
    "eval": computed.Eval,
    "compute": computed.Compute,
    "when": computed.When,
    "plot": plots.Plot,
    "optional": folds.Optional,
    "source": folds.Source,
    "goals guess key-idea recipe": teaching.Box,
    "your-turn": teaching.YourTurn,
    "exercise": teaching.Exercise,
    "solution": teaching.Solution,
    "quiz": teaching.Quiz,
    "steps": teaching.Steps,
    "example-file": terminal.ExampleFile,
    "terminal": terminal.Terminal,
    "apa bibtex syllabus version": citing.Cite,
    "chapter-downloads all-figures": downloads.Listing,
    "wheel": downloads.Wheel,
    "try-it": live.TryIt,
    "lab": live.Lab,
    "experiment": live.Experiment,
    "practice homework": live.Practice,
}
ROLES = {
    "eval": computed.eval_role,
    "typed": computed.typed_role,
    "csv": downloads.csv_role,
    "practice": references.practice_role,
}


def before_sphinx_takes_notes(app: Sphinx, page: nodes.document) -> None:
    """The contents will copy each heading, with its anchor and its maths."""
    references.anchor_by_label(page)
    maths.typeset(app, page)


def after_sphinx_takes_notes(app: Sphinx, page: nodes.document) -> None:
    typed_numbers.check(page)
    teaching.check_solutions(page)
    maths.number_by_label(app, page)
    folds.mark_optional_sections(page)
    docstrings.drop_bare_fields(page)
    plots.note_figures(app, page)


def setup(app: Sphinx) -> None:
    for names, directive in DIRECTIVES.items():
        for name in names.split():
            app.add_directive(name, directive, override=True)
    for name, make in ROLES.items():
        app.add_role(name, computed.Role(make), override=True)
    app.add_node(tree.fold)
    app.add_node(tree.fold_title)
    computed.fill_blanks_in_formulas()
    if not app.config.real_kernels:
        execution.run_cells_in_process()
    app.connect("env-before-read-docs", execution.share_out_pages)
    app.connect("source-read", computed.insert_study)
    app.connect("autodoc-process-docstring", docstrings.keep_plain)
    app.connect("doctree-read", before_sphinx_takes_notes, priority=400)
    app.connect("doctree-read", after_sphinx_takes_notes, priority=600)
