"""What the game's own rules say about the map: a range, the danger zone and the warnings."""

from concurrent.futures import Future
from functools import partial

from game.files.maps import playability
from game.files.maps.playability import Doubt
from game.tactics.battle import Battle
from game.tactics.movement import moves_of
from game.tactics.scenario import Scenario
from game.tactics.units import Unit, other
from game.ui.board.danger import DangerZone
from game.ui.board.overlay import Overlay
from game.ui.board.unit_range import unit_overlays
from game.ui.system.background import in_background


class Feedback:
    def __init__(self) -> None:
        self.danger = DangerZone()
        self.doubts: list[Doubt] = []
        self._range: tuple[Scenario | None, Unit | None, tuple[Overlay, ...]] = None, None, ()
        self._doubted: Scenario | None = None
        self._doubting: Future[list[Doubt]] | None = None

    def overlays(self, scenario: Scenario, unit: Unit | None) -> tuple[Overlay, ...]:
        battle, known = Battle.start(scenario), self._range
        if known[0] is not scenario or known[1] != unit:
            self._range = (
                scenario,
                unit,
                unit_overlays(moves_of(battle, unit), is_next_turn=True) if unit else (),
            )
        danger = self.danger.overlays(battle, other(unit.team) if unit else "red", unit)
        return (*self._range[2], *danger)

    def update(self, scenario: Scenario) -> bool:
        """Warnings flood the whole map, which on a large one would hold up the brush."""
        was_busy = self._doubting is not None
        if self._doubting and self._doubting.done():
            self.doubts, self._doubting = self._doubting.result(), None
        if not self._doubting and scenario is not self._doubted:
            self._doubted, self._doubting = (
                scenario,
                in_background(partial(playability.doubts, scenario)),
            )
        return was_busy or self._doubting is not None
