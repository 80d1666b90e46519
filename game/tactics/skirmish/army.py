"""An army that is bought within a budget, and placed in its camp."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from game.pathfinding import Cell
from game.pathfinding.geometry import distance
from game.tactics.dice import Dice
from game.tactics.model.teams import Sides, Team
from game.tactics.model.units import UnitClass
from game.tactics.traits import TRAITS
from game.text.phrases import Phrase, phrase

from .land import Land
from .sketch import FOREST, HILL, MARSH

Army = Mapping[Cell, UnitClass]

# By class of the bestiary, in the roster's order. `benchmarks.skirmish` measures them.
PRICES = {
    "soldier": 10, "guard": 11, "bruiser": 13, "ram": 6, "cutthroat": 8,
    "rider": 13, "flyer": 11, "netter": 10, "hook": 13, "crossbow": 8,
    "archer": 12, "catapult": 8, "healer": 5, "drummer": 6,
}  # fmt: skip
_SLOW, _FAST = 4, 6  # movement points: at most, and at least
_FIGHTERS_TO_A_HELPER = 4
_MOST_UNSPENT = 2


def price_of(classes: Iterable[UnitClass]) -> int:
    return sum(PRICES[kind.key] for kind in classes)


@lru_cache(maxsize=32)  # the setup screen asks in every frame
def suggested(
    on_sale: tuple[UnitClass, ...], seed: int, budget: int, team: Team
) -> Sequence[UnitClass]:
    """A mixed army, picked by chance, that makes sense and leaves next to nothing unspent."""
    dice = Dice(f"army {seed} {budget} {team}")
    while True:
        classes: list[UnitClass] = []
        for kind in dice.shuffled([*on_sale, *on_sale]):
            if price_of([*classes, kind]) <= budget:
                classes.append(kind)
        if budget - price_of(classes) <= _MOST_UNSPENT and _makes_sense(classes):
            return classes


def _makes_sense(classes: Sequence[UnitClass]) -> bool:
    """Whether an army has a front line, a shooter and a runner, and work for its helpers."""
    fighters = [kind for kind in classes if kind.attack]
    front = [kind for kind in fighters if kind.reach[1] == 1]
    lenders = [kind for kind in classes if any(TRAITS[key].helps for key in kind.traits)]
    return (
        len(fighters) <= 2 * len(front) < 2 * len(fighters)
        and any(kind.move >= _FAST for kind in fighters)
        and _FIGHTERS_TO_A_HELPER * (len(classes) - len(fighters)) <= len(fighters)
        and len(lenders) <= sum(kind.move <= _SLOW for kind in front)
    )


def drawn_up(land: Land, team: Team, classes: Iterable[UnitClass]) -> Army:
    """The army in its camp. The slowest have first pick of the cells."""
    army: Army = {}
    for kind in sorted(classes, key=lambda kind: (kind.move, kind.key)):
        army = with_recruit(land, team, army, kind)
    return army


def with_recruit(land: Land, team: Team, army: Army, kind: UnitClass) -> Army:
    """The army with one more, on the free cell that suits it best. A full camp takes no more.

    Shooters and helpers stand behind the rest unless they are slow, and the fast on the wings.
    """
    (keep_x, keep_y), forward = land.keeps[team], 1 if team == "blue" else -1
    ahead = kind.move <= _SLOW or (kind.attack > 0 and kind.reach[1] == 1)
    aside, enemy_keep = 2 * (kind.move >= _FAST), land.keeps[Sides().main_enemy(team)]

    def unfitness(cell: Cell) -> tuple[int, ...]:
        x, y = cell
        astray = 2 * abs((x - keep_x) * forward - ahead) + abs(abs(y - keep_y) - aside)
        is_rough = land.rows[y][x] in FOREST + HILL + MARSH
        return astray + is_rough, distance(land.shape, cell, enemy_keep)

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
    if not any(kind.attack for kind in army.values()):
        return phrase("skirmish.no_fighter", team=name)
    return None
