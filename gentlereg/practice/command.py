"""`gentlereg practice`. Every command loads this module, so the real work is imported late."""

import gc
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path

from gentlereg.messages import listed

LONG_WORK = {"questions": 500, "pictures": 20}  # about a second's worth


def add_arguments(parser: ArgumentParser) -> None:
    parser.epilog = "Example: gentlereg practice --chapters 2-3 --students class.csv --out week-1"
    add = parser.add_argument
    add("--seed", help="fixes the questions (default: a new seed, shown)")
    add("--count", type=int, default=10, metavar="K", help="questions on a sheet (default: 10)")
    add(
        "--format",
        choices=["markdown", "html", "moodle", "qti"],
        default="markdown",
        help="of each sheet (default: markdown); or Moodle XML, or QTI for Canvas",
    )
    add("--chapters", nargs="+", metavar="LIST", help="such as 2,3 or 4-6 (default: all)")
    add("--skills", nargs="+", metavar="LIST", help="such as z-score,prediction")
    add("--title", default="", metavar="TEXT", help="the heading of each sheet")
    add("--out", type=Path, metavar="DIR", help="folder to write in (default: practice-…)")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--versions", type=int, metavar="N", help="make N versions, each with its own numbers")
    add("--students", type=Path, metavar="FILE", help="a version for each name in a class list")


def run(args: Namespace) -> int:
    """Write the worksheets and their keys, or a file for a course system, and say where."""
    from gentlereg.practice import class_files, files, formats, homework
    from gentlereg.practice.exports import EXPORTS, pools

    gc.set_threshold(50_000)  # a class set keeps all that it makes, so there is little to collect
    seed = formats.new_seed() if args.seed is None else homework.read_seed(args.seed)
    topics = homework.read_topics(seed, ",".join(args.chapters or []), ",".join(args.skills or []))
    work = homework.homework(seed, args.count, topics, args.title)
    names = []
    if args.students is not None:
        names = homework.students(args.students)
    elif args.versions is not None:
        names = homework.numbered(args.versions)
    print(f"Seed {seed}: to make these questions again, use --seed {seed}", flush=True)
    # A browser prints a file's path on each page, so the folder must not give a secret seed away.
    folder = args.out or Path(f"practice-{seed if isinstance(seed, int) else work.tag}")
    making = _counting("questions")
    if args.format in EXPORTS:
        variants = args.versions or pools.variants_for(work, len(names) or pools.USUAL_VARIANTS)
        made = files.for_a_course_system(work, variants, args.format, making, _counting("pictures"))
    elif names:
        made = files.for_a_class(work, names, args.format, folder, making)
    else:
        made = files.for_one(work, class_files.paper(work, ""), args.format)
    files.save(folder, made)
    print("Wrote", listed(dict.fromkeys(str(folder / path.split("/")[0]) for path in made)))
    return 0


def _counting(things: str) -> Callable[[int, int], None]:
    """Reports each tenth of long work. On a terminal, each report replaces the one before."""
    told = 0

    def progress(done: int, total: int) -> None:
        nonlocal told
        if total >= LONG_WORK[things] and 10 * done // total > told:
            told = 10 * done // total
            end = "\r" if sys.stderr.isatty() and done < total else "\n"
            print(f"Made {done:,} of {total:,} {things}", end=end, file=sys.stderr, flush=True)

    return progress
