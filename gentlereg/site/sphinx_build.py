"""Running Sphinx so that it never serves a stale page.

Sphinx knows when a page's source changes, but not the package or the data, and it forgets that a
page failed. So we record what the last build was made from, and compare.
"""

import json
import os
import re
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

from gentlereg.core.sample import Sample
from gentlereg.errors import RegressionError
from gentlereg.files import write_whole
from gentlereg.site import processes
from gentlereg.site.npm import npm_install
from gentlereg.site.sources import BOOK, CONF, PACKAGE, SOURCES, digests
from gentlereg.site.study import as_literals

RECORD = "built-from.json"


def site_url() -> str:
    """The address at which the site will be published, from SITE_URL. It may be empty."""
    url = os.environ.get("SITE_URL", "").strip()
    if url and not re.fullmatch(r"https?://\w[\w.:/~%+@-]*", url):
        raise RegressionError(f"SITE_URL is {url!r}. It must be a web address, starting https://")
    return url and url.rstrip("/") + "/"


def edition(study: Sample) -> dict[str, str]:
    """The settings that change what the book says."""
    return {"study": json.dumps(as_literals(study)), "html_baseurl": site_url()}


def was_built_on(study: Sample, folder: Path) -> bool:
    """Whether the last build in `folder` had these points and today's address."""
    return _recorded(folder).get("edition") == repr(edition(study))


def build(
    builder: str,
    study: Sample,
    work: Path,
    book: Path = BOOK,
    options: Sequence[str] = (),
    pdf: Path | None = None,
) -> Path:
    """Build `book` under `work`, with warnings as errors. Gives the folder of the output."""
    work, book = work.resolve(), book.resolve()
    folder = work / builder
    settings = edition(study) | {
        "node_modules": npm_install(CONF / "package.json", work / "npm"),
        "for_print": int(builder == "latex"),
    }
    options = [*(f"-D{name}={value}" for name, value in settings.items()), *options]
    now = digests(book) | {"edition": repr(edition(study))}
    now["code"] += repr(options)
    now["style"] += str(pdf)
    changed = _forget_what_changed(folder, now)
    if "style" in changed:
        options.append("--write-all")
    elif len(changed) <= 1:
        options.append("-j1")  # for one page, more processes cost more than they save
    options += ["-b", builder, f"-Dpdf={pdf or ''}"]
    failed = _sphinx(folder, [*options, "-c", CONF, "-d", "doctrees", book, "out"])
    if failed:  # trust only what this run did not touch, so that its faults are met again
        now |= dict.fromkeys((changed | {"style"}) - {"code"}, "")
    write_whole(folder / RECORD, json.dumps(now).encode())
    if failed:
        raise RegressionError("The book did not build. The messages above name the file and line.")
    return folder / "out"


def _recorded(folder: Path) -> dict[str, str]:
    record = folder / RECORD
    return dict(json.loads(record.read_text())) if record.exists() else {}


def _forget_what_changed(folder: Path, now: dict[str, str]) -> set[str]:
    """Delete what the last build made from other sources. Gives the names of those sources."""
    last = _recorded(folder)
    (folder / RECORD).unlink(missing_ok=True)  # so an interrupted build leaves nothing to trust
    if last.get("code") != now["code"]:
        last.clear()
        shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True, exist_ok=True)
    changed = {name for name in now if last.get(name) != now[name]}
    for name in changed:
        (folder / "doctrees" / name.replace(".md", ".doctree")).unlink(missing_ok=True)
    return changed


def _sphinx(folder: Path, arguments: Sequence[str | Path]) -> int:
    """Run in `folder`, so that no cell can import or overwrite a file of the reader's."""
    paths = filter(None, [SOURCES, CONF, os.environ.get("PYTHONPATH")])  # this very copy first
    environment = os.environ | {
        "PYTHONPATH": os.pathsep.join(map(str, paths)),
        "PYTHONHASHSEED": "0",
        "OPENBLAS_NUM_THREADS": "1",
    }
    if SOURCES.is_relative_to(PACKAGE):
        environment["PYTHONDONTWRITEBYTECODE"] = "1"  # write nothing into an installed package
    command = [sys.executable, "-P", "-m", "sphinx", "--fail-on-warning", "--quiet", "-jauto"]
    return processes.call([*command, *arguments], cwd=folder, env=environment)
