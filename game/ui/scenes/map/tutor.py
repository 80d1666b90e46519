"""On a tutorial map, one line that says what can be done next."""

from typing import TYPE_CHECKING

from pygame import Rect

from ... import theme
from ...canvas import Canvas
from ...layout import Space

if TYPE_CHECKING:
    from .scene import MapScene

HEIGHT = 64


def lesson(scene: "MapScene") -> str:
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


def draw_lesson(canvas: Canvas, rect: Rect, scene: "MapScene") -> None:
    card = rect.inflate(-20, -10).move(0, -4)
    canvas.fill(card, theme.TEXT, 10)
    space = Space(card.inflate(-16, 0))
    canvas.icon("bulb", space.left(28).center, theme.darker(theme.GOLD, 0.35), 24)
    text = canvas.texts(f"lesson.{lesson(scene)}")
    spare = max(0, card.height - canvas.height_of(text, space.rest.width))
    canvas.paragraph(text, space.rest.move(0, spare // 2), color=theme.INK)
