"""Moving a unit by dragging it. A drag that begins anywhere else is left to the board."""

from game.ui.board.view import BoardView
from game.ui.toolkit.canvas import Hotspot, Pixel

from .controls import Controls


def with_dragging(spot: Hotspot, board: BoardView, controls: Controls) -> Hotspot:
    def pick_up(pixel: Pixel) -> bool:
        cell = board.camera.cell_at(pixel)
        board.hovered = cell  # so that the cell under the mouse steers the new arrow
        return cell is not None and controls.pick_up(cell)

    return spot._replace(
        pick_up=pick_up,
        drop=lambda pixel: controls.drop(board.camera.cell_at(pixel)),
        release=controls.put_down,
    )
