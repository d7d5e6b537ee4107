"""Packing what the reader's browser runs: Python itself, the package, and our scripts.

Each part is a folder named after a digest of what it is made from. So a part is made only once,
and a browser can never pair an old part with a new one. Run as a program, this makes those that
are missing.
"""

import hashlib
import json
import os
import shutil
import subprocess
import sys
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from bookext import lab_archives
from bookext.lab_archives import LAB, READS_TEXT, READS_XLSX, Files, package_sources

PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
"""The scripts are published as .js: many servers have no type for .mjs, and browsers need one."""


class Parts(NamedTuple):
    python: Path
    package: Path
    scripts: Path


def parts(modules: Path) -> Parts:
    """Where the parts for the present sources are kept: beside the npm packages that they need."""
    versions = [metadata.version(name) for name in READS_TEXT + READS_XLSX]
    tools = [Path(__file__), Path(lab_archives.__file__), *LAB.glob("[a-z]*.*")]
    python = _digest(repr(versions), (path.read_bytes() for path in sorted(tools)))
    package = _digest(python, (name.encode() + data for name, data in package_sources().items()))
    sources = sorted([*LAB.glob("js/**/*.js"), *LAB.glob("css/*.css")])
    scripts = _digest(package, (path.read_bytes() for path in sources))
    digests = zip(Parts._fields, (python, package, scripts), strict=True)
    return Parts(*(modules.parent / "packed" / f"{name}-{digest}" for name, digest in digests))


def _digest(salt: str, contents: Iterable[bytes]) -> str:
    return hashlib.sha256(b"\0".join([salt.encode(), *contents])).hexdigest()[:10]


def pack(modules: Path) -> None:
    """Make each missing part. It appears whole or not at all, and replaces its forerunner."""
    made = parts(modules)
    for part, make in zip(made, (_python_part, _package_part, _scripts_part), strict=True):
        if not part.exists():
            part.parent.mkdir(exist_ok=True)
            with TemporaryDirectory(dir=part.parent) as scratch:
                (folder := Path(scratch, part.name)).mkdir()
                for name, data in make(modules, made).items():
                    (folder / name).write_bytes(data)
                for old in part.parent.glob(part.name.split("-")[0] + "-*"):
                    shutil.rmtree(old)
                folder.rename(part)


def _python_part(modules: Path, made: Parts) -> Files:
    home = modules / "pyodide"
    return {
        **{name.replace(".mjs", ".js"): (home / name).read_bytes() for name in PYODIDE_FILES},
        **lab_archives.published(lab_archives.python_archives(modules)),
        "LICENCES.txt": (LAB / "python-licences.txt").read_bytes(),
    }


def _package_part(modules: Path, made: Parts) -> Files:
    return lab_archives.published(lab_archives.package_archives(modules, made.python))


def _scripts_part(modules: Path, made: Parts) -> Files:
    from gentlereg.explain.to_html import STYLE
    from gentlereg.lab.drawing import role_styles

    fetched = [made.python / "pyodide.asm.wasm", made.python / "python_stdlib.zip"]
    fetched.append(made.package / "gentlereg.zip")
    lock = json.loads((modules / "pyodide/pyodide-lock.json").read_bytes()) | {"packages": {}}
    runtime = {
        "python": f"../{made.python.name}/",
        "package": f"../{made.package.name}/gentlereg.zip",
        "lock": json.dumps(lock),
        "bytes": sum(path.stat().st_size for path in fetched),
    }

    def bundle(entry: str, *options: str) -> bytes:
        command = ["node", f"{modules}/esbuild/bin/esbuild", f"{LAB}/{entry}", *options]
        command += ["--bundle", "--minify", f"--define:RUNTIME={json.dumps(runtime)}"]
        command += ["--log-level=warning"]
        return subprocess.check_output(command, env=os.environ | {"NODE_PATH": str(modules)})

    licences = sorted([*modules.glob("d3-*/LICENSE"), modules / "workbox-core/LICENSE"])
    return {
        "start.js": bundle("js/start.js", "--format=iife"),
        "main.js": bundle("js/main.js", "--format=esm"),
        "worker.js": bundle("js/worker.js", "--format=esm"),
        "offline.js": bundle("js/offline/page.js", "--format=iife"),
        "service-worker.js": bundle("js/offline/service-worker.js", "--format=iife"),
        "lab.css": bundle("css/lab.css") + (STYLE + role_styles()).encode(),
        "LICENCES.txt": b"\n".join(
            f"{path.parent.name}\n\n".encode() + path.read_bytes() for path in licences
        ),
    }


if __name__ == "__main__":
    pack(Path(sys.argv[1]))
