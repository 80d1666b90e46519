"""A campaign's battles as pins along a road, with the party at the next one."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

from pygame import Rect

from game.files.campaigns.journey import Hero, Journey
from game.files.campaigns.landscape import Landscape
from game.pathfinding import Cell
from game.ui.art.journey import footstep, pin
from game.ui.board.camera import Camera
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Hotspot
from game.ui.toolkit.layout import centred
from game.ui.toolkit.pen import smooth
from game.ui.toolkit.theme import GOLD, INK, MUTED, SMALL, Point

from .chain import state_in_words
from .heroes import draw_hero
from .landscape_view import LandscapeView, camera_for

_COLORS = {"broken": theme.BAD, "won": GOLD, "locked": theme.lighter(MUTED, 0.3)}
_WALK = 1.6  # seconds, from one place to the next
_STRIDE = 13  # between the dots of the way
_MOST_HEROES = 6
_LONGEST_NAME = 220


class JourneyMap:
    def __init__(self, landscape: Landscape, journey: Journey, font: str) -> None:
        self._land, self._landscape = LandscapeView(landscape, font), landscape
        self._journey, self._party = journey, journey.heroes_in(journey.current)[:_MOST_HEROES]
        self._came_from, self._walked = journey.current, 1.0  # the share of the way from there

    def follow(self, journey: Journey) -> None:
        """The party walks on, if it has won its way further."""
        if journey.current > self._journey.current:
            self._came_from, self._walked = self._journey.current, 0
        self._journey, self._party = journey, journey.heroes_in(journey.current)[:_MOST_HEROES]

    def update(self, seconds: float) -> bool:
        was_walking = self._walked < 1
        self._walked = min(1, self._walked + seconds / _WALK)
        return self._land.prepare() or was_walking

    def draw(
        self, canvas: Canvas, room: Rect, chosen: int, choose: Callable[[int], object]
    ) -> bool:
        """Draw the map; or return False, with nothing drawn, if the places would be too crowded."""
        if not (camera := camera_for(canvas, room, self._landscape)):
            return False
        journey, ways = self._journey, self._landscape.ways
        points = partial(_points, canvas, camera)
        places = points(self._landscape.places)
        size = round(min(40, max(28, 0.85 * camera.size / canvas.scale)))
        with canvas.clipped(room):
            self._land.draw(canvas, camera, None if journey.is_complete else self._known())
            for index, way in enumerate(ways, 1):
                _draw_way(canvas, smooth(points(way)), self._is_reached(index))
            walk = [cell for way in ways[self._came_from : journey.current] for cell in way]
            if self._walked < 1 and walk:
                self._draw_walk(canvas, smooth(points(walk)), places[journey.current], size)
            else:
                for hero, stand in _in_a_row(self._party, places[journey.current], size):
                    draw_hero(canvas, hero, stand, size + 12)
            taken = [
                _draw_place(canvas, journey, i, at, size, chosen) for i, at in enumerate(places)
            ]
            stands = [at for _, at in _in_a_row(self._party, places[journey.current], size)]
            taken += [_square(at, size) for at in stands]
            for index in sorted(range(len(places)), key=lambda i: (i != chosen, -i)):
                action, name = partial(choose, index), f"battle {index + 1}"
                has_name = index == chosen or journey.state(index) != "locked"
                plate = has_name and self._name(canvas, room, index, index == chosen, taken)
                if plate:
                    canvas.add(Hotspot(f"{name} name", plate, action))
                tip = "" if plate else self._tip(canvas, index)
                canvas.add(Hotspot(name, taken[index], action, tip=tip))
        return True

    def _is_reached(self, index: int) -> bool:
        return index <= self._journey.current or index in self._journey.wins

    def _known(self) -> list[Cell]:
        ways = (way for i, way in enumerate(self._landscape.ways, 1) if self._is_reached(i))
        return [self._landscape.places[0], *(cell for way in ways for cell in way)]

    def _draw_walk(self, canvas: Canvas, line: list[Point], end: Point, size: int) -> None:
        """Draw the party walking in single file, and at the last moment each to its own place."""
        for rank, (hero, stand) in enumerate(_in_a_row(self._party, end, size)):
            share = min(1, max(0, self._walked * 1.5 - 0.1 * rank))
            (x, y), there = line[round(share * (len(line) - 1))], max(0, share * 5 - 4)
            y -= size * (0.4 + 0.1 * abs(math.sin(share * 25)))
            at = x + (stand[0] - x) * there, y + (stand[1] - y) * there
            draw_hero(canvas, hero, at, size + 12)

    def _tip(self, canvas: Canvas, index: int) -> str:
        title = canvas.texts.say(self._journey.campaign.stages[index].title)
        return f"{title}\n{state_in_words(canvas.texts, self._journey, index)}"

    def _name(
        self, canvas: Canvas, room: Rect, index: int, is_chosen: bool, taken: list[Rect]
    ) -> Rect | None:
        """Draw a battle's name under or over its pin, and return its plate.

        Where neither is free, only the chosen battle's name is drawn.
        """
        journey, spot = self._journey, taken[index]
        title = canvas.texts.say(journey.campaign.stages[index].title)
        is_next = is_chosen and journey.state(index) in ("open", "under_way")
        indent, size = 18 * is_next, SMALL + is_chosen
        width = min(canvas.measure(title, size, True), _LONGEST_NAME)
        plate = Rect(0, 0, width + 16 + indent, 0)
        plate.height, plate.centerx = 26 if is_chosen else 21, spot.centerx
        tops = spot.bottom + 2, spot.top - 2 - plate.height
        plates = [plate.move(0, top).clamp(room.inflate(-6, -6)) for top in tops]
        free = [each for each in plates if each.collidelist(taken) < 0] or plates[:is_chosen]
        if not free:
            return None
        plate, is_lit = free[0], canvas.hovered.removesuffix(" name") == f"battle {index + 1}"
        color = GOLD if is_next else theme.TEXT if is_chosen else theme.PANEL
        canvas.fill(plate.inflate(3, 3), INK, plate.height // 2 + 1)
        canvas.fill(plate, theme.lighter(color, 0.15 * is_lit), plate.height // 2)
        if is_next:
            canvas.icon("play", (plate.left + 16, plate.centery), INK, 13)
        place = Rect(plate.left + 8 + indent, plate.top, width, plate.height)
        canvas.shortened(title, place, size, INK if is_chosen else theme.TEXT, bold=True)
        taken.append(plate.inflate(4, 4))
        return plate


def _points(canvas: Canvas, camera: Camera, cells: Sequence[Cell]) -> list[Point]:
    return [(x / canvas.scale, y / canvas.scale) for x, y in map(camera.middle, cells)]


def _square(middle: Point, side: int) -> Rect:
    return Rect(round(middle[0] - side / 2), round(middle[1] - side / 2), side, side)


def _in_a_row(party: Sequence[Hero], place: Point, size: int) -> list[tuple[Hero, Point]]:
    """Each hero with its place, in a row that curves round behind the pin."""
    offsets = [rank - (len(party) - 1) / 2 for rank in range(len(party))]
    return [
        (hero, (place[0] - offset * size * 0.85, place[1] - size * (1.45 - 0.14 * offset**2)))
        for hero, offset in zip(party, offsets, strict=True)
    ]


def _draw_way(canvas: Canvas, line: list[Point], is_reached: bool) -> None:
    dot = footstep(canvas.px(9 if is_reached else 7), GOLD if is_reached else MUTED)
    ahead = 0.0  # of the next dot, from the start of this piece of the line
    for (x, y), (x2, y2) in pairwise(line):
        length = math.hypot(x2 - x, y2 - y)
        while ahead < length:
            canvas.place(dot, (x + (x2 - x) * ahead / length, y + (y2 - y) * ahead / length))
            ahead += _STRIDE
        ahead -= length


def _draw_place(
    canvas: Canvas, journey: Journey, index: int, at: Point, size: int, chosen: int
) -> Rect:
    """Draw a battle's pin and medals, and return the room that they take."""
    state, rect = journey.state(index), _square(at, size + 4).move(0, -size // 3)
    color = _COLORS.get(state, theme.GOOD)
    if canvas.hovered.removesuffix(" name") == f"battle {index + 1}":
        color = theme.lighter(color)
    canvas.place(pin(canvas.px(size), color, index == chosen), rect.center)
    number = str(index + 1)
    canvas.text(number, rect.center, size * 3 // (4 + len(number) + 1), INK, bold=True, align=0.5)
    if index not in journey.wins or not (medals := journey.medals(index)):
        return rect.union(rect.move(0, size // 5))
    step = min(15, 75 // len(medals))
    plate = centred(rect, step * len(medals) + 8, 18).move(0, size * 3 // 4)
    canvas.fill(plate, INK, 9)
    for place, (_, is_earned) in enumerate(medals):
        middle = plate.left + 4 + step * (place + 0.5), plate.centery
        canvas.icon("star", middle, GOLD if is_earned else theme.lighter(theme.BUTTON, 0.1), 14)
    return rect.union(plate)
