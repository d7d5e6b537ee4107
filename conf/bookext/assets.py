"""The site's stylesheet, fonts and scripts.

A chapter must load quickly on a phone, so pages leave out the theme's scripts and stylesheets,
which bring Bootstrap and an icon font. They load our one stylesheet, and static/book/site.js.
"""

import re
import shutil
from pathlib import Path

import sphinx
from sphinx.application import Sphinx

from bookext.output import render, write
from gentlereg.figures import palette
from gentlereg.site.sources import CONF

OURS = CONF / "static" / "book"
STYLESHEETS = ["base", "frame", "maths", "content", "teaching", "print"]
FONTS = {  # each npm package that has fonts, and the stylesheets that we take from it
    "@fontsource/source-serif-4": ["latin-400", "latin-400-italic", "latin-600"],
    "@fontsource/source-sans-3": ["latin-400", "latin-600"],
    "katex": ["dist/katex.min"],
}
# What Sphinx, the theme and myst-nb put in _static, but no page of ours uses.
UNUSED = re.compile(
    r"images|locales|scripts|styles|vendor|(basic|pygments|mystnb\.\w+)\.css"
    r"|(file|minus|plus)\.png|.*\.js|.*webpack-macros\.html"
)


def add(app: Sphinx) -> None:
    app.config.html_context["colours"] = colours()
    app.add_css_file("book/book.css")
    for name in ("copying", "site"):
        app.add_js_file(f"book/{name}.js", loading_method="defer")
    write(app, "_static/book/book.css", stylesheet(app))
    for name, source in copied(Path(app.config.node_modules)).items():
        write(app, f"_static/{name}", source.read_bytes())


def colours() -> dict[str, palette.Colour]:
    """The CSS custom properties: --background, --blue and so on, and --role-best-fit and so on."""
    named = {k.lower(): v for k, v in vars(palette).items() if isinstance(v, palette.Colour)}
    roles = {f"role-{role.replace('_', '-')}": s.colour for role, s in palette.STYLES.items()}
    return named | roles


def copied(npm: Path) -> dict[str, Path]:
    """Files that go into _static as they are, by their names there."""
    stemmers = Path(sphinx.__file__).parent / "search" / "minified-js"
    return {
        "book/pictures.css": OURS / "pictures.css",  # a chapter has no use for these two
        "book/slides.css": OURS / "slides.css",
        "book/png.js": CONF / "lab/js/png.js",
        "reveal/reveal.js": npm / "reveal.js/dist/reveal.js",
        "reveal/reveal.css": npm / "reveal.js/dist/reveal.css",
        "reveal/LICENSE.txt": npm / "reveal.js/LICENSE",
        "search/minisearch.js": npm / "minisearch/dist/umd/index.js",
        "search/minisearch-LICENSE.txt": npm / "minisearch/LICENSE.txt",
        "search/base-stemmer.js": stemmers / "base-stemmer.js",
        "search/english-stemmer.js": stemmers / "english-stemmer.js",
        **{f"book/fonts/{Path(name).name}-LICENSE.txt": npm / name / "LICENSE" for name in FONTS},
    }


def stylesheet(app: Sphinx) -> str:
    """The fonts' rules and KaTeX's, and then ours, without their comments."""
    npm = Path(app.config.node_modules)
    sheets = [with_fonts(app, npm / name / f"{part}.css") for name in FONTS for part in FONTS[name]]
    sheets += [render("palette.css", app.config.html_context)]
    sheets += [(OURS / f"{name}.css").read_text("utf-8") for name in STYLESHEETS]
    return re.sub(r"/\*.*?\*/|^ +", "", "\n".join(sheets), flags=re.DOTALL | re.MULTILINE)


def with_fonts(app: Sphinx, sheet: Path) -> str:
    """An npm package's CSS, with its WOFF2 fonts copied. Other formats are left behind."""

    def copy(sources: re.Match[str]) -> str:
        font = sheet.parent / sources[1]
        write(app, f"_static/book/fonts/{font.name}", font.read_bytes())
        return f'src:url(fonts/{font.name}) format("woff2")'

    return re.sub(r"src:\s*url\(([^)]+\.woff2)\)[^;}]*", copy, sheet.read_text("utf-8"))


def remove_unused(app: Sphinx) -> None:
    for path in app.outdir.glob("_static/*"):
        if UNUSED.fullmatch(path.name):
            shutil.rmtree(path) if path.is_dir() else path.unlink()
