"""Copying a finished site into a folder, without touching any file that we did not put there.

A manifest in the folder lists the name and checksum of each file we wrote. A file that has been
edited or replaced since then is no longer ours.
"""

import hashlib
import os
import shutil
from collections.abc import Iterable
from pathlib import Path

from gentlereg.errors import RegressionError
from gentlereg.site.sources import ROOTS, files_in

MANIFEST = ".gentlereg-files"
UNFINISHED = ".gentlereg-part"


def check_folder(out: Path) -> None:
    """Refuse at once, not after a build, a place that cannot take the site."""
    nearest = next(path for path in (out, *out.parents) if os.path.lexists(path))
    if not nearest.is_dir():
        raise RegressionError(f"{nearest} cannot be a folder, because a file has that name.")
    if any(out.resolve().is_relative_to(root) for root in ROOTS):
        raise RegressionError(f"{out} is among gentlereg's own files. Choose another folder.")
    if not os.access(nearest, os.W_OK):
        raise RegressionError(f"You are not allowed to write in {nearest}. Choose another folder.")
    _check_room(out, ["index.html"], _ours(out))


def publish(site: Path, out: Path) -> None:
    """Make `out` hold `site`, and none of what we put there before."""
    wanted = {name: _checksum(path) for name, path in files_in(site).items()}
    ours = _ours(out)
    _check_room(out, wanted, ours)
    out.mkdir(parents=True, exist_ok=True)
    _list(out, ours.items() | wanted.items())  # first, so that an interrupted copy can be finished
    for name in ours.keys() - wanted.keys():
        (out / name).unlink()
        for folder in (out / parent for parent in Path(name).parents[:-1]):
            if not any(folder.iterdir()):
                folder.rmdir()
    for name, _ in wanted.items() - ours.items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(site / name, out / UNFINISHED)
        (out / UNFINISHED).replace(out / name)
    _list(out, wanted.items())


def _checksum(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def _ours(out: Path) -> dict[str, str]:
    """The files in `out` that are still as we wrote them, with their checksums."""
    manifest = out / MANIFEST
    lines = manifest.read_text("utf-8", "replace").splitlines() if manifest.is_file() else []
    return {
        name: checksum
        for checksum, _, name in (line.partition("  ") for line in lines)
        if _is_inside(out, name) and (out / name).is_file() and _checksum(out / name) == checksum
    }


def _is_inside(out: Path, name: str) -> bool:
    """False if the way to the file passes through a symbolic link or leaves the folder."""
    return not Path(name).is_absolute() and (out / name).resolve() == out.resolve() / name


def _check_room(out: Path, names: Iterable[str], ours: dict[str, str]) -> None:
    for name in sorted([*names, MANIFEST, UNFINISHED]):
        path, folders = out / name, [out / folder for folder in Path(name).parents[:-1]]
        blocked = [f for f in folders if f.is_symlink() or (f.exists() and not f.is_dir())]
        foreign = path.exists() and name not in (*ours, MANIFEST, UNFINISHED)
        if blocked or foreign or path.is_symlink():
            raise RegressionError(
                f"{[*blocked, path][0]} is in the way: gentlereg did not make it, or it has been "
                "changed since. Move it, or choose another folder."
            )


def _list(out: Path, files: Iterable[tuple[str, str]]) -> None:
    lines = [f"{checksum}  {name}\n" for name, checksum in sorted(files)]
    (out / UNFINISHED).write_text("".join(lines), "utf-8")
    (out / UNFINISHED).replace(out / MANIFEST)
