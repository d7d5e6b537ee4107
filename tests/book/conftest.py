"""Miniature books, built in a temporary folder by the same code as the real one."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from gentlereg.site.npm import npm_install

ROOT = Path(__file__).parents[2]
BUILD = """
import sys
from pathlib import Path
from gentlereg.site.sphinx_build import build
from gentlereg.site.study import read_study
build("html", read_study(None), Path("work"), options=sys.argv[1:])
"""


class MiniBook:
    """A copy of the package and the settings, with pages of its own."""

    def __init__(self, folder):
        self.folder = folder
        for part in ("gentlereg", "conf"):
            shutil.copytree(ROOT / part, folder / part)
        shutil.copy(ROOT / "CITATION.cff", folder)
        (folder / "book").mkdir()
        (folder / "work").mkdir()
        modules = npm_install(ROOT / "conf/package.json", ROOT / "_build/work/npm")
        (folder / "work/npm").symlink_to(modules.parent)
        self.write("index", "```{toctree}\n:glob:\n\n*\n```")

    def write(self, name, body):
        """The body starts on line 7."""
        page = f"---\nfile_format: mystnb\n---\n\n# A page\n\n{body}\n"
        (self.folder / "book" / f"{name}.md").write_text(page, "utf-8")

    def edit(self, path, old, new):
        text = (self.folder / path).read_text("utf-8")
        assert old in text
        (self.folder / path).write_text(text.replace(old, new), "utf-8")

    def build(self, *options):
        command = [sys.executable, "-B", "-c", BUILD, *options]
        return subprocess.run(command, cwd=self.folder, capture_output=True, text=True)

    def make(self, *arguments, **settings):
        """Build as the Makefile builds the real book."""
        command = [sys.executable, "-B", "-m", "gentlereg.site", "--build=.", *arguments]
        environment = os.environ | {"SITE_URL": ""} | settings
        return subprocess.run(
            command, cwd=self.folder, env=environment, capture_output=True, text=True
        )

    def html(self, name):
        return (self.folder / "work/html/out" / f"{name}.html").read_text("utf-8")


@pytest.fixture(scope="session")
def new_book(tmp_path_factory):
    return lambda: MiniBook(tmp_path_factory.mktemp("book"))
