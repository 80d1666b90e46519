"""Shows, a little late, what the rules have already decided."""

from collections import deque
from collections.abc import Iterable
from dataclasses import replace

from game.tactics.battle import Battle
from game.tactics.commands import Event, Healed, Struck, TurnBegan, Walked

IMPACT = 0.3  # how far through a blow or a heal it lands
_SOUNDS = {Walked: "step", Struck: "hit", Healed: "heal", TurnBegan: "turn"}


class Playback:
    """``shown`` is the battle as it stood before ``event``; ``progress`` runs from 0 to 1."""

    def __init__(self, battle: Battle) -> None:
        self.shown = self._final = battle
        self._events: deque[Event] = deque()
        self._elapsed = 0.0
        self.sounds: set[str] = set()  # that have come due, for the scene to take
        self._sounded: Event | None = None

    @property
    def event(self) -> Event | None:
        return self._events[0] if self._events else None

    @property
    def progress(self) -> float:
        return self._elapsed / _duration(self._events[0]) if self._events else 1

    def play(self, events: Iterable[Event], final: Battle) -> None:
        self._events.extend(events)
        self._final = final
        self.update(0)

    def skip(self) -> None:
        self._events.clear()
        self.update(0)

    def update(self, seconds: float) -> None:
        self._elapsed += seconds
        while self._events and self._elapsed >= _duration(self._events[0]):
            event = self._events.popleft()
            self._sound(event)
            self._elapsed -= _duration(event)
            self.shown = _after(self.shown, event)
        if not self._events:
            self.shown, self._elapsed = self._final, 0
        elif self.progress >= IMPACT * isinstance(self._events[0], Struck | Healed):
            self._sound(self._events[0])

    def _sound(self, event: Event) -> None:
        if event is not self._sounded:
            self._sounded = event
            has_fallen = isinstance(event, Struck) and not event.target.health
            self.sounds.add("fall" if has_fallen else _SOUNDS[type(event)])


def _after(battle: Battle, event: Event) -> Battle:
    if isinstance(event, TurnBegan):
        return replace(battle, team=event.team, turn=event.turn)
    battle = battle.with_unit(event.unit)
    return battle if isinstance(event, Walked) else battle.with_unit(event.target)


def _duration(event: Event) -> float:
    if isinstance(event, Walked):
        return min(0.9, 0.06 + 0.07 * len(event.route))
    return 0.75 if isinstance(event, TurnBegan) else 0.6
