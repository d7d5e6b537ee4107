"""Labels must be whole and clear of each other, judged by the outlines of their letters."""

import math
import random
from functools import cache
from itertools import combinations

import numpy as np
import pytest
from matplotlib.backend_bases import RendererBase
from matplotlib.path import Path
from matplotlib.textpath import TextPath
from matplotlib.transforms import Affine2D

from gentlereg import Sample, datasets, figures
from gentlereg.figures.drawing.render import Painter
from gentlereg.figures.drawing.sheet import Markers, Shape, Words
from gentlereg.figures.marks import Dots, Panel, Role
from gentlereg.figures.palette import STYLES
from gentlereg.figures.plot import Plot
from tests.figures.catalogue import TRIPLES, catalogue, triple


@cache
def letters(text, font):
    return TextPath((0, 0), text, prop=font).vertices if text.strip() else np.empty((0, 2))


class Tracer(RendererBase):
    """Keeps the outlines of the text that is really painted."""

    def __init__(self):
        super().__init__()
        self.outlines = []

    def flipy(self):
        return False

    def draw_path(self, *_):
        pass

    def draw_text(self, gc, x, y, s, prop, angle):
        assert prop.get_size_in_points() >= 11
        outline = letters(s, prop)
        outline = outline[outline.any(axis=1)]  # a path's closing vertices are all zero
        self.outlines.append(Affine2D().rotate_deg(angle).translate(x, y).transform(outline))


def ink(words, sheet):
    """The tight, possibly slanted, box round the letters of some words."""
    tracer = Tracer()
    Painter(sheet._replace(items=[words])).draw(tracer)
    level = Affine2D().scale(1, -1).translate(0, sheet.height).rotate(-words.angle)
    spots = level.transform(np.concatenate(tracer.outlines))
    (left, bottom), (right, top) = spots.min(axis=0), spots.max(axis=0)
    corners = [(left, bottom), (right, bottom), (right, top), (left, top), (left, bottom)]
    return Path(Affine2D().rotate(words.angle).transform(corners))


def faults(figure):
    sheet = figure.sheet()
    boxes = [(w.text, ink(w, sheet)) for w in sheet.items if isinstance(w, Words) and w.text]
    dots = [
        Path(Path.unit_regular_polygon(12).vertices * markers.radius + spot)
        for markers in sheet.items
        if isinstance(markers, Markers) and markers.pen.fill_opacity > 0.8
        for spot in markers.spots
    ]
    for text, box in boxes:
        if (box.vertices < 0).any() or (box.vertices > (sheet.width, sheet.height)).any():
            yield f"{text} is clipped"
        if "…" in text:
            yield f"{text} is cut short"
        if any(box.intersects_path(dot) for dot in dots):
            yield f"{text} covers a point"
    for (one, box), (other, next_box) in combinations(boxes, 2):
        if box.intersects_path(next_box):
            yield f"{one} overlaps {other}"


def all_faults(named):
    return [f"{name}: {fault}" for name, figure in named.items() for fault in faults(figure)]


@pytest.mark.parametrize("name", TRIPLES)
def test_labels_are_clear_on_awkward_points(name):
    assert all_faults(catalogue(triple(name))) == []


@pytest.mark.parametrize("seed", range(2))
def test_labels_are_clear_on_random_points(seed):
    chance = random.Random(seed)
    x, y = ([v / 10 for v in chance.sample(range(-300, 1000), 3)] for _ in "xy")
    assert all_faults(catalogue(Sample(x, y))) == []


def test_labels_are_clear_on_clouds():
    named = {
        "gallery": figures.r_gallery(),
        "scaled": figures.r_scales_slope(figures.gallery_samples()),
        "wobble": figures.wobble(),
        "galton": figures.sd_line(datasets.galton()),
        "hubble": figures.through_origin(datasets.hubble()),
        "anscombe": figures.quadrants(datasets.anscombe()),
    }
    assert all_faults(named) == []


def test_no_label_lies_across_a_line_for_the_reports_points():
    colours = {STYLES[role].colour for role in Role if role != Role.GUIDE}
    crossed = []
    for name, figure in catalogue(triple("report")).items():
        sheet = figure.sheet()
        shapes = [s for s in sheet.items if isinstance(s, Shape) and s.pen.colour in colours]
        lines = [Path(s.spots) for s in shapes if s.pen.width > 0.6 and not s.pen.fill]
        for words in (w for w in sheet.items if isinstance(w, Words) and w.text):
            box = ink(words, sheet)
            if any(line.intersects_path(box, filled=False) for line in lines):
                crossed.append((name, words.text))
    assert crossed == []


def test_the_check_notices_a_panel_with_no_room():
    crowd = Dots(((0, 0),) * 8, labels=("a long label for one point",) * 8)
    figure = figures.Figure((Panel((crowd,), aspect=0.1),), "")
    assert any("overlaps" in fault for fault in faults(figure))


def test_in_figure_1_each_name_is_nearest_to_its_own_point():
    sheet = figures.two_points(triple("report")).sheet()
    dots = [(s.pen.fill, spot) for s in sheet.items if isinstance(s, Markers) for spot in s.spots]
    names = [w for w in sheet.items if isinstance(w, Words) and w.text in ("A", "B", "C")]
    assert len(names) == 3
    for name in names:
        colour, _ = min(dots, key=lambda dot: math.dist(dot[1], name.at))
        assert colour == STYLES[Role.DATA].colour


@pytest.mark.parametrize(
    "name",
    [
        "Average number of hours spent on homework in each week of the autumn term (self-reported)",
        "average_number_of_hours_spent_on_homework_in_each_week_of_the_autumn_term",
        "Среднее число часов, потраченных на домашние задания за неделю осеннего семестра",
    ],
)
def test_long_names_labels_and_titles_are_shown_whole(name):
    sample = Sample([1, 2, 4], [3, 5, 4], x_name=name, y_name=name)
    figure = Plot(sample, title=name).points().best_fit(name).figure("")
    written = "".join(w.text for w in figure.sheet().items if isinstance(w, Words))
    assert written.replace(" ", "").count(name.replace(" ", "")) == 4
    assert list(faults(figure)) == []
