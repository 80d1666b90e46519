"""The danger zone, which the player can switch on."""

from functools import partial

from game.tactics.analysis.danger import Threats
from game.tactics.battle import Battle
from game.tactics.model.scenario import Scenario
from game.tactics.model.teams import Team
from game.tactics.model.units import Unit

from .background_result import BackgroundResult
from .overlay import Overlay
from .unit_range import zone_overlay


class DangerZone:
    def __init__(self) -> None:
        self.shows_all = False
        self._threats = Threats()
        self._rules: tuple[Scenario | None, bool] = None, True
        self._marks = BackgroundResult[tuple[Overlay, ...]](())
        self._overlays: tuple[Overlay, ...] = ()

    def toggle(self) -> None:
        self.shows_all = not self.shows_all

    @property
    def is_busy(self) -> bool:
        return self._marks.is_busy

    @property
    def has_news(self) -> bool:
        return self._marks.has_news

    def overlays(
        self, battle: Battle, team: Team, leaving: Unit | None, obeys_orders: bool = True
    ) -> tuple[Overlay, ...]:
        """The zone of the team's enemies, if any. For vast armies, the last while ``is_busy``."""
        if battle.scenario is not self._rules[0] or obeys_orders != self._rules[1]:
            self._rules, self._threats = (battle.scenario, obeys_orders), Threats(obeys_orders)
        army = battle.enemies_of(team) if self.shows_all else []
        asked = team, battle.field, battle.units, leaving, self._threats
        work = partial(_marked, self._threats, battle, army, leaving, self._overlays)
        self._overlays = self._marks.get(asked, work if army else None)
        return self._overlays


def _marked(
    threats: Threats,
    battle: Battle,
    army: list[Unit],
    leaving: Unit | None,
    before: tuple[Overlay, ...],
) -> tuple[Overlay, ...]:
    zone = zone_overlay(battle, threats.zone(battle, army, leaving))
    is_same = any((old.shape, old.cells) == (zone.shape, zone.cells) for old in before)
    return before if is_same else (zone,)  # the old one's pictures are still at hand
