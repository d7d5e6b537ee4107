"""The figures, the data sets and the wheel, fetched and opened as a reader would."""

import os
import shutil
import subprocess
import sysconfig
import venv
import zipfile
from pathlib import Path

import nbformat
import pytest
from bs4 import BeautifulSoup

from tests.book.conftest import ROOT
from tests.browser.harness import serve
from tests.publishing.test_notebooks import PAGE, WHEEL, shown

RUN = """
import nbclient, nbformat
notebook = nbformat.read("1-page.ipynb", as_version=4)
nbformat.write(nbclient.NotebookClient(notebook, coalesce_streams=True).execute(), "1-page.ipynb")
"""
LISTS = "```{chapter-downloads}\n```\n\n```{all-figures}\n```"
WITHHELD = PAGE.replace(":name: ex-draw", ":name: ex-draw\n:withheld:").replace("The p", "Secret p")


def read(path):
    return BeautifulSoup(path.read_text("utf-8"), "html.parser")


def test_every_figure_and_data_set_is_offered(site):
    links = {link["href"] for link in read(site / "downloads.html").article("a")}
    names = {figure["id"] for page in site.glob("*.html") for figure in read(page).select(".plot")}
    assert {link for link in links if link.endswith(".svg")} == {f"figures/{n}.svg" for n in names}
    for table in ROOT.glob("gentlereg/data/*.csv"):
        assert f"data/{table.name}" in links
        assert (site / "data" / table.name).read_bytes() == table.read_bytes()


def test_a_withheld_solution_leaves_every_download_and_list(new_book):
    book = new_book()
    site = book.folder / "html"
    book.write("downloads", LISTS)
    book.write("1-page", PAGE)
    assert book.make("html").returncode == 0
    assert "figures/fig-drawn.svg" in (site / "downloads.html").read_text("utf-8")
    first_wheel = (site / WHEEL).read_bytes()
    book.write("1-page", WITHHELD)
    assert book.make("html").returncode == 0
    assert "fig-drawn" not in (site / "downloads.html").read_text("utf-8")
    assert list(site.rglob("fig-drawn*")) == []
    assert [p for p in site.rglob("*") if p.is_file() and b"Secret p" in p.read_bytes()] == []
    assert (site / WHEEL).read_bytes() == first_wheel
    with zipfile.ZipFile(site / WHEEL) as wheel:
        assert [name for name in wheel.namelist() if name.endswith(".md")] == []


@pytest.fixture
def python(tmp_path):
    """A new environment that has all of our packages except gentlereg."""
    venv.create(tmp_path / "env", symlinks=True)
    (packages,) = tmp_path.glob("env/lib/*/site-packages")
    for entry in Path(sysconfig.get_path("purelib")).iterdir():
        if "gentlereg" not in entry.name:
            (packages / entry.name).symlink_to(entry)
    return tmp_path / "env/bin/python"


@pytest.mark.parametrize("has_address", [True, False])
def test_a_notebook_installs_the_package_and_runs(new_book, python, tmp_path, has_address):
    def run(*command):
        settings = os.environ | {"PYTHONPATH": "", "PIP_NO_INDEX": "1", "no_proxy": "127.0.0.1"}
        return subprocess.run(command, cwd=tmp_path, env=settings, capture_output=True, text=True)

    book = new_book()
    book.write("1-page", PAGE)
    assert "No module" in run(python, "-c", "import gentlereg").stderr
    with serve(book.folder / "html") as address:
        assert book.make("html", SITE_URL=address if has_address else "").returncode == 0
        for name in ["notebooks/1-page.ipynb", *[WHEEL] * (not has_address)]:
            shutil.copy(book.folder / "html" / name, tmp_path)
        result = run(python, "-c", RUN)
    assert result.returncode == 0, result.stderr
    assert shown(nbformat.read(tmp_path / "1-page.ipynb", as_version=4))[-1] == "8\n"
    assert "without the book's sources" in run(python.with_name("gentlereg"), "book", "out").stderr


def test_in_print_a_nested_page_is_kept_and_the_downloads_become_a_pointer(new_book, tex):
    book = new_book()
    book.write("index", "A motto.\n\n```{toctree}\ninstructors\n```")
    book.write("instructors", "See [slides](#slides).\n\n```{toctree}\nplans\ndownloads\n```")
    book.write("plans", "Bring a coin.")
    book.write("downloads", f"(slides)=\n## Slides\n\n{LISTS}")
    result = book.make("pdf")
    assert result.returncode == 0, result.stderr
    text = subprocess.check_output(["pdftotext", *book.folder.glob("pdf/*.pdf"), "-"], text=True)
    assert text.count("Bring a coin.") == 1
    assert "slides, notebooks" in text
