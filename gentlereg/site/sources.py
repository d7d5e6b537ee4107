"""Where the book's sources are, and digests that tell when they have changed."""

import hashlib
import os
from collections.abc import Iterable
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries book/ and conf/ inside the package; a checkout has them beside it.
SOURCES = PACKAGE / "_sources" if (PACKAGE / "_sources").is_dir() else PACKAGE.parent
BOOK, CONF, CITATION = SOURCES / "book", SOURCES / "conf", SOURCES / "CITATION.cff"
ROOTS = (PACKAGE, CONF, BOOK, CITATION)
NAME = "gentle-regression"  # of the typeset book
PDF = f"{NAME}.pdf"
STYLE_SUFFIXES = {".css", ".js", ".mjs", ".html", ".sty"}  # how pages look, not what they say


def is_source(path: Path) -> bool:
    """False for caches, and for the swap and backup files of editors."""
    scratch = path.name.startswith((".", "#")) or path.name.endswith("~")
    return not scratch and "__pycache__" not in path.parts


def files_in(folder: Path) -> dict[str, Path]:
    """Every file at any depth, in order, by its name from the folder."""
    found = (path for path in folder.rglob("*") if path.is_file())
    return dict(sorted((path.relative_to(folder).as_posix(), path) for path in found))


def digests(book: Path = BOOK) -> dict[str, str]:
    """A digest of each page, one of the styles, and one of all else that a page depends on."""
    found = [path for root in (PACKAGE, CONF, book) for path in root.rglob("*")]
    files = {path for path in [*found, CITATION] if is_source(path) and path.is_file()}
    pages = sorted(files.intersection(book.glob("*.md")))
    styles = {path for path in files if path.suffix in STYLE_SUFFIXES}
    return {page.name: digest([page]) for page in pages} | {
        "style": digest(styles),
        "code": digest(files.difference(pages, styles), salt=repr(pages)),
    }


def digest(files: Iterable[Path] = (), salt: str = "") -> str:
    total = hashlib.sha256(salt.encode())
    for path in sorted(files):
        total.update(os.fsencode(path) + path.read_bytes())
    return total.hexdigest()
