"""The typeset book. `arrange` puts things in order, `latex` writes them, conf/latex styles them."""

from sphinx.application import Sphinx
from sphinx.util.texescape import escape

from bookext import citing
from bookext.assets import colours
from bookext.printing.arrange import arrange
from bookext.printing.latex import BookTranslator
from gentlereg.site.sources import CONF, NAME


def setup(app: Sphinx) -> None:
    app.set_translator("latex", BookTranslator)
    app.connect("doctree-resolved", arrange)
    palette = [
        rf"\definecolor{{book{name}}}{{HTML}}{{{colour.light[1:].upper()}}}"
        for name, colour in colours().items()
    ]
    config = app.config
    config.latex_documents = [("index", f"{NAME}.tex", config.project, config.author, "manual")]
    config.latex_additional_files = [str(path) for path in CONF.glob("latex/*.sty")]
    config.latex_domain_indices = False
    config.latex_table_style = []
    config.today = escape(citing.released(citing.book(config)))
    config.latex_elements = {
        "papersize": "a4paper",
        "pointsize": "11pt",
        "extraclassoptions": "oneside,openany",
        "babel": r"\usepackage[british]{babel}",
        "fontpkg": r"\usepackage{gentlefonts}",
        "fontsubstitution": "",
        "textgreek": "",
        "fontenc": r"\usepackage[T1]{fontenc}",
        "fncychap": "",
        "preamble": "\n".join([*palette, r"\usepackage{gentlebook}"]),
        # The cover and the contents are part of the text, which `arrange` makes from the index.
        "maketitle": "",
        "tableofcontents": "",
        "makeindex": "",
        "printindex": "",
    }
