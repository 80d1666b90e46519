"""On a tutorial map, one line that says what can be done next."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .scene import BattleScene


def lesson(scene: "BattleScene") -> str:
    battle, chosen = scene.battle, scene.selection
    if not scene.match.is_persons_turn:
        return "over" if battle.outcome else "watch"
    if chosen:
        if chosen.unit.team == scene.enemy:
            return "enemy"
        if not chosen.takes_orders:
            return "spent"
        if chosen.aim(scene.board.hovered):
            return "forecast"
        return "attack" if chosen.targets else "move"
    if len(scene.spent) == len(battle.army(battle.team)):
        return "end_turn"
    if scene.spent and not (scene.danger.shows_all or battle.last_damage):
        return "danger"
    return "undo" if battle.turn > 2 and not scene.spent else "select"
