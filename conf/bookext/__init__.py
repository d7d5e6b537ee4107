"""The book's own Sphinx extension.

`reading` lists what a page may hold and how it is checked. Then `web` makes the site from the
pages, or `printing` makes the typeset book.
"""

from importlib import import_module

from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata


def setup(app: Sphinx) -> ExtensionMetadata:
    app.add_config_value("study", "{}", "env")  # JSON: "hours" and "grades", as Python literals
    app.add_config_value("for_print", False, "env")
    app.add_config_value("real_kernels", False, "env")
    app.add_config_value("node_modules", "", "")  # where conf/package.json was installed
    app.add_config_value("pdf", "", "")  # the path of a current PDF, if there is one
    # Imported here, so that a kernel or the lab's packer can use one module without the rest.
    for part in ("reading", "printing" if app.config.for_print else "web"):
        import_module(f"bookext.{part}").setup(app)
    return {"parallel_read_safe": True, "parallel_write_safe": True}
