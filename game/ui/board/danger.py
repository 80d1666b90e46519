"""The danger zone as the player has asked to see it: of every enemy, or of pinned ones."""

from collections.abc import Mapping
from functools import partial

from game.tactics.analysis.danger import Threats
from game.tactics.battle import Battle
from game.tactics.model.scenario import Scenario
from game.tactics.model.teams import Team
from game.tactics.model.units import Unit
from game.ui.art.marks import PINNED, THREAT, Pattern
from game.ui.toolkit import theme
from game.ui.toolkit.theme import Color

from .background_result import BackgroundResult
from .overlay import Overlay, closed_to
from .unit_range import is_slow_to_mark

_Look = tuple[Color, Pattern]
# Over the whole zone, the pinned enemies' part stands out as cross-hatched.
_ALL: _Look = THREAT, "stripes"
_PINNED: _Look = PINNED, "backstripes"


class DangerZone:
    def __init__(self) -> None:
        self.shows_all = False
        self.pinned: frozenset[int] = frozenset()
        self._threats = Threats()
        self._rules: tuple[Scenario | None, bool] = None, True
        self._marks = BackgroundResult[tuple[Overlay, ...]](())
        self._overlays: tuple[Overlay, ...] = ()

    def toggle(self) -> None:
        self.shows_all = not self.shows_all

    def pin(self, unit: Unit) -> None:
        self.pinned ^= {unit.id}

    @property
    def is_busy(self) -> bool:
        return self._marks.is_busy

    def overlays(
        self, battle: Battle, enemy: Team, leaving: Unit | None, obeys_orders: bool = True
    ) -> tuple[Overlay, ...]:
        """The zone's overlays. For vast armies or ranges, the last ones until ``is_busy`` ends."""
        if battle.scenario is not self._rules[0] or obeys_orders != self._rules[1]:
            self._rules, self._threats = (battle.scenario, obeys_orders), Threats(obeys_orders)
        army = battle.army(enemy) if self.shows_all or self.pinned else []
        groups = {_ALL: army * self.shows_all, _PINNED: [u for u in army if u.id in self.pinned]}
        asked = groups, army and (battle.field, battle.units, leaving, self._threats)
        work = partial(_marked, self._threats, battle, enemy, groups, leaving, self._overlays)
        self._overlays = self._marks.get(
            asked, work, lambda: is_slow_to_mark(battle, groups[_ALL] or groups[_PINNED])
        )
        return self._overlays


def _marked(
    threats: Threats,
    battle: Battle,
    enemy: Team,
    groups: Mapping[_Look, list[Unit]],
    leaving: Unit | None,
    before: tuple[Overlay, ...],
) -> tuple[Overlay, ...]:
    groups = {look: units for look, units in groups.items() if units}
    zones = [(look, threats.zone(battle, units, leaving)) for look, units in groups.items()]
    field, bare = battle.field, closed_to(battle.field, battle.enemies_of(enemy))
    alike = [old for old in before if old.field is field and old.bare == bare]
    if len(alike) == len(before) and zones == [((o.color, o.pattern), o.cells) for o in alike]:
        return before  # whose pictures are still at hand
    return tuple(
        Overlay(
            field.shape, zone, color, pattern, theme.lighter(color, 0.2), field=field, bare=bare
        )
        for (color, pattern), zone in zones
    )
