"""Writing sw.js, which tells the service worker what this edition of the book consists of."""

import hashlib
import json
import re
from base64 import b64encode
from pathlib import Path
from typing import Any

from gentlereg.site.serve import SERVICE_WORKER
from gentlereg.site.sources import files_in

LEFT_OUT = re.compile(
    r"(slides|figures|notebooks|_static/reveal)/.*|_static/book/slides\..*"
    rf"|\..*|.*\.(pdf|whl|inv|txt)|{SERVICE_WORKER}"
)
"""What a teacher shows, and what is downloaded to be opened in another program."""
TO_START = re.compile(r"_static/lab/.*(\.js|\.wasm|/(python_stdlib|gentlereg|everyday)\.zip)")
PART = re.compile(r'(?:src|href)="(_(?:static|images)/[^"?#]+)')


def edition(site: Path) -> dict[str, Any]:
    """Each file's digest and size, and what each page needs. `python` needs all that starts it."""
    names = [name for name in files_in(site) if not LEFT_OUT.fullmatch(name)]
    files = {name: (site / name).read_bytes() for name in names}
    needs = {
        name: sorted(files.keys() & PART.findall(data.decode()))
        for name, data in files.items()
        if name.endswith(".html")
    }
    python = next(name for name in files if name.endswith(".wasm"))
    needs[python] = list(filter(TO_START.fullmatch, files))
    facts = {name: (_digest(data), len(data)) for name, data in files.items()}
    return {"files": facts, "needs": needs, "python": python}


def _digest(data: bytes) -> str:
    return b64encode(hashlib.sha256(data).digest())[:10].decode()


def write_worker(site: Path) -> None:
    """A browser installs a new worker whenever this file changes, as it does with any other."""
    script = next(site.glob("_static/lab/*/service-worker.js")).relative_to(site).as_posix()
    facts = json.dumps(edition(site), separators=(",", ":"))
    (site / SERVICE_WORKER).write_text(f'const EDITION = {facts};\nimportScripts("{script}");\n')
