"""Shows, a little late, what the rules have already decided."""

from collections import deque
from collections.abc import Iterable, Iterator
from typing import NamedTuple, assert_never

from game.tactics.battle import Battle
from game.tactics.commands import (
    Arrived,
    Event,
    GroundActed,
    GroundChanged,
    Healed,
    Pushed,
    Said,
    Struck,
    TurnBegan,
    Walked,
)
from game.tactics.model.events import Line
from game.tactics.model.units import Unit
from game.tactics.rules import after_event

# Seconds into a blow or a heal at which a missile leaves, and at which it lands.
RELEASE, IMPACT = 0.21, 0.38
AFTERMATH, FALL = 0.42, 0.5  # seconds that follow; and more, for a unit that falls


class Playback:
    """``shown`` is the battle as it stood before ``event``; ``progress`` runs from 0 to 1."""

    def __init__(self, battle: Battle) -> None:
        self.shown = self._final = battle
        self._events: deque[Event] = deque()
        self.seconds = 0.0  # since `event` began
        self.sounds: set[str] = set()  # that have come due, for the scene to take
        self.lines: list[Line] = []  # likewise; they are never skipped
        self._sounded: Event | None = None

    @property
    def event(self) -> Event | None:
        return self._events[0] if self._events else None

    @property
    def units_in_place(self) -> Iterator[Unit]:
        """The units that are shown on their cells: all but one that is walking or being pushed."""
        moving = self.event.unit.id if isinstance(self.event, Walked | Pushed) else None
        return (unit for unit in self.shown.units if unit.id != moving)

    @property
    def progress(self) -> float:
        return self.seconds / _timing(self._events[0]).seconds if self._events else 1

    def play(self, events: Iterable[Event], final: Battle) -> None:
        self._events.extend(events)
        self._final = final
        self.update(0)

    def skip(self) -> None:
        self.lines += [event.line for event in self._events if isinstance(event, Said)]
        self._events.clear()
        self.update(0)

    def update(self, seconds: float) -> None:
        self.seconds += seconds
        while self._events and self.seconds >= _timing(self._events[0]).seconds:
            event = self._events.popleft()
            self._sound(event)
            self.seconds -= _timing(event).seconds
            self.shown = after_event(self.shown, event)
            if isinstance(event, Said):
                self.lines.append(event.line)
                if not isinstance(self.event, Said):  # what follows waits for them to be read
                    self.seconds = 0
                    break
                self.seconds += _timing(event).seconds
        if not self._events:
            self.shown, self.seconds = self._final, 0
        elif self.seconds >= _timing(self._events[0]).heard_at:
            self._sound(self._events[0])

    def _sound(self, event: Event) -> None:
        if event is not self._sounded:
            self._sounded = event
            self.sounds.add(_timing(event).sound)


class _Timing(NamedTuple):
    seconds: float
    sound: str
    heard_at: float = 0  # seconds into it


_HITS = {"archer": "pierce", "guard": "thud", "boat": "thud", "leader": "clang", "mage": "blaze"}


def _hurt(victim: Unit, lands_at: float, sound: str) -> _Timing:
    if victim.health:
        return _Timing(lands_at + AFTERMATH, sound, lands_at)
    return _Timing(lands_at + AFTERMATH + FALL, "fall", lands_at)


def _timing(event: Event) -> _Timing:
    match event:
        case Walked():
            return _Timing(min(0.9, 0.06 + 0.07 * len(event.route)), "step")
        case Struck():
            return _hurt(event.target, IMPACT, _HITS.get(event.unit.kind.look, "hit"))
        case Healed():
            return _Timing(IMPACT + AFTERMATH, "heal", IMPACT)
        case TurnBegan():
            return _Timing(0.75, "turn")
        case Pushed():
            return _Timing(0.25, "step")
        case GroundActed():
            return _Timing(0.6, "heal") if event.change > 0 else _hurt(event.unit, 0, "hit")
        case GroundChanged():
            return _Timing(0.7, "block")
        case Arrived():
            return _Timing(0.5, "step")
        case Said():
            return _Timing(0.01, "click")
        case _:
            assert_never(event)
