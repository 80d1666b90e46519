"""Everything that is drawn over the board: marks, arrow, units, tags and the turn's banner."""

from collections.abc import Collection, Sequence

from pygame import Rect

from game.pathfinding import Cell
from game.tactics.combat import braced, momentum
from game.tactics.commands import Pushed, Route, TurnBegan, Walked
from game.tactics.units import Unit
from game.ui.art import palette
from game.ui.art.marks import badge
from game.ui.board.arrow import draw_arrow
from game.ui.board.script_marks import ScriptMarks
from game.ui.board.view import BoardView
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas

from .pieces import draw_units
from .playback import Playback
from .selection import Aim, Selection


def draw_battle(
    canvas: Canvas,
    board: BoardView,
    playback: Playback,
    chosen: Selection | None,
    spent: Collection[int],
    pinned: Collection[int],
    script: ScriptMarks,
) -> None:
    surface, battle = canvas.surface, playback.shown
    aim = chosen.aim(board.hovered) if chosen else None
    route: Route = ()
    if chosen and (aim or chosen.route[-1] == board.hovered):
        route = aim.route if aim else chosen.route
    board.draw_cursor(surface, board.hovered)
    board.draw_cursor(surface, chosen.unit.at if chosen else None, theme.GOLD)
    draw_arrow(surface, board.camera, route)
    script.follow(battle)
    hovered = battle.unit_at(board.hovered) if board.hovered else None
    script.draw_under(surface, board, chosen.unit if chosen else hovered)
    changes = {}
    if chosen and aim:
        result = aim.forecast
        changes = {chosen.unit.id: -result.counter, aim.target.id: result.healing - result.damage}
        _draw_ghost(canvas, board, chosen.unit, route[-1])
        if result.pushed_to:
            draw_arrow(surface, board.camera, [aim.target.at, result.pushed_to], palette.STRIKE)
            _draw_ghost(canvas, board, aim.target, result.pushed_to)
    targets = [unit for unit in battle.units if chosen and unit.at in chosen.targets]
    patients = [unit for unit in targets if chosen and unit.team == chosen.unit.team]
    for unit in targets:
        if unit not in patients:
            board.put(surface, badge("attack", board.size), unit.at)
    draw_units(surface, board, playback, spent, changes)
    moving = playback.event.unit if isinstance(playback.event, Walked | Pushed) else None
    script.draw_over(surface, board, (u for u in battle.units if not moving or u.id != moving.id))
    for unit in targets:
        board.put(surface, badge("heal" if unit in patients else "strike", board.size), unit.at)
    for unit in battle.units:
        if unit.id in pinned:
            board.put(surface, badge("pin", board.size), unit.at)
    if aim:
        draw_tag(canvas, board, _forecast_tag(canvas, aim), [*route, aim.target.at])
    elif chosen and len(route) > 1:
        cost, points = chosen.moves.cost(route), chosen.moves.reach.points
        key = "map.halt_tag" if route[-1] in chosen.moves.zones else "map.cost_tag"
        words = [canvas.texts(key, cost=cost, points=points), *_gains(canvas, chosen, route)]
        draw_tag(canvas, board, " · ".join(words), route)


def _draw_ghost(canvas: Canvas, board: BoardView, unit: Unit, cell: Cell) -> None:
    ghost = board.sprite(unit).copy()
    ghost.set_alpha(170)
    board.put(canvas.surface, ghost, cell)


def _gains(canvas: Canvas, chosen: Selection, route: Route) -> list[str]:
    """What its traits would give it there."""
    unit, left = chosen.unit, chosen.moves.left_on(route[-1], route)
    attack = momentum(chosen.moves.battle.field, unit, route[-1], left) * (not unit.has_struck)
    gains = {"attack": attack, "defense": braced(unit, left)}
    return [canvas.texts(f"trait.{name}_gain", n=n) for name, n in gains.items() if n]


def _forecast_tag(canvas: Canvas, aim: Aim) -> str:
    result = aim.forecast
    if result.healing:
        return canvas.texts("forecast.tag_heal", n=result.healing)
    if result.damage == aim.target.health:
        return canvas.texts("forecast.tag_defeat", n=result.damage)
    key = "forecast.tag_both" if result.counter else "forecast.tag_hit"
    shove = [canvas.texts("forecast.tag_shove")] if result.pushed_to else []
    return " · ".join([canvas.texts(key, n=result.damage, back=result.counter), *shove])


def draw_tag(canvas: Canvas, board: BoardView, text: str, way: Sequence[Cell]) -> None:
    """Above the last cell of ``way``; or below it, where the way comes from above."""
    x, y = board.camera.middle(way[-1])
    away = (board.size * 0.55 / canvas.scale + 13) * (1 if way[-2][1] < way[-1][1] else -1)
    tag = Rect(0, 0, canvas.measure(text, theme.SMALL, bold=True) + 16, 22)
    tag.center = (round(x / canvas.scale), round(y / canvas.scale + away))
    tag.clamp_ip(Rect([round(side / canvas.scale) for side in board.camera.viewport]))
    canvas.fill(tag, theme.faded(theme.INK, 0.9), 11)
    canvas.text(text, tag.center, theme.SMALL, theme.GOLD, bold=True, align=0.5)


def draw_banner(canvas: Canvas, over: Rect, event: TurnBegan, progress: float) -> None:
    opened = min(1, progress / 0.15, (1 - progress) / 0.15)
    band = Rect(over.left, 0, over.width, round(36 * opened) * 2)
    band.centery = over.top + over.height // 3
    canvas.fill(band, theme.faded(theme.darker(palette.TEAM[event.team], 0.3), 0.92))
    with canvas.clipped(band):
        team = canvas.texts(f"team.{event.team}")
        at = (band.centerx + (0.5 - progress) * 40, band.centery)
        canvas.text(
            canvas.texts("battle.banner", team=team, n=event.turn),
            at,
            theme.TITLE,
            bold=True,
            align=0.5,
        )
