"""Turning Sphinx's LaTeX into the PDF, and knowing whether a PDF is still current."""

import os
import re
import shutil
import subprocess
from pathlib import Path

from gentlereg.core.sample import Sample
from gentlereg.errors import RegressionError
from gentlereg.site import processes
from gentlereg.site.sources import NAME, PDF, digest, digests
from gentlereg.site.sphinx_build import build, edition

TEX_PACKAGES = (
    "latexmk texlive-latex-recommended texlive-latex-extra texlive-fonts-recommended tex-gyre"
)
GET_TEX = f"Install TeX Live or MacTeX. On Debian or Ubuntu: sudo apt-get install {TEX_PACKAGES}"
MARGIN = 20  # points that a line may stick out by: ugly, but nothing is lost


def pdf_path(study: Sample, work: Path) -> Path:
    """Where the PDF of today's sources on these points is kept. A stale one has another path."""
    made_from = digest(salt=repr([digests(), edition(study)]))
    return work.resolve() / "pdf" / made_from / PDF


def typeset(study: Sample, work: Path) -> Path:
    """Make the PDF under `work`, unless it is there. Gives its path."""
    kept = pdf_path(study, work)
    if not kept.exists():
        if not (shutil.which("latexmk") and shutil.which("pdflatex")):
            raise RegressionError(f"The PDF needs latexmk and pdflatex. {GET_TEX}")
        made = _run_latex(build("latex", study, work), work / "tex")
        shutil.rmtree(kept.parents[1], ignore_errors=True)
        kept.parent.mkdir(parents=True)
        made.replace(kept)
    return kept


def _run_latex(source: Path, folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)  # an interrupted run leaves broken files
    shutil.copytree(source, folder)
    command = ["latexmk", "-norc", "-pdf", "-interaction=nonstopmode", "-halt-on-error", NAME]
    environment = os.environ | {"max_print_line": "1000"}
    silent = subprocess.DEVNULL
    failed = processes.call(command, cwd=folder, env=environment, stdout=silent, stderr=silent)
    log = folder / f"{NAME}.log"
    faults = faults_in(log.read_text("utf-8", "replace")) if log.exists() else []
    if failed or faults:
        if any(re.search(r"not (found|loadable)", fault) for fault in faults):
            faults.append(GET_TEX)
        if any("Unicode character" in fault for fault in faults):
            faults.append("conf/latex/gentlefonts.sty says how to print each unusual character.")
        raise RegressionError("\n".join(["The PDF did not build.", *faults, f"See {log}"]))
    return folder / PDF


def faults_in(log: str) -> list[str]:
    r"""Errors, lost characters, broken references, and whatever runs off the page.

    >>> faults_in("Overfull \\hbox (1.5pt too wide)\nOverfull \\hbox (90.0pt too wide)")
    ['Overfull \\hbox (90.0pt too wide)']
    """
    if error := re.search(r"^! .*", log, re.MULTILINE):  # TeX stopped here, so nothing else counts
        return [error[0], *re.findall(r"^l\.\d+ .*", log[error.end() :], re.MULTILINE)[:1]]
    warnings = r"^Missing character.*|^LaTeX Warning: (?:.* undefined on |Float too large).*"
    overfull = re.finditer(r"^Overfull \\[hv]box \(([\d.]+)pt.*", log, re.MULTILINE)
    return [
        *re.findall(warnings, log, re.MULTILINE),
        *(line[0] for line in overfull if float(line[1]) > MARGIN),
    ]
