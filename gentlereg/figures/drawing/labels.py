"""Placing labels: each takes the cheapest of many positions round the mark that it names.

Lines cost a little to cover, and dots and other labels far more. Positions are tried from the most
natural onwards, so the search can stop early. A label that must stand well away gets a leader line.
"""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from gentlereg.figures.drawing import text
from gentlereg.figures.drawing.costs import DOT, LABEL, LEADER, LINE, Costs
from gentlereg.figures.drawing.sheet import Box, Item, Markers, Pen, Shape, Spot, Words, between
from gentlereg.figures.marks import Role
from gentlereg.figures.palette import BACKGROUND, STYLES

POOR = 28  # a place that costs more than this is worth a wider search
NEAR, FAR = (4.5, 6.5), (14.0, 22.0, 32.0, 46.0, 64.0, 90.0, 125.0)  # gaps from mark to label
TURNS = (90, 0, 180, 270, 135, 315, 45, 225, 112, 68, 292, 248, 158, 22, 338, 202)  # best first
WAYS = [(math.cos(math.radians(turn)), -math.sin(math.radians(turn))) for turn in TURNS]
SHIFTS = sorted(product((0, -0.25, 0.25, -0.5, 0.5), repeat=2), key=lambda to: math.hypot(*to))


class Request(NamedTuple):
    """A label that needs a place."""

    text: str
    role: Role
    anchors: list[Spot]
    """Spots on the mark, the best first."""
    clearance: float = 0
    angle: float | None = None
    """The slant of a line that the label may lie along."""
    inside: Box | None = None
    centred: bool = False


class Place(NamedTuple):
    cost: float
    centre: Spot
    angle: float = 0
    leader: Sequence[Spot] = ()


class Search:
    """Finds the `best` place for one label. `boxes` are those of the panel that have labels."""

    def __init__(self, costs: Costs, request: Request, boxes: Sequence[Box], live: bool) -> None:
        self.costs, self.request, self.boxes = costs, request, boxes
        self.shyness = 0 if live else 3 if request.inside else 70
        """How much it wants clear space round it, too. With none, the first clear place wins."""
        self.lines = text.wrapped(request.text, costs.box.width - 12)
        self.width = max(map(text.width, self.lines), default=0)
        self.height = text.HEIGHT * len(self.lines)
        self.best = Place(DOT if live else math.inf, costs.box.middle)
        if request.angle is not None and len(self.lines) == 1:
            self._alongside(request.angle)
        if request.centred:
            self._near(request.anchors[0], 20, 16)
        elif box := request.inside:
            self._near(box.middle, box.width - self.width - 4, box.height - self.height - 2)
        self._around(NEAR[1:] if live else NEAR, 3 if live else 12)
        if self.best.cost > POOR:
            self._around(FAR[1:2] if live else FAR, 1 if live else 5)

    def _try(
        self, cost: float, centre: Spot, angle: float = 0, leader: Sequence[Spot] = ()
    ) -> None:
        """Take this place if it is still the cheapest, once what it covers is paid for."""
        if cost >= self.best.cost:
            return
        costs, (x, y), width, height = self.costs, centre, self.width, self.height
        cos, sin = abs(math.cos(angle)), abs(math.sin(angle))
        across, up = (width * cos + height * sin) / 2 + 1, (width * sin + height * cos) / 2
        if not (costs.box.holds(x - across, y - up) and costs.box.holds(x + across, y + up)):
            return
        cells = costs.under(centre, width + 2, height - 1, angle)
        cost += sum(cells) + 1000 * (DOT in cells) + 5000 * (LABEL in cells)
        if self.shyness and cost < self.best.cost:
            cells = costs.under(centre, width + 12, height + 14, angle)
            cost += self.shyness * (1 - cells.count(0) / max(len(cells), 1))
        if cost < self.best.cost:
            self.best = Place(cost, centre, angle, leader)

    def _alongside(self, angle: float) -> None:
        """Lying along a line, on either side of it."""
        anchors, gap = self.request.anchors, self.request.clearance + text.HEIGHT / 2 + 3
        dx, dy = gap * math.sin(angle), -gap * math.cos(angle)
        steep = abs(angle) > math.radians(64)  # then the reader has to turn their head
        for i, (x, y) in enumerate(anchors):
            if (cost := (13 if steep else -8) + 5 * i / len(anchors)) >= self.best.cost:
                break
            self._try(cost, (x + dx, y + dy), angle)
            self._try(cost + 0.3, (x - dx, y - dy), angle)

    def _near(self, middle: Spot, across: float, up: float) -> None:
        """As near to a spot as can be, with this much room to move."""
        for u, v in SHIFTS if across > 0 and up > 0 else ():
            dx, dy = u * across, v * up
            self._try(0.05 * math.hypot(dx, dy) - 10, (middle[0] + dx, middle[1] + dy))

    def _around(self, gaps: tuple[float, ...], most_anchors: int) -> None:
        """Level, at these gaps from the mark, in any direction."""
        request, is_far = self.request, gaps[0] in FAR
        anchors = request.anchors[:: math.ceil(len(request.anchors) / most_anchors)]
        for cost, anchor, (u, v), gap in _positions(len(anchors), gaps):
            if (cost := cost + 12 * is_far) >= self.best.cost:
                break
            (x, y), near = anchors[anchor], request.clearance
            start, end = (x + u * near, y + v * near), (x + u * (near + gap), y + v * (near + gap))
            centre = (
                end[0] + max(-1, min(1.5 * u, 1)) * self.width / 2,
                end[1] + max(-1, min(1.5 * v, 1)) * (self.height / 2 - 1),
            )
            # Inside a labelled box, it would seem to name that box.
            cost += (25 if request.inside else 4) * sum(box.holds(*centre) for box in self.boxes)
            if is_far:
                crossed = (self.costs.at(between(start, end, k / 10)) for k in range(3, 11))
                cost += sum(30 if each > LINE else each / 2 for each in crossed)
            elif (
                cost < self.best.cost and len(anchors) == 1 and self._is_nearer_another_dot(centre)
            ):
                cost += 30
            has_leader = is_far and not request.centred
            self._try(cost, centre, 0, [start, (end[0] - u, end[1] - v)] if has_leader else [])

    def _is_nearer_another_dot(self, centre: Spot) -> bool:
        def gap(dot: Spot) -> float:
            return math.hypot(max(abs(dot[0] - centre[0]) - self.width / 2, 0), dot[1] - centre[1])

        own = gap(self.request.anchors[0])
        return any(gap(dot) < own - 0.01 for dot in self.costs.dots)

    def written(self, in_crowd: bool) -> Iterator[Item]:
        """What to draw. Later labels will keep clear of it."""
        costs, width, height = self.costs, self.width, self.height
        (_, (x, y), angle, leader), colour = self.best, STYLES[self.request.role].colour
        if in_crowd or any(costs.under((x, y), width - 2, height - 5, angle)):
            # The place may not be clear, so fade what lies behind the words.
            cos, sin = math.cos(angle), math.sin(angle)
            corners = Box(-width / 2, 0.5 - height / 2, width / 2, height / 2 - 0.5).corners
            turned = [(x + u * cos - v * sin, y + u * sin + v * cos) for u, v in corners]
            yield Shape(turned, Pen(BACKGROUND, fill=BACKGROUND, fill_opacity=0.8))
        if leader:
            costs.paint_stroke(leader, 1, LEADER)
            yield Shape(leader, Pen(colour, 0.6))
        costs.paint_label((x, y), width + 6, height + 2, angle)
        for i, line in enumerate(self.lines):
            yield Words(line, (x, y - height / 2 + (i + 0.5) * text.HEIGHT), colour, angle=angle)


@lru_cache
def _positions(anchors: int, gaps: tuple[float, ...]) -> list[tuple[float, int, Spot, float]]:
    """Each anchor, direction and gap, after what it costs, with the cheapest first."""
    return sorted(
        (0.7 * gap + 0.15 * turn + 7 * anchor / anchors, anchor, way, gap)
        for anchor, (turn, way), gap in product(range(anchors), enumerate(WAYS), gaps)
    )


def _freedom(request: Request) -> float:
    """Labels with little choice go first: a point's name, then a short stroke's."""
    if request.centred:
        return math.inf
    return math.dist(min(request.anchors), max(request.anchors)) + len(request.text) / 10


def _plainest(drawn: Sequence[Shape | Markers]) -> list[Shape | Markers]:
    """What a live label keeps clear of: the heaviest strokes, and dots that are not a cloud."""
    shapes = [s for s in drawn if isinstance(s, Shape)]
    if len(shapes) > 30:
        shapes = sorted((s for s in shapes if s.pen.width > 1.5), key=lambda s: -s.pen.width)[:8]
    return [*shapes, *(s for s in drawn if isinstance(s, Markers) and not s.is_cloud)]


def place_labels(
    requests: Sequence[Request], drawn: Sequence[Shape | Markers], box: Box, live: bool
) -> list[Item]:
    """The labels of one panel. If one comes off badly, try again with that one first."""
    if not requests:
        return []
    order, boxes = sorted(requests, key=_freedom), [r.inside for r in requests if r.inside]
    heeded = _plainest(drawn) if live else drawn
    costs, in_crowd = Costs(box, heeded), len(heeded) < len(drawn)
    unlabelled, tries = costs.cells, []
    for _ in range(1 if live else 4):
        costs.cells, paid, items = unlabelled.copy(), [], list[Item]()
        for request in order:
            search = Search(costs, request, boxes, live)
            paid.append(search.best.cost)
            if not live or search.best.cost < DOT:
                items += search.written(in_crowd)
        tries.append((sum(paid), items))
        worst = paid.index(max(paid))
        if worst == 0 or paid[worst] < POOR:
            break
        order.insert(0, order.pop(worst))
    return min(tries, key=lambda attempt: attempt[0])[1]
