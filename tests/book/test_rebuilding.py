"""A second build is never stale, and never forgets a failure."""

import pytest

MEAN = "```{compute}\nfrom gentlereg import datasets\n```\n\nIt is {eval}`datasets.study().y_bar`."


@pytest.fixture
def book(new_book):
    book = new_book()
    book.write("mean", "(the-mean)=\n## The mean\n\n" + MEAN)
    book.write(
        "other", "See {ref}`the-mean`.\n\n```{code-cell}\nprint(open(LOG, 'a').write('x'))\n```"
    )
    book.edit("book/other.md", "LOG", repr(str(book.folder / "runs")))
    first = book.build()
    assert first.returncode == 0, first.stderr
    assert "It is about 83.67." in book.html("mean")
    return book


def test_a_change_to_a_data_file_or_the_package_alone_shows(book):
    book.edit("gentlereg/data/study.csv", "88", "92")
    assert book.build().returncode == 0
    assert "It is 85." in book.html("mean")
    book.edit(
        "gentlereg/data/datasets.py",
        '"study.csv", "hours", "grade"',
        '"study.csv", "grade", "hours"',
    )
    assert book.build().returncode == 0
    assert "It is 5." in book.html("mean")


def test_editing_one_page_runs_only_that_page_but_renews_links_to_it(book):
    book.edit("book/mean.md", "## The mean", "## The average")
    assert book.build().returncode == 0
    assert "The average" in book.html("other")
    assert (book.folder / "runs").read_text() == "x"


def test_a_new_title_or_order_of_pages_reaches_every_pages_menu(book):
    book.edit("book/mean.md", "# A page", "# The middle")
    assert book.build().returncode == 0
    assert "The middle" in book.html("other")
    book.write("index", "```{toctree}\nother\nmean\n```")
    assert book.build().returncode == 0
    assert '<a rel="next" href="mean.html">' in book.html("other")


def test_only_a_figure_that_has_changed_is_drawn_again(book):
    set_up = "```{compute}\nfrom gentlereg import Sample, figures\n```\n"
    plot = ":::{plot} figures.scatter(Sample([1, 2], [3, Y]))\n:name: fig-Y\nPoints.\n:::\n"
    book.write("plots", set_up + plot.replace("Y", "5") + plot.replace("Y", "6"))
    assert book.build().returncode == 0
    kept, changed = (book.folder / f"work/html/figures/fig-{y}.svg" for y in "56")
    drawn_at = kept.stat().st_mtime_ns
    book.edit("book/plots.md", "[3, 6]", "[3, 5]")
    assert book.build().returncode == 0
    assert kept.stat().st_mtime_ns == drawn_at
    assert (book.folder / "work/html/out/_images" / changed.name).read_bytes() == kept.read_bytes()


def test_search_still_knows_the_glossary_after_another_page_is_edited(book):
    book.write("terms", "```{glossary}\nrun\n  The step across.\n```")
    assert book.build().returncode == 0
    book.edit("book/mean.md", "It is", "That is")
    assert book.build().returncode == 0
    assert "The step across" in (book.folder / "work/html/out/_static/search/places.js").read_text()


@pytest.mark.parametrize(("old", "new"), [("It is", "It is 4 or"), ("(the-mean)=", "(moved)=")])
def test_a_failure_stays_until_it_is_mended(book, old, new):
    book.edit("book/mean.md", old, new)
    assert book.build().returncode != 0
    assert book.build().returncode != 0
    book.edit("book/mean.md", new, old)
    assert book.build().returncode == 0
