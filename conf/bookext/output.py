"""Filling a template, and writing a file into the site."""

from typing import Any

import jinja2
from sphinx.application import Sphinx

from gentlereg.site.sources import CONF

TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader([CONF / "templates", CONF / "lab" / "html"]),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
)


def render(template: str, context: dict[str, Any], **more: Any) -> str:
    return TEMPLATES.get_template(template).render(context, **more)


def write(app: Sphinx, name: str, data: str | bytes) -> None:
    path, content = app.outdir / name, data.encode() if isinstance(data, str) else data
    if not path.exists() or path.read_bytes() != content:  # reading is much the quicker
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
