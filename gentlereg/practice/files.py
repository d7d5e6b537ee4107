"""From the options of `gentlereg practice` to files in a folder."""

import re
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from hashlib import sha256
from pathlib import Path
from typing import TypeAlias

from gentlereg.errors import RegressionError
from gentlereg.explain.to_markdown import escape
from gentlereg.files import write_whole
from gentlereg.numerics.draws import Progress
from gentlereg.practice.class_files import CLASS_FILES, Paper, keys_page, page_of, papers
from gentlereg.practice.exports import EXPORTS, pools
from gentlereg.practice.homework import Homework
from gentlereg.practice.sheets import markdown, sheet_and_key

Files: TypeAlias = dict[str, bytes]
"""What each file holds, by its path inside the folder."""


def for_a_class(
    work: Homework, names: Sequence[str], form: str, folder: Path, progress: Progress
) -> Files:
    """The files for the whole class, and then a sheet and a key for each student."""
    class_set = []
    separate: Files = {}
    for each in papers(work, names, progress):
        class_set.append(each)
        separate |= for_one(work, each, form)
    whole = {name: make(work, class_set).encode() for name, make in CLASS_FILES.items()}
    # A student may join late. Then the class's files go beside the earlier ones.
    number = 1
    while any(_clashes(folder / name, data) for name, data in whole.items()):
        number += 1
        whole = {re.sub(r"(-\d+)?\.", f"-{number}.", name): data for name, data in whole.items()}
    return whole | separate


def for_one(work: Homework, paper: Paper, form: str) -> Files:
    """A worksheet and its key. A student's key has no code, which would make everyone's keys."""
    name, suffix = paper.name, "html" if form == "html" else "md"
    if form == "html":
        sheet = page_of(work, "worksheet", [paper])
        key = page_of(work, "key", [paper]) if name else keys_page(work, [paper])
    else:
        asking, solved = sheet_and_key(paper.questions, code="" if name else work.code())
        sheet = f"# {escape(work.heading('worksheet', name))}\n\n{markdown(asking, 2)}"
        key = f"# {escape(work.heading('key', name))}\n\n{markdown(solved, 2)}"
    return {
        f"{kind}s/{kind}-{_file_name(name)}.{suffix}" if name else f"{kind}.{suffix}": text.encode()
        for kind, text in (("worksheet", sheet), ("key", key))
    }


def _file_name(name: str) -> str:
    """Letters and digits only, so it is never a path. The tag keeps similar names apart."""
    if version := re.fullmatch(r"version ([1-9][0-9]*)", name):
        return version[1].zfill(3)
    tag = sha256(name.encode()).hexdigest()[:8]
    return "-".join([*re.findall(r"\w+", name[:40].lower()), tag])


def for_a_course_system(
    work: Homework, variants: int, form: str, making: Progress, drawing: Progress
) -> Files:
    pooled = pools.pools(work, variants, making)
    figures, pngs = pools.figures(pooled), {}
    for picture, figure in figures.items():
        from gentlereg.figures.drawing.render import render  # matplotlib is slow to import

        pngs[picture] = render(figure.sheet(), "png")
        drawing(len(pngs), len(figures))
    name, write = EXPORTS[form]
    return {name: write(work, pooled, pngs)}


def _clashes(path: Path, data: bytes) -> bool:
    return path.exists() and not (path.is_file() and path.read_bytes() == data)


def save(folder: Path, files: Files) -> None:
    """Write every file; or none, if one would replace a different file or the work is stopped."""
    wanted = {folder / path: data for path, data in files.items()}
    try:
        if folder.is_file():
            raise RegressionError(f"{folder} is a file. Name a folder with --out.")
        for path, data in wanted.items():
            if _clashes(path, data):
                raise RegressionError(
                    f"{path} already exists and is different, so nothing was written. "
                    "Move it, or choose another folder with --out."
                )
        with ExitStack() as undo:
            for path, data in wanted.items():
                for new in [place for place in (*path.parents[::-1], path) if not place.exists()]:
                    undo.callback(_remove, new)
                    if new == path:
                        write_whole(path, data)
                    else:
                        new.mkdir(exist_ok=True)
            undo.pop_all()
    except OSError as error:
        raise RegressionError(
            f"Cannot write {error.filename or folder}: {error.strerror}."
        ) from None


def _remove(path: Path) -> None:
    with suppress(OSError):
        (path.rmdir if path.is_dir() else path.unlink)()
