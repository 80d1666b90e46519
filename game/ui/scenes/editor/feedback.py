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
from game.ui.board.unit_range import unit_overlays


class Feedback:
    def __init__(self) -> None:
        self.danger = DangerZone()
        self.doubts: list[MapWarning] = []
        self._range = BackgroundResult[tuple[Overlay, ...]](())
        self._doubts = BackgroundResult[list[MapWarning]]([])
        self._checked: Scenario | None = None

    def overlays(self, scenario: Scenario, unit: Unit | None) -> tuple[Overlay, ...]:
        battle = Battle.start(scenario)
        ground = unit and _ground_near(scenario.field, unit)
        marks = self._range.get(
            (unit, scenario.units, scenario.zone_of_control, ground),
            partial(unit_overlays, moves_of(battle, unit), is_next_turn=True) if unit else None,
        )
        zones = self.danger.overlays(battle, unit.team if unit else battle.team, unit)
        return layered(marks, zones, None, shows_points=True) if marks else zones

    def update(self, scenario: Scenario, is_painting: bool) -> bool:
        """Refresh the warnings, once the brush rests. Return True to redraw."""
        if self._checked is None:  # as the map opens, rather than during the first stroke
            for movement in {unit.kind.movement for unit in scenario.units}:
                scenario.field.grid(movement)
        checked = self._checked = self._checked if self._checked and is_painting else scenario
        before = self.doubts
        self.doubts = self._doubts.get(checked, partial(playability.warnings_about, checked))
        return self._range.has_news or self.danger.has_news or self.doubts != before


def _ground_near(field: Field, unit: Unit) -> object:
    """All of the ground that the unit's range depends on, as a value to compare."""
    (x, y), far = unit.at, unit.kind.move + unit.kind.reach[1] * field.blocks_shots
    rows = [row[max(0, x - far) : x + far + 1] for row in field.rows[max(0, y - far) : y + far + 1]]
    return field.shape, field.width, field.height, field.legend, rows
