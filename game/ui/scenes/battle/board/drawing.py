"""The board of a battle, lowest first: overlays, marks on the ground, units, marks over them."""

from itertools import pairwise

from pygame import Rect, Surface

from game.pathfinding import Cell
from game.pathfinding.geometry import around
from game.tactics.analysis.risk import Risk
from game.tactics.analysis.why import Why
from game.tactics.battle import Battle
from game.tactics.commands import Route, TurnBegan
from game.tactics.traits.trait import Push
from game.ui.art import marks, palette
from game.ui.board.arrow import draw_arrow
from game.ui.board.layers import Layers, layered, while_aiming
from game.ui.board.lines import draw_dart, draw_trail
from game.ui.board.script_marks import ScriptMarks
from game.ui.board.view import FIGURES_FROM, BoardView
from game.ui.scenes.battle.animation.hero_fall import draw_hero_fall
from game.ui.scenes.battle.animation.pieces import draw_units
from game.ui.scenes.battle.input.controls import Controls
from game.ui.scenes.battle.input.hover_info import HoverInfo
from game.ui.scenes.battle.input.selection import Selection
from game.ui.scenes.battle.panel import coach_card
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, put

from .tags import TagLine, draw_tag, lines_about
from .warm_caches import warm_caches

_MOST_DARTS = 12
_NEAR_THE_END = 12  # cells of a route that its tag keeps clear of


def draw_battle(
    canvas: Canvas,
    rect: Rect,
    board: BoardView,
    controls: Controls,
    hover: HoverInfo,
    script: ScriptMarks,
) -> None:
    surface, playback, match = canvas.surface, controls.runner.playback, controls.match
    battle, event, log = playback.shown, playback.event, controls.log
    chosen = controls.selection if event is None else None
    log.follow(match.history, event is not None, match.enemy)
    log.point(canvas)
    hint = controls.coach.hint if event is None and not hover.aim else None
    script.follow(battle)
    with board.drawing(canvas, rect, _overlays(controls, chosen, board, hover)):
        hovered = battle.unit_at(board.hovered) if board.hovered else None
        script.draw_under(surface, board, chosen.unit if chosen else hovered)
        if not (chosen or event or hint or (hover.risk and hover.risk.strikes)):
            log.draw_trails(surface, board)
        if hover.risk and hover.stand:
            _draw_darts(surface, board, hover.risk, hover.stand)
        board.draw_cursor(surface, board.hovered)
        coach_card.draw_way(surface, board, hint)
        if chosen:
            _draw_plan(surface, board, chosen, hover, controls.is_carrying)
        draw_units(surface, board, playback, controls.spent, _changes(chosen, hover))
        script.draw_over(surface, board, playback.units_in_place)
        if chosen:
            _draw_targets(surface, board, chosen, hover)
        else:
            coach_card.draw_target(surface, board, hint)
        log.draw_blow(surface, board)
        _draw_numbers(surface, board, hover)
        _draw_words(canvas, board, battle, chosen, hover)
        if isinstance(event, TurnBegan):
            draw_banner(canvas, rect, event, playback.progress)
        draw_hero_fall(canvas, rect, board, playback.hero_fall)
    canvas.idle_steps = board.idle_steps_for(battle.scenario, warm_caches(canvas, board, battle))


def _overlays(
    controls: Controls, chosen: Selection | None, board: BoardView, hover: HoverInfo
) -> Layers:
    match, enemy = controls.match, controls.match.enemy
    leaving = chosen.unit if chosen and chosen.takes_orders and not chosen.unit.moved else None
    zones = controls.danger.overlays(match.battle, enemy, leaving, match.obeys_orders(enemy))
    lethal = controls.hover_cache.lethal(match, chosen, board.camera)
    if not chosen:
        return zones
    if hover.aim:
        return while_aiming(chosen.overlays)
    return layered(chosen.overlays, zones, lethal, chosen.takes_orders, board.size >= marks.ROOMY)


def _changes(chosen: Selection | None, hover: HoverInfo) -> dict[int, int]:
    """The health that each unit would gain or lose by a click here, by its id."""
    aim = hover.aim
    return aim.forecast.health_changes(chosen.unit, aim.target) if chosen and aim else {}


def _draw_plan(
    surface: Surface, board: BoardView, chosen: Selection, hover: HoverInfo, is_carried: bool
) -> None:
    route, aim = hover.route, hover.aim
    board.draw_cursor(surface, chosen.unit.at, theme.GOLD)
    if hover.why:
        _draw_why(surface, board, chosen, hover.why)
    _draw_way(surface, board, chosen, route, theme.GOLD if chosen.takes_orders else theme.MUTED)
    if len(route) > 1 and (aim or is_carried):
        board.draw_ghost(surface, chosen.unit, route[-1])
    for effect in aim.forecast.effects if aim else ():
        if isinstance(effect, Push):
            draw_arrow(surface, board.camera, [effect.unit.at, effect.to], palette.STRIKE)
            board.draw_ghost(surface, effect.unit, effect.to)


def _draw_way(
    surface: Surface, board: BoardView, chosen: Selection, route: Route, color: theme.Color
) -> None:
    """Draw the arrow, and on each cell that it covers the points left along this very route."""
    draw_arrow(surface, board.camera, route, color, stops_short=True)
    left = chosen.moves.points
    for step in pairwise(route) if board.size >= 16 else ():
        left -= chosen.moves.cost(step)
        if board.camera.shows(step[1]) and not chosen.moves.battle.unit_at(step[1]):
            face = theme.darker(palette.STRIKE, 0.2) if step[1] in chosen.moves.zones else theme.INK
            bead = marks.bead(str(left), board.size, face, color, board.ground.font)
            board.put(surface, bead, step[1])


def _draw_why(surface: Surface, board: BoardView, chosen: Selection, why: Why) -> None:
    """Draw a way that is too long: a line while points last, then dots, large where a turn ends."""
    route, camera = why.route, board.camera
    if why.reason in ("too_far", "zone"):
        end = route.index(why.stops[0])
        draw_trail(surface, camera, why.quickest, theme.GOLD)
        draw_trail(surface, camera, route[end:], theme.WHITE)
        for stop in filter(camera.shows, why.stops[1:500] if board.size >= 16 else ()):
            board.put(surface, marks.dot(board.size // 4, theme.WHITE), stop)
        _draw_way(surface, board, chosen, route[: end + 1], theme.WHITE)
    elif why.reason != "orders":
        draw_trail(surface, camera, route, theme.WHITE)


def _draw_targets(surface: Surface, board: BoardView, chosen: Selection, hover: HoverInfo) -> None:
    """Ring the targets; or only the one aimed at, so that its attackers' marks stand out."""
    battle, why = chosen.moves.battle, hover.why
    for cell in [hover.aim.target.at] if hover.aim else chosen.targets:
        if (unit := battle.unit_at(cell)) and board.camera.shows(cell):
            is_ally = not chosen.moves.battle.are_enemies(chosen.unit, unit)
            board.put(surface, marks.badge("heal" if is_ally else "attack", board.size), cell)
    if why and why.reason != "taken" and not why.stops[1:] and (at := why.obstacle or hover.cell):
        board.put(surface, marks.badge("barred", max(board.size, 28)), at)


def _draw_darts(surface: Surface, board: BoardView, risk: Risk, stand: Cell) -> None:
    for strike in risk.strikes[:_MOST_DARTS]:
        draw_dart(surface, board.camera, strike.unit.at, stand, theme.lighter(marks.THREAT, 0.1))


def _draw_numbers(surface: Surface, board: BoardView, hover: HoverInfo) -> None:
    """Write on each attacker the damage that it could do, and on the target what it would lose."""
    strikes, aim = hover.risk.strikes if hover.risk else (), hover.aim
    beads = {
        strike.unit.id: (strike.unit.at, str(strike.damage), marks.THREAT) for strike in strikes
    }
    if aim and aim.forecast.damage:
        beads[aim.target.id] = aim.target.at, f"-{aim.forecast.damage}", theme.INK
    size = max(board.size, 30)
    for cell, text, color in beads.values() if board.size >= FIGURES_FROM else ():
        if board.camera.shows(cell):
            x, y = board.camera.middle(cell)
            rim = theme.GOLD if color == theme.INK else theme.WHITE
            bead = marks.bead(text, size, color, rim, board.ground.font)
            put(surface, bead, (x + board.size * 0.3, y - board.size * 0.36))


def _draw_words(
    canvas: Canvas, board: BoardView, battle: Battle, chosen: Selection | None, hover: HoverInfo
) -> None:
    cell, lines = hover.cell, list(lines_about(canvas.texts, chosen, hover))
    if not lines and chosen and not chosen.takes_orders:
        cell, lines = chosen.unit.at, [TagLine(canvas.texts("map.next_turn"), theme.TEXT)]
    if cell and lines and board.camera.shows(cell):
        strikes = hover.risk.strikes[:_MOST_DARTS] if hover.risk else ()
        way = hover.why.route if hover.why else hover.route
        avoid = [*way[-_NEAR_THE_END:], *(strike.unit.at for strike in strikes)]
        units = list(filter(battle.unit_at, around(board.camera.shape, cell, 1, 5)))
        draw_tag(canvas, board, lines, cell, avoid, units)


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
