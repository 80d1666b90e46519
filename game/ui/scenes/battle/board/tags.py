"""The few words that follow the mouse on the board."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import Rect

from game.pathfinding import Cell
from game.pathfinding.geometry import distance
from game.tactics.battle import Battle
from game.tactics.combat import can_attack
from game.tactics.commands import Route
from game.tactics.strike import may_answer, trait_attack, trait_defense
from game.text.texts import Texts
from game.ui.art import marks
from game.ui.board.view import BoardView
from game.ui.scenes.battle.input.hover_info import HoverInfo
from game.ui.scenes.battle.input.selection import AimPreview, Selection
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.layout import centred

from .forecast_words import changes_in_words, friends_hit
from .wound_up import called_off, losses_to_come

_LINE = 18
_SIDES = (0, -1), (0, 1), (-1, 0), (1, 0), (-1, -1), (1, -1), (-1, 1), (1, 1)  # the best first


class TagLine(NamedTuple):
    text: str
    color: theme.Color = theme.GOLD
    is_lethal: bool = False


def lines_about(texts: Texts, chosen: Selection | None, hover: HoverInfo) -> Iterator[TagLine]:
    """Yield the tag's lines: what a click would do, and what could come of it."""
    route, risk, why = hover.route, hover.risk, hover.why
    if chosen and not chosen.takes_orders and route:
        yield TagLine(texts("map.next_turn"), theme.TEXT)
    if chosen and hover.aim:
        yield from _forecast(texts, chosen, hover.aim, hover.after)
    elif chosen and len(route) > 1:
        cost, points = chosen.moves.cost(route), chosen.moves.reach.points
        key = "map.halt_tag" if route[-1] in chosen.moves.zones else "map.cost_tag"
        yield TagLine(
            " · ".join([texts(key, cost=cost, left=points - cost), *_gains(texts, chosen, route)])
        )
        if can_attack(chosen.unit) and not can_attack(chosen.unit.changed(moved=True)):
            yield TagLine(texts("forecast.tag_no_blow"), theme.TEXT)
    elif why and why.reason in ("unseen", "must_stand"):
        yield TagLine(texts(f"why.tag_{why.reason}"), theme.TEXT)
    elif why and why.reason in ("too_far", "zone"):
        key = "strike" if why.is_to_strike else why.reason
        yield TagLine(texts(f"why.tag_{key}", cost=why.cost, n=why.turns), theme.TEXT)
        if why.fewest_turns:
            yield TagLine(texts("why.tag_quicker", n=why.fewest_turns))
    if chosen and hover.cell == chosen.unit.at:
        return  # the mouse is there after every selection, and a tag would hide the range
    if risk and not risk.health:
        yield TagLine(texts("risk.falls"), theme.WHITE, is_lethal=True)
    elif risk and risk.loss:
        key, color = ("lethal", theme.WHITE) if risk.is_lethal else ("hurt", theme.BAD)
        yield TagLine(texts(f"risk.tag_{key}", n=risk.loss), color, risk.is_lethal)
        is_milder_directly = not risk.direct.is_lethal if risk.is_lethal else not risk.direct.loss
        if is_milder_directly:
            case = "risk.tag_if_moved" if risk.may_move_them else "risk.tag_if_falls"
            yield TagLine(texts(case), color)


def _gains(texts: Texts, chosen: Selection, route: Route) -> list[str]:
    """What the unit's traits would give it at the end of ``route``, in words."""
    unit = chosen.moves.unit_on(route[-1], route)
    attack = 0 if unit.has_struck else trait_attack(chosen.moves.battle.field, unit)
    gains = {"attack": attack, "defense": trait_defense(unit)}
    return [texts(f"trait.{name}_gain", n=n) for name, n in gains.items() if n]


def _forecast(
    texts: Texts, chosen: Selection, aim: AimPreview, after: Battle | None
) -> Iterator[TagLine]:
    battle, blow = chosen.moves.battle, aim.forecast.on_landing
    words = " · ".join([*_outcome(texts, chosen, aim), *changes_in_words(texts, blow, "tag_")])
    yield TagLine(texts("forecast.tag_later", what=words) if aim.forecast.later else words)
    for key, friends in friends_hit(battle, chosen.unit, blow).items():
        yield TagLine(texts(f"forecast.tag_{key}", n=len(friends)), theme.BAD)
    if after and called_off(battle, after):
        yield TagLine(texts("forecast.tag_called_off"), theme.GOOD)
    if after and aim.forecast.pushed_to and (loss := losses_to_come(after)[aim.target.id]):
        yield TagLine(texts("forecast.tag_into_blow", n=loss), theme.GOOD)


def _outcome(texts: Texts, chosen: Selection, aim: AimPreview) -> Iterator[str]:
    """Yield, in a few words each, what becomes of the target's health and of its place."""
    blow, target, stand = aim.forecast.on_landing, aim.target, aim.route[-1]
    field = chosen.moves.battle.field
    if blow.healing:
        yield texts("forecast.tag_heal", n=blow.healing)
    elif blow.fells(target):
        yield texts("forecast.tag_defeat")
    elif blow.damage:
        key = "forecast.tag_both" if blow.counter else "forecast.tag_hit"
        yield texts(key, n=blow.damage, back=blow.counter)
        if target.kind.attack and not (may_answer(target, chosen.unit) or aim.forecast.later):
            yield texts("forecast.tag_no_counter")
    if to := blow.pushed_to:
        is_nearer = distance(field.shape, stand, to) < distance(field.shape, stand, target.at)
        push = texts("forecast.tag_pull" if is_nearer else "forecast.tag_shove")
        is_deadly = field.is_deadly(to, target.kind.movement)
        yield texts("forecast.tag_deadly", push=push) if is_deadly else push


def draw_tag(
    canvas: Canvas,
    board: BoardView,
    lines: Sequence[TagLine],
    cell: Cell,
    avoid: Sequence[Cell],
    units: Sequence[Cell],
) -> None:
    """Draw the lines beside ``cell``, where they hide the fewest of ``avoid`` and ``units``."""
    widths = [canvas.measure(line.text, theme.SMALL, True) + 19 * line.is_lethal for line in lines]
    tag = _place(
        canvas, board, (max(widths) + 18, _LINE * len(lines) + 6), cell, [*avoid, *avoid, *units]
    )
    is_lethal = any(line.is_lethal for line in lines)
    canvas.fill(
        tag.inflate(3, 3), marks.THREAT if is_lethal else theme.faded(theme.WHITE, 0.25), 10
    )
    canvas.fill(tag, theme.darker(marks.THREAT, 0.6) if is_lethal else theme.INK, 9)
    for index, (line, width) in enumerate(zip(lines, widths, strict=True)):
        x, y = tag.centerx - width / 2, tag.top + 3 + _LINE * (index + 0.5)
        if line.is_lethal:
            canvas.place(marks.skull(canvas.px(16)), (x + 7, y))
        canvas.text(line.text, (x + 19 * line.is_lethal, y), theme.SMALL, line.color, bold=True)


def _place(
    canvas: Canvas, board: BoardView, size: tuple[int, int], cell: Cell, avoid: Sequence[Cell]
) -> Rect:
    side = round(board.size / canvas.scale)
    view = Rect([round(edge / canvas.scale) for edge in board.camera.viewport]).inflate(-6, -6)

    def area(of: Cell) -> Rect:
        x, y = (round(at / canvas.scale) for at in board.camera.middle(of))
        return Rect(x - side // 2, y - side // 2, side, side)

    here, others = area(cell), [area(each) for each in avoid]
    across, down = (size[0] + side) // 2 + 6, (size[1] + side) // 2 + 6 + side // 8
    places = [centred(here, *size).move(x * across, y * down).clamp(view) for x, y in _SIDES]
    return min(places, key=lambda at: (at.colliderect(here), len(at.collidelistall(others))))
