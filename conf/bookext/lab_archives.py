"""Sharing Python's modules and ours among archives, so that a reader fetches only what they use.

A page starts with python_stdlib.zip and gentlereg.zip. conf/lab/on_demand.py fetches the others.
"""

import io
import json
import re
import subprocess
from importlib import metadata
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeAlias
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from gentlereg.site.sources import CONF, PACKAGE, files_in, is_source

Files: TypeAlias = dict[str, bytes]

LAB = CONF / "lab"
NOT_FOR_BROWSERS = re.compile(r"gentlereg/(site/|cli\b|__main__|py\.typed)")
NO_USE = re.compile(r"(multiprocessing|wsgiref|xmlrpc)/|(ftp|imap|pop|smtp)lib\.py|mailbox\.py")
"""Standard modules for servers and other processes, which a page has no way to use."""

FIRST_STANDARD = "csv dataclasses encodings.cp437 fractions hashlib html json pkgutil"
"""Standard modules that are compiled once with Pyodide's own, and not again with each package."""
EVERYDAY = """charset_normalizer _strptime difflib statistics
    encodings.cp1252 encodings.utf_8_sig encodings.utf_16"""
"""Modules that are imported in the middle of work. They join the rest of the package."""
ON_DEMAND = {
    "workbooks": r"gentlereg\.data\.(workbook|xlsx|ods)",
    "homework": r"gentlereg\.(lab\.homework_page|practice\.(class_files|exports.*|files))",
}
"""Archives of our modules that few readers need. No other module may import one at its top."""
READS_TEXT, READS_XLSX = ["charset-normalizer"], ["openpyxl", "et_xmlfile"]
FOR_XLSX = re.compile(r"xml/|mimetypes\.py")
"""The standard modules that those distributions need."""


def python_archives(modules: Path) -> dict[str, Files]:
    """All that does not change with the package."""
    stock = unzip(modules / "pyodide" / "python_stdlib.zip")
    rest = {name: data for name, data in stock.items() if not NO_USE.match(name)}
    rest |= _without_asyncio(rest)
    compiled, _ = precompile(modules, rest, {}, {"first": FIRST_STANDARD.split()})
    rest = {name: data for name, data in rest.items() if f"{name}c" not in compiled}
    taken = {name: rest.pop(name) for name in list(rest) if FOR_XLSX.match(name)}
    openpyxl = _distributions(READS_XLSX) | taken
    return {"python_stdlib": compiled, "openpyxl": openpyxl, "library": rest}


def _without_asyncio(library: Files) -> Files:
    """Pyodide starts an event loop, which would be a third of the first archive. We never await.

    So an empty module stands in for asyncio while Pyodide starts. A cell can import the real one.
    """
    first, last = "_pyodide/__init__.py", "pyodide/__init__.py"
    stand_in = b"\nimport sys; sys.modules['asyncio'] = type(sys)('asyncio')\n"
    before_the_loop, _ = library[last].split(b"from .webloop")
    return {
        first: library[first] + stand_in,
        last: before_the_loop + b"import sys; del sys.modules['asyncio']\n",
    }


def package_archives(modules: Path, python: Path) -> dict[str, Files]:
    """The package, with the standard modules that it imports. `python` holds the other archives."""
    held = {path.stem: opened(path) for path in sorted(python.glob("*.zip"))}
    library = held.pop("python_stdlib") | held["library"]
    library |= {name: data for name, data in held["openpyxl"].items() if FOR_XLSX.match(name)}
    sources = package_sources()
    ours = _modules(sources)
    rare = {name: [m for m in ours if re.match(kind, m)] for name, kind in ON_DEMAND.items()}
    everyday = [m for m in ours if not any(m in some for some in rare.values())]
    wanted = {
        "gentlereg": ["on_demand", "first_visit"],
        "everyday": EVERYDAY.split() + everyday,
        **rare,
    }
    theirs = _distributions(READS_TEXT)
    scripts = {f"{name}.py": (LAB / f"{name}.py").read_bytes() for name in wanted["gentlereg"]}
    compiled, found = precompile(modules, library, sources | theirs | scripts, wanted)

    archives: dict[str, Files] = {}
    for archive, names in wanted.items():  # a module that cannot be imported goes where it is named
        loaded = {name.removesuffix("c") + "c" for name in found[archive]}
        belongs = [name for name in compiled if name in loaded or _module(name) in names]
        archives[archive] = {name: compiled.pop(name) for name in belongs}
    archives["gentlereg"] |= {name: data for name, data in sources.items() if name.endswith(".csv")}
    archives["everyday"] |= compiled | {k: v for k, v in theirs.items() if "LICEN" in k}
    contents = {f"../{python.name}/{name}.zip": _modules(files) for name, files in held.items()}
    contents |= {f"{name}.zip": _modules(files) for name, files in archives.items()}
    archives["gentlereg"]["contents.json"] = json.dumps(contents).encode()
    return archives


def package_files() -> Files:
    """Without the book's sources, which an installed copy carries."""
    return {
        f"gentlereg/{name}": path.read_bytes()
        for name, path in files_in(PACKAGE).items()
        if re.fullmatch(r"(?!_sources/).*\.(py|csv|typed)", name) and is_source(path)
    }


def package_sources() -> Files:
    return {
        name: data for name, data in package_files().items() if not NOT_FOR_BROWSERS.match(name)
    }


def _module(file: str) -> str:
    return re.sub(r"(/__init__)?\.pyc?$", "", file).replace("/", ".")


def _modules(files: Files) -> list[str]:
    return sorted(_module(name) for name in files if name.endswith((".py", ".pyc")))


def _distributions(names: list[str]) -> Files:
    """The pure Python of installed distributions, with their licences."""
    return {
        file.as_posix(): file.read_binary()
        for name in names
        for file in metadata.files(name) or ()
        if file.suffix == ".py" or file.name.startswith("LICEN")
    }


def precompile(
    modules: Path, library: Files, sources: Files, wanted: dict[str, list[str]]
) -> tuple[Files, dict[str, list[str]]]:
    """Run conf/lab/precompile.py. Gives the bytecode, and the files that each archive needs."""
    with TemporaryDirectory() as folder:
        job = Path(folder)
        (job / "library.zip").write_bytes(zipped(library, ZIP_STORED))
        (job / "sources.zip").write_bytes(zipped(sources, ZIP_STORED))
        (job / "wanted.json").write_text(json.dumps(wanted))
        script = LAB / "precompile.mjs"
        subprocess.check_call(["node", "--liftoff-only", script, modules / "pyodide", job])
        return unzip(job / "compiled.zip"), json.loads((job / "found.json").read_text())


def published(archives: dict[str, Files]) -> Files:
    """An archive inside an archive is compressed as a whole, which saves a sixth of its size.

    Pyodide must read the first one as it is.
    """
    return {
        f"{name}.zip": zipped(
            files if name == "python_stdlib" else {f"{name}.zip": zipped(files, ZIP_STORED)}
        )
        for name, files in archives.items()
    }


def opened(path: Path) -> Files:
    """The files of a published archive."""
    outer = unzip(path)
    return unzip(io.BytesIO(outer[path.name])) if path.name in outer else outer


def unzip(file: Path | io.BytesIO) -> Files:
    with ZipFile(file) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(files: Files, method: int = ZIP_DEFLATED) -> bytes:
    """An archive with no dates in it, so that it is the same every time."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name], method, 9)
    return buffer.getvalue()
