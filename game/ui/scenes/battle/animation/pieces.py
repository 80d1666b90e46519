"""Draws the units with their health, and whatever is happening to them."""

import math
from collections.abc import Collection, Mapping
from typing import assert_never

from pygame import Rect, Surface

from game.pathfinding import Cell
from game.tactics.battle import Battle
from game.tactics.commands import (
    Altered,
    Arrived,
    Event,
    Granted,
    GroundActed,
    GroundChanged,
    Healed,
    Joined,
    Left,
    Missed,
    Pushed,
    Reordered,
    Said,
    Struck,
    TurnBegan,
    Walked,
)
from game.tactics.model.names import grant_in_words, orders_name, team_name
from game.tactics.model.units import Unit
from game.tactics.traits import TRAITS
from game.text.phrases import Phrase, phrase
from game.ui.art.effects import burst, net, ring
from game.ui.art.marks import skull
from game.ui.art.motions import MOTIONS
from game.ui.art.palette import TEAM
from game.ui.board.unit_range import points_ahead
from game.ui.board.view import BoardView
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, put
from game.ui.toolkit.fonts import outlined
from game.ui.toolkit.pen import between
from game.ui.toolkit.theme import Point

from .actor import Actor, draw_health, facing, faint, share_of
from .blows import draw_blow, draw_ground_acting, draw_sinking
from .flourishes import Shot
from .playback import CHANGE, IMPACT, Playback, Step, is_sinking

SPENT_OPACITY = 0.55
_SKULL_PLACE, _SKULL_WIDTH = (0.31, 0.03), 0.38  # in cells: beside the figure, over its health bar


def draw_units(
    surface: Surface,
    board: BoardView,
    playback: Playback,
    spent: Collection[int],
    changes: Mapping[int, int],
) -> None:
    """Draw the units and the current event. ``changes`` are forecasts of health, by unit id."""
    step, battle = playback.step, playback.shown
    busy = _in_motion(step) if step else set()
    resting = [unit for unit in board.in_view(battle.units) if unit.id not in busy]
    for unit in resting:
        board.put(surface, board.sprite(unit, unit.id in spent), unit.at)
        if points_ahead(battle, unit) < unit.kind.move:
            board.put(surface, net(board.size), unit.at)
    for unit in resting if not battle.scenario.is_sandbox else ():
        # Grey alone is not enough for every eye, so a spent unit's health is dimmed too.
        opacity = SPENT_OPACITY if unit.id in spent and unit.id not in changes else 1
        draw_health(surface, board, unit, changes.get(unit.id, 0), opacity)
    if step:
        _draw_step(surface, board, battle, step, playback.seconds, playback.progress)


def _in_motion(step: Step) -> set[int]:
    """The ids of the units that the step draws itself."""
    match event := step.event:
        case Struck() | Healed():
            return {event.unit.id, event.target.id, *(hit.target.id for hit in step.hits)}
        case Walked() | Pushed() | GroundActed() | Missed() | Joined() | Left():
            return {event.unit.id}
        case Altered() if _is_drummed(event):
            return {event.unit.id}
    return set()


def _is_drummed(event: Altered) -> bool:
    """Whether the change is a drummer's help to a friend, for which he beats his drum."""
    return TRAITS[event.trait].helps and MOTIONS[event.unit.kind.look].missile == "beat"


def _draw_step(
    surface: Surface, board: BoardView, battle: Battle, step: Step, seconds: float, progress: float
) -> None:
    middle, size = board.camera.middle, board.size

    def draw_flourishes(unit: Unit, end: Point, since: float) -> None:
        for flourish in step.flourishes:
            flourish.draw(Shot(surface, size, unit, middle(unit.at), end, since))

    match event := step.event:
        case Walked():
            _draw_walk(surface, board, event, progress)
        case Struck() | Healed():
            draw_blow(surface, board, event.unit, event.target.at, step.hits or [event], seconds)
            draw_flourishes(event.unit, middle(event.target.at), seconds - IMPACT)
        case Missed():
            draw_blow(surface, board, event.unit, event.cell, [], seconds)
        case Altered():
            if _is_drummed(event):
                draw_blow(surface, board, event.unit, event.target.at, [], seconds)
            draw_flourishes(event.unit, middle(_place_of(event)), seconds - CHANGE)
        case Pushed():
            at = between(middle(event.start), middle(event.unit.at), math.sqrt(progress))
            _draw_push(surface, board, event, at, progress)
            if step.by:
                draw_flourishes(step.by, at, seconds)
        case GroundActed() if is_sinking(event, battle.field):
            draw_sinking(surface, board, event.unit, seconds)
        case GroundActed():
            draw_ground_acting(surface, board, event, seconds)
        case Arrived() | Left():
            (x, y), down = middle(event.unit.at), progress
            down = down if isinstance(event, Arrived) else 1 - down
            sprite = faint(board.sprite(event.unit), 2 * down)
            put(surface, sprite, (x, y - size * 0.7 * (1 - down) ** 2))
        case Joined() | Granted() | Reordered():
            if isinstance(event, Joined):
                turned = share_of(progress, 0.5)
                for unit, opacity in ((event.before, 1 - turned), (event.unit, turned)):
                    board.put(surface, faint(board.sprite(unit), opacity), unit.at)
            color = theme.GOLD if isinstance(event, Granted) else TEAM[event.unit.team]
            glow = faint(ring(size, color), math.sin(math.pi * progress))
            board.put(surface, glow, event.unit.at)
        case GroundChanged():
            dust = burst(max(4, round(size * (0.4 + progress)) // 4 * 4), theme.GOLD)
            # It may not have begun: it waits while any lines before it are read.
            for cell in filter(board.camera.shows, event.symbols) if progress else ():
                board.put(surface, dust, cell)
        case TurnBegan() | Said():
            pass
        case _:
            assert_never(event)


def _place_of(event: Altered) -> Cell:
    """Where a change is seen: on the unit that is changed, or on the cell that one has marked."""
    return (event.target.id == event.unit.id and event.unit.marked) or event.target.at


def draw_floating_words(canvas: Canvas, board: BoardView, playback: Playback) -> None:
    """Draw a few words that rise from an event that a picture alone would not explain."""
    said = _words_for(playback.event, playback.seconds)
    if said and playback.progress:
        (x, y), size, progress = board.camera.middle(said[0]), board.size, playback.progress
        words = outlined(
            canvas.texts.say(said[1]), canvas.px(17), theme.GOLD, theme.INK, canvas.font
        )
        rect = words.get_rect(midbottom=(x, y - size * (0.35 + 0.25 * progress)))
        canvas.surface.blit(
            faint(words, 6 * (1 - progress)), rect.clamp(Rect(board.camera.viewport))
        )


def _words_for(event: Event | None, seconds: float) -> tuple[Cell, Phrase] | None:
    match event:
        case Missed() if seconds >= IMPACT:
            return event.cell, phrase("floating.missed")
        case Altered():
            return _place_of(event), phrase(f"trait.{event.trait}")
        case Joined():
            return event.unit.at, phrase("floating.joined", team=team_name(event.unit.team))
        case Granted():
            return event.unit.at, grant_in_words(event.grant)
        case Reordered():
            return event.unit.at, phrase("floating.orders", what=orders_name(event.unit.orders))
    return None


def draw_skull(surface: Surface, board: BoardView, cell: Cell) -> None:
    (x, y), (dx, dy), size = board.camera.middle(cell), _SKULL_PLACE, max(board.size, 24)
    put(surface, skull(round(size * _SKULL_WIDTH)), (x + dx * size, y + dy * size))


def _draw_walk(surface: Surface, board: BoardView, event: Walked, progress: float) -> None:
    along = progress * (len(event.route) - 1)
    index = min(int(along), len(event.route) - 2)
    start, end = (board.camera.middle(cell) for cell in event.route[index : index + 2])
    # On a step straight up or down, it looks towards where the whole walk leads.
    across = end[0] - start[0] or (event.route[-1][0] - event.route[0][0]) * board.size
    at = between(start, end, along - index)
    actor = Actor(surface, board, event.unit, at, facing(event.unit, across))
    actor.draw_base()
    actor.draw_body((0, -0.09 * math.sin((along - index) * math.pi)), lean=6)


def _draw_push(
    surface: Surface, board: BoardView, event: Pushed, at: Point, progress: float
) -> None:
    across = board.camera.middle(event.start)[0] - board.camera.middle(event.unit.at)[0]
    actor = Actor(surface, board, event.unit, at, facing(event.unit, across))
    actor.draw_base()
    actor.draw_body(lean=-22 * math.sin(progress * math.pi))
