"""The `gentlereg` command. Each subcommand imports what it needs late, so that all start fast."""

from __future__ import annotations

import io
import os
import re
import reprlib
import shlex
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from fractions import Fraction
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

import gentlereg
from gentlereg.core.curves import SCALES
from gentlereg.data.choices import CHOICES
from gentlereg.errors import BadPoint, ChoiceNeeded, RegressionError
from gentlereg.explain.options import (
    USUAL_LEVEL,
    USUAL_SHUFFLES,
    Options,
    ThirdColumn,
    check,
    read_level,
)
from gentlereg.messages import listed, printable
from gentlereg.numerics.typed import read_number
from gentlereg.practice import command as practice
from gentlereg.report import Report

if TYPE_CHECKING:
    from gentlereg.data.reader import Reading

FAILED, MISUSED, INTERRUPTED, PIPE_CLOSED = 1, 2, 130, 141


class Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(MISUSED, f"{self.prog}: {printable(message)}. See {self.prog} --help.\n")


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command, and give its exit status. Whatever goes wrong is told in one line."""
    try:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="backslashreplace")
        parser = _parser()
        args = parser.parse_args(_with_negatives(sys.argv[1:] if arguments is None else arguments))
        if args.command is None:
            parser.print_help()
        else:
            args.run(args)
        sys.stdout.flush()
    except ChoiceNeeded as error:
        return _fail(f"{error} {_advice(error)}")
    except RegressionError as error:
        return _fail(str(error))
    except KeyboardInterrupt:
        return _fail("Stopped.", INTERRUPTED)
    except MemoryError:
        return _fail("This computer ran out of memory. Try a smaller table.")
    except OSError as error:
        if error.filename is None:  # the output failed, and Python would flush it again at exit
            os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        if isinstance(error, BrokenPipeError):  # `| head` has seen enough
            return PIPE_CLOSED
        return _fail(f"{error.filename or 'The output'}: {error.strerror or error}.")
    return 0


def _fail(message: str, status: int = FAILED) -> int:
    print(f"gentlereg: {printable(message)}", file=sys.stderr)
    return status


def _advice(choice: ChoiceNeeded) -> str:
    """The flags that answer the reader's question. The question itself lists any columns."""
    flags = listed(f"--{name}" for name in choice.arguments)
    answers = [
        f"{flags} {shlex.quote(value)} ({label[0].lower()}{label[1:]})"
        for value, label in choice.options.items()
        if isinstance(value, str)
    ]
    return f"Use {' or '.join(answers) or flags}."


def _parser() -> Parser:
    parser = Parser(prog="gentlereg", description="Simple linear regression, with the working.")
    parser.add_argument("--version", action="version", version=f"gentlereg {gentlereg.__version__}")
    commands = parser.add_subparsers(dest="command", title="commands")
    for name, add_arguments, run, summary in (
        ("explain", _explain_arguments, explain, "Fit a line to your table, step by step."),
        ("practice", practice.add_arguments, practice.run, "Write a worksheet and its worked key."),
        ("book", _book_arguments, book, "Build the book as a website."),
    ):
        command = commands.add_parser(name, help=summary, description=summary)
        add_arguments(command)
        command.set_defaults(run=run)
    return parser


def _explain_arguments(parser: ArgumentParser) -> None:
    parser.epilog = "Example: gentlereg explain marks.csv --x hours --y grade --predict 7"
    add = parser.add_argument
    add("file", metavar="FILE", help="CSV, TSV, aligned text, xlsx or ods; - for standard input")
    add("--x", metavar="COLUMN", help="what to predict from: a name, or a position from 1")
    add("--y", metavar="COLUMN", help="what to predict: a name, or a position from 1")
    add("--through-origin", action="store_true", help="make the line pass through (0, 0)")
    add("--predict", action="append", default=[], metavar="X", help="predict y at X; repeatable")
    add("--plot", type=Path, metavar="OUT", help="save the plots as .png, .svg or .pdf")
    add("--two-points", action="store_true", help="add two points for drawing the line (choose c)")
    add(
        "--format",
        choices=["text", "markdown", "html", "json"],
        default="text",
        help="default: text",
    )
    _further_arguments(parser)
    reading = parser.add_argument_group("if the table can be read in two ways")
    for name, (about, options) in CHOICES.items():
        reading.add_argument(f"--{name}", choices=list(options) or None, help=about)


def _further_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("how sure is the slope?").add_argument
    add("--uncertainty", action="store_true", help="add standard errors, intervals and the t test")
    add("--level", help="the same, at this level in place of 95%%: 0.9, 90 or 90%%")
    add("--shuffle", action="store_true", help="add a shuffle test")
    add("--shuffles", type=int, metavar="N", help=f"the same, with N in place of {USUAL_SHUFFLES}")
    add("--seed", type=int, metavar="N", help="the same, from this seed in place of 0")
    add = parser.add_argument_group("curves, groups and a second x").add_argument
    for v in "xy":
        scales = list(filter(None, SCALES))
        add(f"--{v}-as", type=str.lower, choices=scales, help=f"rewrite {v} before fitting")
    add("--by", metavar="COLUMN", help="add a line for each group, and the slope within groups")
    add("--holding", metavar="COLUMN", help="add the slope with this column held fixed")


def _book_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("out", type=Path, metavar="OUT", help="the folder to write the site in")
    parser.add_argument(
        "--data", type=Path, metavar="FILE", help="your own three points, headed hours,grade"
    )


def _with_negatives(arguments: Sequence[str]) -> list[str]:
    """argparse would take the -1/2 or -1e3 after --predict or --missing for another option."""
    joined: list[str] = []
    for argument in arguments:
        if joined[-1:] in (["--predict"], ["--missing"]) and re.match(r"-[\d.,]", argument):
            joined[-1] += f"={argument}"
        else:
            joined.append(argument)
    return joined


def book(args: Namespace) -> None:
    from gentlereg.site import build_site

    build_site(args.out, args.data)
    print(f"Wrote the book. It starts at {args.out / 'index.html'}")


def explain(args: Namespace) -> None:
    from gentlereg.data.quoting import left_out

    options, reading = _options(args), _read(args)
    source = "standard input" if args.file == "-" else Path(args.file).name
    notes = [f"Read {reading.sample.n} points from {source}.", *reading.notes]
    if reading.skipped_rows:
        notes.append(left_out(reading.skipped_rows))
    if args.plot and args.format == "text":
        notes.append(f"The figure is in {args.plot}.")
    report = _report(reading, options, notes)
    writers: dict[str, Callable[[], str]] = {
        "text": partial(report.text, sys.stdout.encoding or "utf-8"),
        "markdown": report.markdown,
        "html": report.page,
        "json": partial(report.json, reading.notes, skipped_rows=reading.skipped_rows),
    }
    output = writers[args.format]()
    if args.plot:
        _save_plot(report, args.plot)
    if args.format != "text" and isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # these are files for other programs
    print(output.rstrip("\n"))


def _options(args: Namespace) -> Options:
    """A level asks for the uncertainty by itself, and a count or a seed for the shuffle."""
    level = USUAL_LEVEL if args.uncertainty else None
    shuffles = USUAL_SHUFFLES if args.shuffle or args.seed is not None else None
    read_x = partial(read_number, decimal=args.decimal)
    options = Options(
        args.through_origin,
        [_typed("--predict", typed, read_x) for typed in args.predict],
        args.two_points,
        level if args.level is None else _typed("--level", args.level, read_level),
        shuffles if args.shuffles is None else args.shuffles,
        args.seed or 0,
        args.x_as,
        args.y_as,
    )
    check(options, args.by is not None, args.holding is not None)
    return options


def _report(reading: Reading, options: Options, notes: list[str]) -> Report:
    by = ThirdColumn(reading.group_name or "", reading.groups) if reading.groups else None
    held = ThirdColumn(reading.held_name or "", reading.held) if reading.held else None
    try:
        with _progress("Shuffling: {:,} of {:,}") as show:
            return Report(reading.sample, options, notes, by, held, show)
    except BadPoint as error:
        raise RegressionError(
            f"In row {reading.rows[error.index]}, {error.fault} Choose another scale, or take "
            "that row out yourself."
        ) from None


def _read(args: Namespace) -> Reading:
    if args.file == "-" and sys.stdin is None:
        raise RegressionError("There is no standard input to read. Name a file instead of -.")
    source = sys.stdin.buffer if args.file == "-" else args.file
    names = (*CHOICES, "x", "y", "by", "holding")
    answers = {name: answer for name in names if (answer := getattr(args, name)) is not None}
    with _progress("Reading: {:,} rows") as show:
        return gentlereg.read_table(source, progress=show, **answers)


def _typed(flag: str, typed: str, read: Callable[[str], Fraction]) -> Fraction:
    try:
        return read(typed)
    except RegressionError as error:
        raise RegressionError(f"{flag} {reprlib.repr(typed)}: {error}") from None


def _save_plot(report: Report, path: Path) -> None:
    from gentlereg.files import is_our_figure

    if path.exists() and not is_our_figure(path):
        raise RegressionError(
            f"--plot {path} would overwrite a file that gentlereg did not make, or that has been "
            "changed since. Choose another name, or move that file."
        )
    report.picture().save(path)


@contextmanager
def _progress(template: str) -> Iterator[Callable[..., None]]:
    """A count of the work done, shown only on a terminal and wiped afterwards."""
    shown = ""

    def show(*counts: int) -> None:
        nonlocal shown
        if sys.stderr.isatty():
            shown = template.format(*counts)
            print("\r" + shown, end="", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        if shown:
            print("\r" + " " * len(shown), end="\r", file=sys.stderr, flush=True)
