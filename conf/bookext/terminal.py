"""Terminal examples that are really run: {example-file} saves, and {terminal} runs."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from typing import ClassVar

from docutils.nodes import Node, literal_block
from docutils.parsers.rst import directives
from sphinx.util.typing import OptionSpec

from bookext.computed import PageDirective


class InFolder(PageDirective):
    required_arguments = 1

    def folder(self) -> Path:
        """The page's own folder, which is emptied each time that the page is read."""
        folder = self.env.doctreedir.parent / "terminal" / self.env.docname
        if self.env.new_serialno("terminal") == 0:
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir(parents=True)
        return Path(folder)


class ExampleFile(InFolder):
    """The argument is the file's name, and the body is what it holds."""

    has_content = True

    def run(self) -> list[Node]:
        text = "\n".join(self.content)
        (self.folder() / self.arguments[0]).write_text(text + "\n", "utf-8")
        return [literal_block(text, text, language="text")]


class Terminal(InFolder):
    """The argument is a gentlereg command. With :fails:, it must fail; :lines: shows only some."""

    option_spec: ClassVar[OptionSpec] = {"fails": directives.flag, "lines": directives.positive_int}

    def run(self) -> list[Node]:
        result = subprocess.run(
            [sys.executable, "-m", *shlex.split(self.arguments[0])],
            cwd=self.folder(),
            env=os.environ | {"PYTHONUTF8": "1", "COLUMNS": "72"},
            capture_output=True,
            encoding="utf-8",
        )
        if bool(result.returncode) != ("fails" in self.options):
            self.complain(f"this command exited with {result.returncode}: {result.stderr}")
        lines = (result.stdout + result.stderr).splitlines()
        if len(lines) > self.options.get("lines", len(lines)):
            lines[self.options["lines"] :] = ["…"]
        text = "\n".join([f"$ {self.arguments[0]}", *lines])
        classes = ["terminal", "fails"] if result.returncode else ["terminal"]
        return [literal_block(text, text, language="text", classes=classes)]
