"""What the game's own rules say about the map: a range, the danger zone and the warnings."""

from functools import partial

from game.files.maps.checks import playability
from game.files.maps.checks.script import MapWarning
from game.tactics.battle import Battle
from game.tactics.model.scenario import Scenario
from game.tactics.model.terrain import Field
from game.tactics.model.units import Unit
from game.tactics.movement import moves_of
from game.ui.board.background_result import BackgroundResult
from game.ui.board.danger import DangerZone
from game.ui.board.layers import layered
from game.ui.board.overlay import Overlay
from game.ui.board.unit_range import is_slow_to_mark, unit_overlays

_MOST_CELLS_AT_ONCE = 2_500


class Feedback:
    def __init__(self) -> None:
        self.danger = DangerZone()
        self.doubts: list[MapWarning] = []
        self._range = BackgroundResult[tuple[Overlay, ...]](())
        self._doubts = BackgroundResult[list[MapWarning]]([])
        self._checked: Scenario | None = None

    def overlays(self, scenario: Scenario, unit: Unit | None) -> tuple[Overlay, ...]:
        battle = Battle.start(scenario)
        marks = self._range.get(
            unit
            and (
                unit,
                scenario.units,
                scenario.zone_of_control,
                _ground_near(scenario.field, unit),
            ),
            lambda: unit_overlays(moves_of(battle, unit), is_next_turn=True) if unit else (),
            lambda: is_slow_to_mark(battle, [unit] if unit else []),
        )
        zones = self.danger.overlays(battle, unit.team if unit else battle.team, unit)
        return layered(marks, zones, None, shows_points=True) if marks else zones

    def update(self, scenario: Scenario, is_painting: bool) -> bool:
        """Refresh the warnings; on a large map, once the brush rests. Return True to redraw."""
        field, was_busy = scenario.field, self._doubts.is_busy
        is_large = field.width * field.height + 50 * len(scenario.units) > _MOST_CELLS_AT_ONCE
        if self._checked is None:  # as the map opens, rather than during the first stroke
            is_large = False
            for movement in {unit.kind.movement for unit in scenario.units}:
                field.grid(movement)
        checked = self._checked if self._checked and is_large and is_painting else scenario
        self._checked = checked
        before, work = self.doubts, partial(playability.warnings_about, checked)
        self.doubts = self._doubts.get(checked, work, lambda: is_large)
        is_busy = self._doubts.is_busy or self._range.is_busy or self.danger.is_busy
        return was_busy or is_busy or self.doubts != before


def _ground_near(field: Field, unit: Unit) -> object:
    """All of the ground that the unit's range depends on, as a value to compare."""
    (x, y), far = unit.at, unit.kind.move + unit.kind.reach[1] * field.blocks_shots
    rows = [row[max(0, x - far) : x + far + 1] for row in field.rows[max(0, y - far) : y + far + 1]]
    return field.shape, field.width, field.height, field.legend, rows
