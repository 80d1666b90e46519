"""Pieces other than units, as the editor shows them: on the board, and in the side panel."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.tactics.editing.pieces import Piece
from game.tactics.model.names import (
    effects_in_words,
    in_words,
    name_of,
    terrain_name,
    unit_name,
)
from game.tactics.model.scenario import Scenario
from game.text.phrases import Phrase, phrase
from game.ui.art.signs import post
from game.ui.board.view import BoardView
from game.ui.shell.services import Services
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Action, Canvas
from game.ui.toolkit.layout import Space

from .forms.card import open_events, open_goals
from .tools import Tools

_LONGEST_NAME = 170


def draw_posts(canvas: Canvas, board: BoardView, tools: Tools) -> None:
    """Mark every cell that orders name, while such cells can be selected."""
    for piece in tools.selection.all_in(tools.scenario) if tools.tool == "select" else ():
        if piece.kind == "orders" and board.camera.shows(piece.cell):
            board.put(canvas.surface, post(max(board.size, 24)), piece.cell)


def draw_places(canvas: Canvas, board: BoardView, tools: Tools) -> None:
    """Draw the number of each battle of a campaign on its cell, and its name where it has room."""
    places, selected = tools.scenario.places, tools.selected
    size = round(min(36, max(22, board.camera.size / canvas.scale)))
    taken = []
    for number, place in enumerate(places, 1):
        x, y = (side / canvas.scale for side in board.camera.middle(place.at))
        color = theme.WHITE if selected and selected.cell == place.at else theme.GOLD
        taken.append(Rect(round(x - size / 2), round(y - size / 2), size, size))
        canvas.fill(taken[-1], theme.INK, size // 2)
        canvas.fill(taken[-1].inflate(-4, -4), color, size // 2)
        canvas.text(str(number), (x, y), size // 2 + 1, theme.INK, bold=True, align=0.5)
    for place, rect in zip(places, list(taken), strict=True):
        title = canvas.texts.say(place.title)
        plate = Rect(0, 0, min(canvas.measure(title, theme.SMALL, True), _LONGEST_NAME) + 14, 20)
        below = plate.move(rect.centerx - plate.centerx, rect.bottom + 2)
        above = below.move(0, rect.top - below.bottom - 2)
        if free := [each for each in (below, above) if each.collidelist(taken) < 0]:
            canvas.fill(free[0], theme.PANEL, 10)
            canvas.shortened(title, free[0].inflate(-12, 0), theme.SMALL, bold=True)
            taken.append(free[0])


def draw_piece_panel(
    canvas: Canvas, space: Space, services: Services, tools: Tools, piece: Piece
) -> None:
    def remove() -> None:
        if tools.remove_piece(piece):
            tools.choose(None)  # or the next piece of its list would be selected

    if piece.kind != "place":
        widgets.button(canvas, space.bottom(34), "editor.remove", remove, icon="bin", key="delete")
    for name, action in _cards_of(services, tools, piece):
        widgets.button(canvas, space.bottom(34, 4), name, action, icon="pencil")
    title = canvas.texts.say(_in_words(tools.scenario, piece))
    canvas.shortened(title, space.top(48, 4), theme.BODY, theme.GOLD, bold=True)
    if piece.event is not None:
        event, room = tools.scenario.events[piece.event], space.rest
        when, what = (
            in_words(tools.scenario, event.when, "when"),
            effects_in_words(tools.scenario, event),
        )
        note = canvas.texts("effect.note", when=when, what=what)
        height = min(room.height, canvas.height_of(note, room.width, 14))
        canvas.shortened(note, space.top(height), 14, theme.MUTED)


def _cards_of(services: Services, tools: Tools, piece: Piece) -> Iterator[tuple[str, Action]]:
    """Yield the name of each button that opens a card about the piece, and what it does."""
    if piece.event is not None:
        yield "pieces.event", partial(open_events, services, tools, piece.event)
    if "arrive" in piece.address:
        yield "pieces.unit", partial(open_events, services, tools, piece.event, piece.address[3])
    if piece.kind == "flag":
        yield "editor.goals", partial(open_goals, services, tools)


def _in_words(scenario: Scenario, piece: Piece) -> Phrase:
    owner = piece.owner(scenario)
    name: object = None
    if piece.kind == "arrival":
        name = unit_name(owner)
    elif piece.kind == "change":
        name = terrain_name(scenario.field.legend[owner.to])
    elif piece.kind == "flag":
        name = in_words(scenario, owner)
    elif piece.kind == "place":
        return phrase("pieces.is_place", n=piece.address[1] + 1, name=owner.title)
    elif "to" in piece.address:
        who = piece.owner(scenario, 2).unit
        name = name_of(scenario, who) if who else phrase("effect.its_cause")
    elif piece.kind == "orders":
        name = unit_name(piece.owner(scenario, 2))
    return phrase(f"pieces.is_{piece.kind}", name=name)
