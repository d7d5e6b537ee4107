"""What a page can ask of its running cells. These functions run where the cells run."""

import pickle
import traceback
from fractions import Fraction
from pathlib import Path
from typing import Any, TypeAlias

from IPython.display import JSON

from gentlereg import Line, Point
from gentlereg.explain.formula import BLANK, formula
from gentlereg.explain.numbers import Rounded, Written, say
from gentlereg.explain.to_markdown import to_markdown
from gentlereg.explain.working import Working

Names: TypeAlias = dict[str, Any]


def reply(question: str, names: Names, *arguments: str) -> JSON:
    """Call one of the functions below. JSON is Jupyter's way to send plain data from a kernel."""
    try:
        return JSON({"answer": globals()[question](names, *arguments)})
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        line = next((frame.lineno for frame in frames if frame.filename == "<compute>"), 1)
        return JSON({"error": traceback.format_exception_only(error)[-1].strip(), "line": line})


def _writable(names: Names, expression: str) -> Any:
    value = eval(expression, names)
    writable = int | float | Fraction | Rounded | Point | Line | Written | str
    if isinstance(value, bool) or not isinstance(value, writable):
        raise TypeError(f"{expression} gives {value!r}, which is not a number, line or phrase")
    if isinstance(value, str) and not value.strip():
        raise ValueError(f"{expression} is empty")
    return value


def phrase(names: Names, expression: str) -> str:
    value = _writable(names, expression)
    if isinstance(value, Written):
        raise TypeError(f"{expression} is a formula: put it between dollar signs")
    return value if isinstance(value, str) else say(value)


def filled(names: Names, template: str) -> str:
    values = {blank: _writable(names, blank) for blank in BLANK.findall(template)}
    return formula(template, **values).text


def markdown(names: Names, expression: str) -> str:
    blocks = eval(expression, names)
    if not (text := to_markdown(blocks if isinstance(blocks, Working) else [blocks]).strip()):
        raise ValueError(f"{expression} is empty")
    return text


def figure(names: Names, expression: str, path: str) -> Any:
    """Save a figure for the site or for print, and give its alt text and its size.

    One that is as it was in the last build is not drawn again, so matplotlib need not load.
    """
    drawing, record = eval(expression, names), Path(f"{path}.pickle")
    sheet = drawing.sheet()
    made_from = pickle.dumps([sheet, drawing.alt])
    if not record.exists() or record.read_bytes() != made_from:
        from gentlereg.figures.drawing.render import render, svg

        if path.endswith(".svg"):
            Path(path).write_bytes(svg(sheet, drawing.alt, adaptive=True).encode())
        else:
            Path(path).write_bytes(render(sheet, "pdf"))
        record.write_bytes(made_from)
    # Stating its size keeps the text from jumping when the figure arrives.
    return {"alt": drawing.alt, "width": f"{sheet.width:.0f}", "height": f"{sheet.height:.0f}"}


def run(names: Names, code: str) -> None:
    exec(compile(code, "<compute>", "exec", optimize=0), names)


def holds(names: Names, condition: str) -> bool:
    return bool(eval(condition, names))


def lab_link(names: Names, sample: str, scene: str) -> str:
    from gentlereg.lab.session import starting_link

    return starting_link(scene, eval(sample, names))


def experiment(names: Names, call: str) -> Any:
    from gentlereg.lab import experiments

    return eval(f"_experiments.{call}", names | {"_experiments": experiments})
