"""Turning a panel's marks into shapes on the sheet, and into requests for labels."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import TypeAlias

from gentlereg.figures import marks as m
from gentlereg.figures.drawing.labels import Request
from gentlereg.figures.drawing.scales import View
from gentlereg.figures.drawing.sheet import Box, Markers, Pen, Shape, Spot, between
from gentlereg.figures.palette import BACKGROUND, STYLES, TINT

Parts: TypeAlias = Iterator[Shape | Markers | Request]
LARGEST_DOT = 13.0  # radius, in points
ARROW = 6.5  # the length of its head
FAR = 10_000  # points; a square that reaches further is drawn as if it ended there


def parts(marks: Sequence[m.Mark], view: View) -> Parts:
    """Everything that a panel's marks put on the sheet."""
    dots = [point for mark in marks if isinstance(mark, m.Dots) for point in mark.points]
    kinds = Counter(map(type, marks))
    boxes = kinds[m.Rectangle] + kinds[m.Square]
    thinning = min(1, 2.5 / math.sqrt(boxes or 1))  # many tints must not add up to a blot
    box = view.box
    for mark in marks:
        spots, role = list(map(view.spot, mark.points)), mark.role
        match mark:
            case m.Square():
                yield from _square(mark, spots, box, thinning)
            case m.Rectangle():
                yield from _rectangle(
                    mark, spots[0], spots[1], tinted(role, thinning, thinning, box)
                )
            case m.Dots():
                yield from _dots(mark, spots, box, crowd=len(dots))
            case m.Segment():
                # The head of an arrow must not hide under a dot.
                gap = 4.5 if isinstance(mark, m.Arrow) and mark.points[1] in dots else 0
                yield from _segment(mark, spots, box, gap)
            case m.Rule():
                if ends := box.part_of(*(view.spot((x, mark.line(x))) for x in view.x_ends)):
                    yield Shape(ends, stroke(role, mark.weight))
                    yield from _along(mark, ends, best=0.85)
            case m.Vertical():
                [(x, _)] = spots
                if box.holds(x, box.top):
                    yield Shape([(x, box.bottom), (x, box.top)], stroke(role))
                    anchors = [(x, box.top + 10 + box.height * k / 10) for k in range(9)]
                    yield Request(mark.label, role, anchors, clearance=1)
            case m.Crosshair():
                [(x, y)], pen = spots, stroke(role, 1, box)
                yield Shape([(box.left, y), (box.right, y)], pen)
                yield Shape([(x, box.bottom), (x, box.top)], pen)
            case m.Curve() | m.Area():
                is_area = isinstance(mark, m.Area)
                pen = tinted(role, 0.7, 0, box) if is_area else stroke(role, mark.weight, box)
                yield Shape(spots, pen)
                if anchors := [spot for spot in spots[::-1] if box.holds(*spot)]:
                    yield Request(mark.label, role, anchors[:: 1 + len(anchors) // 24], clearance=1)
            case m.Bars():
                pen = tinted(role, 1, STYLES[role].width, box)
                for (left, bottom), (right, top) in zip(spots[::2], spots[1::2], strict=True):
                    if top < bottom:  # one in ten thousand must still be seen
                        yield Shape(Box(left, min(top, bottom - 1.5), right, bottom).corners, pen)
            case m.Label():
                yield Request(mark.label, role, spots, centred=True)


@lru_cache(256)
def stroke(role: m.Role, weight: float = 1, clip: Box | None = None) -> Pen:
    """The pen for a role's lines. A very heavy line lets what is behind it show."""
    style, opacity = STYLES[role], 0.7 if weight > 2.5 else 1
    return Pen(style.colour, style.width * weight, style.dashes, opacity, clip=clip, role=role)


@lru_cache(256)
def tinted(role: m.Role, shade: float = 1, outline: float = 1, clip: Box | None = None) -> Pen:
    """The pen for a role's areas."""
    colour, _, dashes, _, own_shade = STYLES[role]
    return Pen(colour, outline, dashes, 1, colour, TINT * shade * own_shade, clip, role)


def markers(spots: list[Spot], role: m.Role, radius: float, opacity: float = 1) -> Markers:
    """A solid marker has a thin rim of background, which keeps it clear of a line behind it."""
    colour, marker = STYLES[role].colour, STYLES[role].marker
    edge, face, width = BACKGROUND, colour, 0.8 if opacity > 0.8 else 0
    if marker == "ring":
        edge, face, width, radius = colour, BACKGROUND, min(1.6, radius / 2), 0.9 * radius
    return Markers(spots, Pen(edge, width, (), 1, face, opacity, None, role), marker, radius)


def _dots(mark: m.Dots, spots: list[Spot], box: Box, crowd: int) -> Parts:
    radius, opacity, largest = mark.radius or (4.2 if box.width > 200 else 3.4), 1.0, LARGEST_DOT
    if len(spots) > 12 and not mark.radius:
        room = math.sqrt(box.width * box.height / crowd)
        radius = min(max(room / 9, 1.5), 3.6)
        opacity, largest = 0.85 if crowd < 40 else 0.6 if crowd < 500 else 0.25, 2.6 * radius
    sizes = mark.sizes or [1] * len(spots)
    radius = min(radius, largest / math.sqrt(max(sizes, default=1)))
    radii = {size: max(radius * math.sqrt(size), 1) for size in set(sizes)}
    by_radius = defaultdict(list)
    for i, spot in enumerate(spots):
        if box.holds(*spot):
            by_radius[radii[sizes[i]]].append(spot)
            if mark.labels:
                yield Request(mark.labels[i], mark.role, [spot], clearance=radii[sizes[i]] + 1)
    for own in sorted(by_radius, reverse=True):
        yield markers(by_radius[own], mark.role, own, opacity)


def _along(mark: m.Rule | m.Segment, ends: list[Spot], best: float) -> Parts:
    """Ask for a label beside a straight stroke, at best this share of the way along it."""
    if not mark.label:
        return
    start, end = ends
    length, dx, dy = math.dist(start, end), end[0] - start[0], end[1] - start[1]
    count = min(max(int(length / 20), 2), 12) * 2
    shares = sorted((i / count for i in range(1, count)), key=lambda share: abs(share - best))
    anchors = [between(start, end, share) for share in shares]
    clearance = 5 if length < 12 else stroke(mark.role, mark.weight).width / 2
    angle = math.atan(dy / dx) if dx else -math.pi / 2
    is_long = length >= 40  # enough for words to lie along
    yield Request(mark.label, mark.role, anchors, clearance, angle if is_long else None)


def _segment(mark: m.Segment, ends: list[Spot], box: Box, gap: float) -> Parts:
    (start, end), length, pen = ends, math.dist(*ends), stroke(mark.role, mark.weight, box)
    if isinstance(mark, m.Arrow) and length > gap + ARROW:
        tip, (x, y) = (between(end, start, back / length) for back in (gap, gap + ARROW))
        dx, dy = (tip[0] - x) * 0.42, (tip[1] - y) * 0.42
        yield Shape([start, (x, y)], pen)
        head = pen._replace(width=0.3, dashes=(), fill=pen.colour)
        yield Shape([tip, (x - dy, y + dx), (x + dy, y - dx)], head)
    elif length:
        yield Shape(ends, pen._replace(dashes=(3, 3)) if mark.dashed else pen)
    yield from _along(mark, ends, best=0.5)


def _rectangle(mark: m.AtPoints, corner: Spot, opposite: Spot, pen: Pen) -> Parts:
    (x, y), (u, v) = corner, opposite
    yield Shape([corner, (u, y), opposite, (x, v)], pen)
    if mark.label:
        box = Box(min(x, u), min(y, v), max(x, u), max(y, v))
        sides = [between(box.corners[i - 1], box.corners[i], 0.5) for i in (2, 0, 1, 3)]
        yield Request(mark.label, mark.role, sides, clearance=0.5, inside=box)  # at best, right


def _square(mark: m.Square, error: list[Spot], box: Box, thinning: float) -> Parts:
    (x, y), (_, foot) = error
    if abs(foot) > FAR:
        foot = math.copysign(FAR, foot)
    reach = mark.side * abs(y - foot)
    if not box.left <= x + reach <= box.right and box.left <= x - reach <= box.right:
        reach = -reach
    pen = tinted(mark.role, 1.5 * thinning, thinning, box)
    yield from _rectangle(mark, (x, y), (x + reach, foot), pen)
    if thinning > 0.4:  # in a crowd, the square's own side must do for the error
        yield Shape([(x, foot), (x, y)], stroke(mark.role, thinning, box))
