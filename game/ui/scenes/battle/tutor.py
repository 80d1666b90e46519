"""On a tutorial map, one line that says what can be done next."""

from game.pathfinding import Cell

from .controls import Controls


def lesson(controls: Controls, hovered: Cell | None) -> str:
    battle, chosen = controls.battle, controls.selection
    if not controls.match.is_persons_turn:
        return "over" if battle.outcome else "watch"
    if chosen:
        if chosen.unit.team == controls.match.enemy:
            return "enemy"
        if not chosen.takes_orders:
            return "spent"
        if chosen.aim(hovered):
            return "forecast"
        return "attack" if chosen.targets else "move"
    if len(controls.spent) == len(battle.army(battle.team)):
        return "end_turn"
    if controls.spent and not (controls.danger.shows_all or battle.last_damage):
        return "danger"
    return "undo" if battle.turn > 2 and not controls.spent else "select"
