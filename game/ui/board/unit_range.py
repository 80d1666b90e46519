"""The marks of one unit's range: where it can go, where it can only strike, and what stops it."""

from game.tactics.danger import within_reach
from game.tactics.movement import Moves
from game.ui.art import palette

from .overlay import Overlay, range_overlay


def unit_overlays(moves: Moves, is_next_turn: bool) -> tuple[Overlay, ...]:
    """By its next turn, its allies may have stepped aside."""
    battle, unit = moves.battle, moves.unit
    shape, taken = battle.field.shape, {other.at for other in battle.units}
    overlays = [range_overlay(shape, moves.reach, palette.RANGE[unit.team], taken)]
    if unit.kind.attack and not battle.scenario.is_sandbox:
        stands = moves.reach if is_next_turn else moves.destinations()
        beyond = within_reach(battle.field, unit, stands).difference(moves.reach)
        overlays.insert(0, Overlay(shape, beyond, palette.STRIKE, "crosses"))
    if halts := {cell for cell in moves.zones if cell != unit.at and moves.can_stop(cell)}:
        overlays.append(Overlay(shape, halts, palette.STRIKE, "frame"))
    return tuple(overlays)
