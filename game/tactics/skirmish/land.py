"""From a seed to the land that a skirmish is fought on.

    a landform       keeps, roads      villages, hills, woods
    . . . ~ . . .    . . . ~ . . .     f f . ~ . h ^
    . . . ~ . . .    . = = = = = .     f = = = = = h
    . . ~ ~ . . .    + = ~ ~ . = +     + = ~ ~ v = +
    . . ~ . . . .    . = = = = = .     . = = = = = f
    . . ~ . . . .    . . ~ . . . .     h v ~ . . f f

Sketching takes a few milliseconds, so no step has to be sure of its result: a sketch that turns
out tangled or unfair is thrown away, and the dice roll on.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from game.pathfinding import Cell, Shape
from game.tactics.dice import Dice
from game.tactics.model.teams import TWO_TEAMS, Team
from game.text.label import Label
from game.text.texts import LANGUAGES, Texts

from . import features, roads
from .checks import has_neat_roads, unevenness
from .flags import place_flags
from .landforms import LANDFORMS
from .setup import SCALES, Size
from .sketch import MOUNTAIN, WALL, WATER, Sketch

_CAMP_DEPTH, _CAMP_REACH = 3, 3  # columns from the edge, and rows either way from the keep
_LEAST_CAMP = 14  # cells
# Each failure makes the judge a little less strict, so that no seed keeps a player waiting.
_FIRST_TOLERANCE, _EASING = 0.15, 0.025


@dataclass(frozen=True)
class Land:
    name: Label
    landform: str
    shape: Shape
    rows: tuple[str, ...]
    keeps: Mapping[Team, Cell]
    camps: Mapping[Team, tuple[Cell, ...]]  # where an army may start
    flags: tuple[Cell, ...]


@lru_cache(maxsize=32)
def make_land(seed: int, size: Size, shape: Shape) -> Land:
    """The land for a seed, which has the same landform and name in every size and shape."""
    dice, scale = Dice(f"land {seed}"), SCALES[size]
    landform = dice.pick(list(LANDFORMS))
    name, tolerance = _name(landform, dice), _FIRST_TOLERANCE
    while True:
        sketch = Sketch(scale.width, scale.height, shape, dice)
        keeps = _draw(sketch, landform)
        if keeps and _is_fit(sketch, keeps, tolerance) and (flags := place_flags(sketch, keeps)):
            homes = dict(zip(TWO_TEAMS, keeps, strict=True))
            camps = {team: _camp(sketch, keep) for team, keep in homes.items()}
            return Land(name, landform, shape, sketch.rows, homes, camps, flags)
        tolerance += _EASING


def _is_fit(sketch: Sketch, keeps: Sequence[Cell], tolerance: float) -> bool:
    has_camps = all(len(_camp(sketch, keep)) >= _LEAST_CAMP for keep in keeps)
    return has_camps and unevenness(sketch, keeps) <= tolerance


def _draw(sketch: Sketch, landform: str) -> tuple[Cell, Cell] | None:
    """Draw the whole land and return its keeps, or None if the roads have gone wrong."""
    plan = LANDFORMS[landform](sketch)
    keeps = features.build_keeps(sketch, plan)
    for way in plan.roads:
        roads.lay_road(sketch, keeps, way)
    for keep in keeps:
        roads.lead_off_the_map(sketch, keep)
    for way in plan.trails:
        roads.open_trail(sketch, way)
    if not has_neat_roads(sketch):
        return None
    features.settle(sketch, plan)
    features.raise_hills(sketch, plan)
    features.plant_woods(sketch, plan)
    features.tidy(sketch)
    return keeps


def _camp(sketch: Sketch, keep: Cell) -> tuple[Cell, ...]:
    """The cells that anyone can walk to from the keep, without leaving its corner of the map."""
    camp = [keep]
    for cell in camp:
        for x, y in sketch.neighbours[cell]:
            is_near = min(x, sketch.width - 1 - x) < _CAMP_DEPTH and abs(y - keep[1]) <= _CAMP_REACH
            is_open = sketch.ground[x, y] not in WATER + MOUNTAIN + WALL
            if is_near and is_open and (x, y) not in camp:
                camp.append((x, y))
    return tuple(camp)


def _name(landform: str, dice: Dice) -> Label:
    """A name for the land, such as "Heron Isle", in every language."""
    roll = dice.between(0, 1)

    def said(texts: Texts) -> str:
        words = texts("place.words").split()
        return texts(f"place.{landform}", word=words[int(roll * len(words))])

    return Label(tuple((language, said(Texts(language))) for language in LANGUAGES))
