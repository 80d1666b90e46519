"""Tells a press that was meant for a control which has just gone.

The second half of a double click on *Skip ahead* finds *End turn* there; on a dialog's button, it
finds the board. So when something new comes under the mouse, and not by the mouse's moving, it
takes no press for a moment. A control that stays can be pressed as fast as one likes, and moving
the mouse away ends the wait at once.
"""

import math

from game.ui.toolkit.canvas import Pixel

DOUBLE_CLICK = 0.5  # seconds: the usual setting on Windows and macOS
_DRUMMING = 0.3  # presses closer than this are one burst, however long it goes on
_SAME_PLACE = 24  # pixels


class StrayClicks:
    def __init__(self) -> None:
        self._where: Pixel = (0, 0)
        self._seconds_left = 0.0

    def expect(self, where: Pixel) -> None:
        """Begin to ignore presses at ``where``, as what is under the mouse has changed."""
        self._where, self._seconds_left = where, DOUBLE_CLICK

    def wait(self, seconds: float) -> None:
        self._seconds_left -= seconds

    def follow(self, position: Pixel) -> None:
        if math.dist(position, self._where) > _SAME_PLACE:
            self._seconds_left = 0

    def catches_press(self) -> bool:
        if is_stray := self._seconds_left > 0:
            self._seconds_left = max(self._seconds_left, _DRUMMING)
        return is_stray
