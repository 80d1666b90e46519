"""The danger zone as the player has asked to see it: of every enemy, or of pinned ones."""

from game.tactics.battle import Battle
from game.tactics.danger import Threats
from game.tactics.scenario import Scenario
from game.tactics.units import Team, Unit
from game.ui.art import palette
from game.ui.art.marks import Pattern
from game.ui.toolkit import theme
from game.ui.toolkit.theme import Color

from .overlay import Overlay

# Over the whole zone, the pinned enemies' part stands out as cross-hatched.
_ALL: tuple[Color, Pattern] = palette.DANGER, "stripes"
_PINNED: tuple[Color, Pattern] = palette.PINNED, "backstripes"


class DangerZone:
    def __init__(self) -> None:
        self.shows_all = False
        self.pinned: frozenset[int] = frozenset()
        self._threats = Threats()
        self._scenario: Scenario | None = None
        self._asked: object = None
        self._overlays: tuple[Overlay, ...] = ()

    def toggle(self) -> None:
        self.shows_all = not self.shows_all

    def pin(self, unit: Unit) -> None:
        self.pinned ^= {unit.id}

    def overlays(self, battle: Battle, enemy: Team, leaving: Unit | None) -> tuple[Overlay, ...]:
        if not (self.shows_all or self.pinned):
            return ()
        if battle.scenario is not self._scenario:
            self._scenario, self._threats, self._asked = battle.scenario, Threats(), None
        asked = (battle.field, battle.units, enemy, leaving, self.shows_all, self.pinned)
        if asked != self._asked:
            self._asked = asked
            army = battle.army(enemy)
            pinned = [unit for unit in army if unit.id in self.pinned]
            groups = {_ALL: army if self.shows_all else [], _PINNED: pinned}
            zones = [
                (look, self._threats.zone(battle, g, leaving)) for look, g in groups.items() if g
            ]
            if zones != [((each.color, each.pattern), each.cells) for each in self._overlays]:
                self._overlays = tuple(
                    Overlay(battle.field.shape, zone, color, pattern, theme.lighter(color, 0.45))
                    for (color, pattern), zone in zones
                )
        return self._overlays
