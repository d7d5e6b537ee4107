"""Sphinx settings. Build through `make html`, which supplies the data and the npm packages."""

import atexit
import gc

import gentlereg

gc.set_threshold(100_000)  # a build makes millions of objects, and keeps nearly all of them
atexit.register(gc.freeze)  # so do not look through them once more on the way out

project = "Gentle Regression"
author = "The gentlereg authors"
version = release = gentlereg.__version__
language = "en_GB"

extensions = ["myst_nb", "sphinx.ext.autodoc", "bookext"]

myst_enable_extensions = ["attrs_block", "colon_fence", "deflist", "dollarmath"]
myst_dmath_double_inline = False
nb_execution_mode = "inline"
nb_execution_show_tb = True
nb_output_stderr = "error"
nb_eval_name_regex = "."
nb_render_markdown_format = "myst"
nb_merge_streams = True
nb_mime_priority_overrides = [("*", "text/markdown", 1)]

autodoc_typehints = "none"
autodoc_member_order = "bysource"
autodoc_default_options = {"members": True, "inherited-members": "tuple, BaseException"}
add_module_names = toc_object_entries = False

html_theme = "sphinx_book_theme"
html_title = project
templates_path = ["templates"]
html_static_path = ["static"]
exclude_patterns = ["book/*.css"]  # in static/: bookext.assets joins them
html_additional_pages = {"search": "search.html"}
html_copy_source = html_use_index = html_domain_indices = html_scaled_image_link = False
html_permalinks_icon = "#"
# templates/layout.html has the menu, so the theme need not prepare its own bars for each page.
html_sidebars: dict[str, list[str]] = {"**": []}
html_theme_options = {
    "article_header_start": [],
    "article_header_end": [],
    "primary_sidebar_end": [],
    "secondary_sidebar_items": [],
    "use_download_button": False,
    "use_fullscreen_button": False,
    "shorten_urls": False,
}
