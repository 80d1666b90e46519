"""Everything that is drawn over the board: marks, arrow, units, tags and the turn's banner."""

from collections.abc import Collection, Sequence

from pygame import Rect

from game.pathfinding import Cell
from game.tactics.commands import Route, TurnBegan
from game.ui.art import palette
from game.ui.art.marks import badge
from game.ui.board.arrow import draw_arrow
from game.ui.board.view import BoardView
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, put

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
) -> None:
    surface, battle = canvas.surface, playback.shown
    aim = chosen.aim(board.hovered) if chosen else None
    route: Route = ()
    if chosen and (aim or chosen.route[-1] == board.hovered):
        route = aim.route if aim else chosen.route
    board.draw_cursor(surface, board.hovered)
    board.draw_cursor(surface, chosen.unit.at if chosen else None, theme.GOLD)
    draw_arrow(surface, board.camera, route)
    if (flag := battle.scenario.goals[0].flag) and not battle.scenario.is_sandbox:
        board.draw_flag(surface, flag)
    changes = {}
    if chosen and aim:
        result = aim.forecast
        changes = {chosen.unit.id: -result.counter, aim.target.id: result.healing - result.damage}
        ghost = board.sprite(chosen.unit).copy()
        ghost.set_alpha(170)
        put(surface, ghost, board.camera.middle(route[-1]))
    targets = [unit for unit in battle.units if chosen and unit.at in chosen.targets]
    patients = [unit for unit in targets if chosen and unit.team == chosen.unit.team]
    for unit in targets:
        if unit not in patients:
            board.put(surface, badge("attack", board.size), unit.at)
    draw_units(surface, board, playback, spent, changes)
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
        draw_tag(canvas, board, canvas.texts(key, cost=cost, points=points), route)


def _forecast_tag(canvas: Canvas, aim: Aim) -> str:
    result = aim.forecast
    if result.healing:
        return canvas.texts("forecast.tag_heal", n=result.healing)
    if result.damage == aim.target.health:
        return canvas.texts("forecast.tag_defeat", n=result.damage)
    key = "forecast.tag_both" if result.counter else "forecast.tag_hit"
    return canvas.texts(key, n=result.damage, back=result.counter)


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
