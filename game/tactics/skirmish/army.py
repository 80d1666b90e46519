"""An army that is bought within a budget, and placed in its camp."""

from collections.abc import Iterable, Mapping

from game.pathfinding import Cell
from game.pathfinding.geometry import distance
from game.tactics.dice import Dice
from game.tactics.model.teams import Sides, Team
from game.text.phrases import Phrase, phrase

from .land import Land
from .sketch import FOREST, HILL, MARSH

Army = Mapping[Cell, str]  # the class on each cell

PRICES = {"soldier": 10, "archer": 11, "guard": 12, "healer": 8, "rider": 12, "flyer": 10}
# How many columns before the keep each class likes to stand, and how many rows to its side.
_POSTS = {
    "guard": (1, 0),
    "soldier": (1, 1),
    "rider": (1, 2),
    "archer": (0, 1),
    "flyer": (0, 3),
    "healer": (-1, 0),
}
_CORE = ("soldier", "archer")
_SPECIALISTS = ("guard", "rider", "flyer")
_RECRUITS = (*_CORE, *_SPECIALISTS) * 2 + ("healer",)
_TRIES = 4


def price_of(classes: Iterable[str]) -> int:
    return sum(PRICES[kind] for kind in classes)


def suggested(seed: int, budget: int, team: Team) -> list[str]:
    """A mixed army: of a few that are picked by chance, the one that leaves least unspent."""
    dice = Dice(f"army {seed} {budget} {team}")

    def any_army() -> list[str]:
        classes = [*_CORE, dice.pick(_SPECIALISTS)]
        for kind in dice.shuffled(_RECRUITS):
            if price_of([*classes, kind]) <= budget:
                classes.append(kind)
        return classes

    return max((any_army() for _ in range(_TRIES)), key=price_of)


def drawn_up(land: Land, team: Team, classes: Iterable[str]) -> Army:
    army: Army = {}
    for kind in sorted(classes, key=list(_POSTS).index):
        army = with_recruit(land, team, army, kind)
    return army


def with_recruit(land: Land, team: Team, army: Army, kind: str) -> Army:
    """The army with one more, on the free cell that suits it best. A full camp takes no more."""
    (keep_x, keep_y), (ahead, aside) = land.keeps[team], _POSTS[kind]
    forward = 1 if team == "blue" else -1

    def unfitness(cell: Cell) -> tuple[int, ...]:
        x, y = cell
        astray = 2 * abs((x - keep_x) * forward - ahead) + abs(abs(y - keep_y) - aside)
        is_rough = land.rows[y][x] in FOREST + HILL + MARSH
        return astray + is_rough, distance(land.shape, cell, land.keeps[Sides().main_enemy(team)])

    free = [cell for cell in land.camps[team] if cell not in army]
    return {**army, min(free, key=unfitness): kind} if free else army


def with_move(army: Army, start: Cell, goal: Cell) -> Army:
    """The army with the unit at ``start`` moved to ``goal``, swapping with any that is there."""
    swap = {start: goal, goal: start}
    return {swap.get(cell, cell): kind for cell, kind in army.items()}


def without(army: Army, gone: Cell) -> Army:
    return {cell: kind for cell, kind in army.items() if cell != gone}


def why_not_ready(team: Team, army: Army, budget: int) -> Phrase | None:
    name = phrase(f"team.{team}")
    if (over := price_of(army.values()) - budget) > 0:
        return phrase("skirmish.too_dear", team=name, n=over)
    if all(kind == "healer" for kind in army.values()):
        return phrase("skirmish.no_fighter", team=name)
    return None
