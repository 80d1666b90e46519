"""Draws the pictures that a first click will need, while the player is still looking at the map.

Each is drawn by code the first time that it shows, and a dozen at once would overrun a frame.
"""

from collections.abc import Iterator
from itertools import permutations

from pygame import Rect, Surface

from game.tactics.battle import Battle
from game.tactics.movement import moves_of
from game.ui.art import marks
from game.ui.art.cells import SIDE_DIRECTIONS
from game.ui.board import cards
from game.ui.board.arrow import pieces_of
from game.ui.board.unit_range import unit_overlays
from game.ui.board.view import BoardView
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas

_MOST_KINDS, _MOST_POINTS, _MOST_TERRAINS = 16, 12, 24
_SMALL_MAP = 2_500  # cells; in a larger one, finding each terrain would itself take too long


def warm_caches(canvas: Canvas, board: BoardView, battle: Battle) -> Iterator[object]:
    """Draw one picture or card a step, off the screen, so that the caches have them."""
    scratch = Canvas(Surface((1, 1)), canvas.texts, canvas.scale, canvas.font)
    card, field, size = Rect(0, 0, theme.PANEL_WIDTH - 20, cards.LOW), battle.field, board.size
    units = list({(unit.team, unit.kind): unit for unit in battle.units}.values())[:_MOST_KINDS]
    for unit in units:
        yield board.pictures.figure(unit, canvas.px(cards.PORTRAIT))
        height = cards.unit_card_height(scratch, card.width, unit, battle.scenario)
        cards.unit_card(
            scratch, Rect(0, 0, card.width, height), unit, battle.scenario, board.pictures
        )
        yield None
        if unit.team == battle.team and unit.kind.move <= _MOST_POINTS:
            for overlay in unit_overlays(moves_of(battle, unit), is_next_turn=False):
                yield from overlay.sprites(overlay.bounds, size)
                yield from overlay.numerals(overlay.bounds, size, canvas.font)
    yield marks.tint(field.shape, size, marks.UNCOUNTED, "faint")
    yield marks.tint(field.shape, size, marks.HARMFUL, "harmful")
    yield marks.tint(field.shape, size, marks.LETHAL, "lethal")
    for came, goes in permutations([None, *range(len(SIDE_DIRECTIONS[field.shape]))], 2):
        for color in (theme.GOLD, theme.WHITE):
            yield pieces_of(field.shape, size, came, goes, color, stops_short=True)
    rows = field.rows if field.width * field.height <= _SMALL_MAP else ()
    samples = {symbol: (x, y) for y, row in enumerate(rows) for x, symbol in enumerate(row)}
    for cell in list(samples.values())[:_MOST_TERRAINS]:
        cards.terrain_line(scratch, card, board.ground, cell, None, battle.scenario)
        yield None
