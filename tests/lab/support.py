"""Sessions to test with, and ways to read what they show."""

import re
from xml.etree import ElementTree

import numpy as np

from gentlereg import Sample
from gentlereg.lab.lab_page import Lab
from gentlereg.lab.layers import CHOICES
from gentlereg.lab.session import starting_link

STUDY = Sample([4, 5, 6], [80, 83, 88], x_name="hours", y_name="grade")


def session(sample=STUDY, scene="lab", layers=()):
    lab = Lab(scene, starting_link(scene, sample))
    for layer in layers:
        lab.edit("switch", layer=layer, on=True)
    return lab


def with_everything(sample=STUDY):
    return session(sample, layers=CHOICES)


def facts(view):
    return {fact["name"]: list(fact["values"]) for fact in view["facts"]}


def shapes(view, role, panel="panel"):
    """The spots of each path, and the centre of each circle, from 0 to 1 across and up a panel."""
    shown = view[panel]
    left, top, right, bottom = (shown["frame"][k] for k in ("left", "top", "right", "bottom"))
    svg = ElementTree.fromstring(f"<svg>{''.join(shown['parts'])}</svg>")
    found = []
    for shape in svg.findall(f".//g[@data-role='{role}']/*"):
        numbers = re.findall(r"[-\d.]+", shape.get("d") or f"{shape.get('cx')} {shape.get('cy')}")
        spots = np.array(numbers, float).reshape(-1, 2) * shown["zoom"]
        found.append((spots - (left, bottom)) / (right - left, top - bottom))
    return found
