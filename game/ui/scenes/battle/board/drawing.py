"""The board of a battle, lowest first: overlays, marks on the ground, units, marks over them."""

from itertools import pairwise

from pygame import Rect, Surface

from game.files.user.settings import Settings
from game.pathfinding import Cell
from game.pathfinding.geometry import around
from game.tactics.analysis.risk import Risk
from game.tactics.analysis.why import Why
from game.tactics.battle import Battle
from game.tactics.combat import can_act_on
from game.tactics.commands import Route, TurnBegan
from game.tactics.strike import effects_of
from game.tactics.traits.trait import EmptyField, Push
from game.ui.art import marks, palette
from game.ui.board.arrow import draw_arrow
from game.ui.board.camera import Camera
from game.ui.board.layers import Layers, layered
from game.ui.board.lines import draw_dart, draw_trail
from game.ui.board.script_marks import ScriptMarks
from game.ui.board.view import BoardView
from game.ui.scenes.battle.animation.hero_fall import draw_hero_fall
from game.ui.scenes.battle.animation.pieces import draw_floating_words, draw_skull, draw_units
from game.ui.scenes.battle.input.controls import Controls
from game.ui.scenes.battle.input.hover_info import HoverInfo
from game.ui.scenes.battle.input.selection import Selection, deadly_push
from game.ui.scenes.battle.panel import coach_card
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas

from .tags import TagLine, draw_tag, lines_about
from .warm_caches import warm_caches
from .wound_up import draw_losses, draw_wound_up

_POINTS_KEY = "p"  # Shift, Ctrl and Alt each do something of their own on some desktop
_MOST_DARTS = 12
_NEAR_THE_END = 12  # cells of a route that its tag keeps clear of


def draw_battle(
    canvas: Canvas,
    rect: Rect,
    board: BoardView,
    controls: Controls,
    hover: HoverInfo,
    script: ScriptMarks,
    settings: Settings,
) -> None:
    surface, playback, match = canvas.surface, controls.runner.playback, controls.match
    battle, event, log = playback.shown, playback.event, controls.log
    chosen = controls.selection if event is None else None
    log.follow(match.history, event is not None, match.viewer)
    log.point(canvas)
    hint = controls.coach.hint if event is None and not hover.aim else None
    threat = controls.coach.threat if event is None and not hover.aim else None
    script.follow(battle)
    hovered = battle.unit_at(board.hovered) if board.hovered and event is None else None
    shows_points = battle.scenario.is_sandbox or settings.points_left or _POINTS_KEY in canvas.held
    overlays = _overlays(controls, chosen, board.camera, shows_points)
    with board.drawing(canvas, rect, overlays):
        script.draw_under(surface, board, chosen.unit if chosen else hovered)
        if not (chosen or event or hint or threat or (hover.risk and hover.risk.strikes)):
            log.draw_trails(surface, board)
        if hover.risk and hover.stand:
            _draw_risk(surface, board, hover.risk, hover.stand)
        board.draw_cursor(surface, board.hovered)
        coach_card.draw_way(surface, board, hint)
        coach_card.draw_threat(surface, board, threat)
        if chosen:
            _draw_targets(surface, board, chosen, hover)
            _draw_plan(surface, board, chosen, hover, controls.is_carrying)
        else:
            coach_card.draw_target(surface, board, hint)
        log.draw_blow(surface, board)
        draw_units(surface, board, playback, controls.spent, _changes(chosen, hover))
        script.draw_over(surface, board, playback.units_in_place)
        doomed = controls.hover_cache.doomed(match, event is not None)
        for unit in board.in_view(unit for unit in playback.units_in_place if unit.id in doomed):
            draw_skull(surface, board, unit.at)
        draw_wound_up(surface, board, playback.still_to_land, hover.after)
        _draw_bystanders(surface, board, battle, chosen, hover)
        deadly = _deadly_pushes(battle, chosen, hover)
        _draw_deadly(surface, board, deadly, hover)
        coach_card.number_threat(surface, board, threat)
        _draw_obstacle(surface, board, hover)
        _draw_words(canvas, board, battle, chosen, hover, deadly)
        draw_floating_words(canvas, board, playback)
        if isinstance(event, TurnBegan):
            draw_banner(canvas, rect, event, playback.progress)
        draw_hero_fall(canvas, rect, board, playback.hero_fall)
    canvas.idle_steps = board.idle_steps_for(battle.scenario, warm_caches(canvas, board, battle))


def _overlays(
    controls: Controls, chosen: Selection | None, camera: Camera, shows_points: bool
) -> Layers:
    match, viewer, shown = controls.match, controls.match.viewer, controls.runner.playback.shown
    leaving = chosen.unit if chosen and chosen.takes_orders and not chosen.unit.moved else None
    risks = controls.hover_cache.risks(match, chosen.unit if chosen else None, camera)
    zones = controls.danger.overlays(shown, viewer, leaving, match.enemies_obey_orders(viewer))
    return layered(chosen.overlays, zones, risks, shows_points) if chosen else zones


def _changes(chosen: Selection | None, hover: HoverInfo) -> dict[int, int]:
    """The health that each unit would gain or lose by a click here, by its id."""
    aim = hover.aim
    return aim.forecast.health_changes(chosen.unit, aim.target) if chosen and aim else {}


def _draw_bystanders(
    surface: Surface, board: BoardView, battle: Battle, chosen: Selection | None, hover: HoverInfo
) -> None:
    """Draw what a click would take from units besides the two that fight."""
    if chosen and hover.aim:
        losses = {key: -change for key, change in _changes(chosen, hover).items()}
        others = losses.keys() - {chosen.unit.id, hover.aim.target.id}
        draw_losses(surface, board, filter(None, map(battle.unit, others)), losses)


def _deadly_pushes(battle: Battle, chosen: Selection | None, hover: HoverInfo) -> list[Push]:
    """The pushes into deadly ground that the unit could give, or be given where it would stand."""
    field, aim, risk = battle.field, hover.aim, hover.risk
    if not field.has_deadly_ground:
        return []
    own = chosen.deadly_pushes if chosen else []
    # Those from other cells stay in view, as the arrow may have come by the wrong side.
    pushes: list[Push | None] = [push for push in own if not aim or push.unit.id == aim.target.id]
    unit = chosen.unit if chosen else hover.cell and battle.unit_at(hover.cell)
    if unit and risk and risk.is_lethal:
        for strike in risk.strikes:
            pair = strike.unit.changed(at=strike.stand), unit.changed(at=hover.stand)
            pushes.append(deadly_push(effects_of(EmptyField(field), *pair)))
    return list(filter(None, pushes))


def _draw_deadly(surface: Surface, board: BoardView, pushes: list[Push], hover: HoverInfo) -> None:
    for push in pushes:
        if not (hover.aim and push.to == hover.aim.forecast.pushed_to):  # which has an arrow
            draw_trail(surface, board.camera, [push.unit.at, push.to], palette.STRIKE)
        board.put(surface, marks.skull(max(board.size, 24) * 2 // 5), push.to)


def _draw_plan(
    surface: Surface, board: BoardView, chosen: Selection, hover: HoverInfo, is_carried: bool
) -> None:
    route, aim = hover.route, hover.aim
    board.draw_cursor(surface, chosen.unit.at, theme.GOLD)
    if hover.why:
        _draw_why(surface, board, chosen, hover.why)
        if hover.why.blockers and hover.cell:
            draw_dart(surface, board.camera, hover.why.route[-1], hover.cell, theme.WHITE)
    _draw_way(surface, board, chosen, route, theme.GOLD if chosen.takes_orders else theme.MUTED)
    if len(route) > 1 and (aim or is_carried):
        board.draw_ghost(surface, chosen.unit, route[-1])
    for effect in aim.forecast.effects if aim else ():
        if isinstance(effect, Push):
            draw_arrow(surface, board.camera, [effect.unit.at, effect.to], palette.STRIKE)
            if chosen.moves.battle.field.can_stand(effect.to, effect.unit.kind.movement):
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
            bead = marks.bead(str(left), board.size, theme.INK, color, board.ground.font)
            board.put(surface, bead, step[1])


def _draw_why(surface: Surface, board: BoardView, chosen: Selection, why: Why) -> None:
    """Draw a way that is too long: a line while points last, then a trail with a dot a turn."""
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
    battle, is_leaving = chosen.moves.battle, len(hover.route) > 1
    striker = chosen.moves.unit.changed(moved=True) if is_leaving else chosen.moves.unit
    for cell in [hover.aim.target.at] if hover.aim else chosen.targets:
        unit = battle.unit_at(cell)
        if unit and board.camera.shows(cell) and can_act_on(battle, striker, unit):
            is_ally = not battle.are_enemies(chosen.unit, unit)
            board.put(surface, marks.badge("heal" if is_ally else "attack", board.size), cell)


def _draw_obstacle(surface: Surface, board: BoardView, hover: HoverInfo) -> None:
    why = hover.why
    if why and why.reason != "taken" and not why.stops[1:] and (at := why.obstacle or hover.cell):
        for cell in why.blockers or [at]:
            board.put(surface, marks.badge("barred", max(board.size, 28)), cell)


def _draw_risk(surface: Surface, board: BoardView, risk: Risk, stand: Cell) -> None:
    """Draw a dart from each attacker, and frame the friends whose fall would let more through."""
    for friend in risk.depends_on:
        board.draw_outline(surface, friend.at, marks.DART, thinness=9)
    for strike in risk.strikes[:_MOST_DARTS]:
        draw_dart(surface, board.camera, strike.unit.at, stand, marks.DART)


def _draw_words(
    canvas: Canvas,
    board: BoardView,
    battle: Battle,
    chosen: Selection | None,
    hover: HoverInfo,
    deadly: list[Push],
) -> None:
    cell, lines = hover.cell, list(lines_about(canvas.texts, chosen, hover))
    if not lines and chosen and not chosen.takes_orders:
        cell, lines = chosen.unit.at, [TagLine(canvas.texts("map.next_turn"), theme.TEXT)]
    if cell and lines and board.camera.shows(cell):
        strikes = hover.risk.strikes[:_MOST_DARTS] if hover.risk else ()
        way = hover.why.route if hover.why else hover.route
        avoid = [*way[-_NEAR_THE_END:], *(strike.unit.at for strike in strikes)]
        avoid += [push.to for push in deadly]
        for effect in hover.aim.forecast.on_landing.effects if hover.aim else ():
            avoid.append(effect.to if isinstance(effect, Push) else effect.unit.at)
        units = list(filter(battle.unit_at, around(board.camera.shape, cell, 1, 5)))
        draw_tag(canvas, board, lines, cell, avoid, units)


def draw_banner(canvas: Canvas, over: Rect, event: TurnBegan, progress: float) -> None:
    opened = min(1, progress / 0.15, (1 - progress) / 0.15)
    band = Rect(over.left, 0, over.width, round(36 * opened) * 2)
    band.centery = over.top + over.height // 3
    canvas.fill(band, theme.faded(theme.darker(palette.DEEP[event.team], 0.3), 0.92))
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
