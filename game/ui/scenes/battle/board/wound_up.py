"""Blows that are still to land: the cells that are marked, and what each unit would lose."""

from collections import Counter
from collections.abc import Iterable, Mapping

from pygame import Surface

from game.tactics.battle import Battle
from game.tactics.combat import winding_up, wound_up_blow
from game.tactics.model.units import Unit
from game.tactics.traits.trait import Push
from game.ui.art import marks, palette
from game.ui.board.lines import draw_dart, draw_trail
from game.ui.board.view import BoardView
from game.ui.scenes.battle.animation.actor import faint
from game.ui.scenes.battle.animation.pieces import draw_skull
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import put

_LOSS_PLACE = 0.3, -0.33  # in cells


def called_off(battle: Battle, after: Battle) -> list[Unit]:
    """The units whose wound-up blows would no longer land in the battle ``after``."""
    still = {unit.id for unit in winding_up(after)}
    return [unit for unit in winding_up(battle) if unit.id not in still]


def losses_to_come(battle: Battle) -> Counter[int]:
    """The health that the wound-up blows would take as things stand, by each unit's id."""
    losses = Counter[int]()
    for unit in winding_up(battle):
        if blow := wound_up_blow(battle, unit):
            losses.subtract(blow[1].health_changes(unit, blow[0]))
    return +losses


def draw_wound_up(
    surface: Surface, board: BoardView, battle: Battle, after: Battle | None = None
) -> None:
    """Draw the marked cells over the units; given ``after``, as a click would leave them."""
    for unit in called_off(battle, after) if after else ():
        if unit.marked:
            sights = marks.sights(max(board.size, 24), palette.TEAM[unit.team])
            board.put(surface, faint(sights, 0.35), unit.marked)
            board.put(surface, marks.badge("barred", max(board.size, 28)), unit.marked)
    battle = after or battle
    for unit in winding_up(battle):
        if unit.marked:
            color = palette.TEAM[unit.team]
            draw_dart(surface, board.camera, unit.at, unit.marked, color)
            board.put(surface, marks.sights(max(board.size, 24), color), unit.marked)
        blow = wound_up_blow(battle, unit)
        for effect in blow[1].effects if blow else ():
            if isinstance(effect, Push):
                draw_trail(surface, board.camera, [effect.unit.at, effect.to], palette.STRIKE)
    losses = losses_to_come(battle)
    draw_losses(surface, board, filter(None, map(battle.unit, losses)), losses)


def draw_losses(
    surface: Surface, board: BoardView, units: Iterable[Unit], losses: Mapping[int, int]
) -> None:
    """Draw over each unit what it would lose, with a skull if that is all that it has."""
    size, font = max(board.size, 24), board.ground.font
    for unit in units:
        (x, y), loss = board.camera.middle(unit.at), min(losses[unit.id], unit.health)
        bead = marks.bead(f"-{loss}", size, theme.darker(marks.THREAT, 0.3), theme.WHITE, font)
        put(surface, bead, (x + _LOSS_PLACE[0] * size, y + _LOSS_PLACE[1] * size))
        if loss == unit.health:
            draw_skull(surface, board, unit.at)
