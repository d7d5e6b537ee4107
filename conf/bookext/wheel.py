"""The package as a wheel that the site offers, so that its notebooks can install it.

The project's own wheel carries the book's sources, and they may hold withheld solutions. This one
has only the package. It is made from the installed files, since `gentlereg book` has no
pyproject.toml to give to a build tool.
"""

import base64
import hashlib
from importlib import metadata

from bookext.lab_archives import Files, package_files, zipped
from gentlereg import __version__

WHEEL = f"gentlereg-{__version__}-py3-none-any.whl"
INFO = f"gentlereg-{__version__}.dist-info"
FORMAT = "Wheel-Version: 1.0\nGenerator: gentlereg\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
FIELDS = ("Name", "Summary", "Author", "License-Expression", "License-File", "Requires-Python")


def description() -> dict[str, str]:
    """What pip needs to know, without the extras that build the book."""
    installed = metadata.distribution("gentlereg")
    lines = ["Metadata-Version: 2.4", f"Version: {__version__}"]
    lines += [f"{field}: {installed.metadata[field]}" for field in FIELDS]
    lines += [f"Requires-Dist: {need}" for need in installed.requires or () if "extra" not in need]
    copied = {name: installed.read_text(name) for name in ("entry_points.txt", "licenses/LICENSE")}
    files = {name: text for name, text in copied.items() if text}
    return files | {"METADATA": "\n".join(lines) + "\n", "WHEEL": FORMAT}


def record(files: Files) -> bytes:
    """Each file with its checksum and size."""
    lines = []
    for name, data in sorted(files.items()):
        checksum = base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
        lines.append(f"{name},sha256={checksum},{len(data)}\n")
    return "".join([*lines, f"{INFO}/RECORD,,\n"]).encode()


def wheel() -> bytes:
    about = {f"{INFO}/{name}": text.encode() for name, text in description().items()}
    files = package_files() | about
    return zipped(files | {f"{INFO}/RECORD": record(files)})
