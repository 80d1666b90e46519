"""Shows, a little late, what the rules have already decided."""

import math
from collections import deque
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.pathfinding import Cell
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
from game.tactics.model.scenario import Scenario
from game.tactics.model.units import Unit, plain_names
from game.tactics.rules import after_event

# Seconds into a blow or a heal at which a missile leaves, and at which it lands.
RELEASE, IMPACT = 0.21, 0.38
AFTERMATH, FALL = 0.42, 0.5  # seconds that follow; and more, for a unit that falls
_SLOW_MOTION = 2.2  # how many times as long a hero takes to fall


class HeroFall(NamedTuple):
    """The fall of a unit that the story is about, on either side."""

    unit: Unit
    progress: float  # from 0 as the blow lands, to 1


class Playback:
    """``shown`` is the battle as it stood before ``event``; ``progress`` runs from 0 to 1."""

    def __init__(self, battle: Battle) -> None:
        self.shown = self._final = battle
        self._events: deque[Event] = deque()
        self._elapsed = 0.0  # seconds since `event` began
        self.sounds: set[str] = set()  # that have come due, for the scene to take
        self.lines: list[Line] = []  # likewise; they are never skipped
        self._sight: Cell | None = None
        self._begun: Event | None = None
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
        return self._elapsed / self._timing(self.event).seconds if self.event else 1

    @property
    def seconds(self) -> float:
        """How far the animation of ``event`` has got. It slows down while a hero falls."""
        if self.event and (fall := self.hero_fall):
            return self._timing(self.event).heard_at + fall.progress * (AFTERMATH + FALL)
        return self._elapsed

    @property
    def hero_fall(self) -> HeroFall | None:
        """The fall that is being shown, if it is a hero's and its blow has landed."""
        if not (self.event and (hero := _fallen_hero(self.event, self.shown.scenario))):
            return None
        ends_at, _, lands_at = self._timing(self.event)
        progress = (self._elapsed - lands_at) / (ends_at - lands_at)
        return HeroFall(hero, progress) if progress >= 0 else None

    def take_sight(self) -> Cell | None:
        """Return, once, the latest cell where ground has changed, a unit come or a hero fallen."""
        sight, self._sight = self._sight, None
        return sight

    def play(self, events: Iterable[Event], final: Battle) -> None:
        self._events.extend(events)
        self._final = final
        self.update(0)

    def skip(self) -> None:
        self.lines += [event.line for event in self._events if isinstance(event, Said)]
        self._events.clear()
        self.update(0)

    def skip_to_words(self) -> None:
        """Skip in silence to the next lines, so that they are read at their place in the story."""
        due = self.sounds.copy()
        self.update(math.inf)
        self.sounds = due

    def update(self, seconds: float) -> None:
        self._elapsed += seconds
        while event := self.event:
            length = self._timing(event).seconds
            self._cue(event)
            if self._elapsed < length:
                return
            self._events.popleft()
            self.shown = after_event(self.shown, event)
            if not isinstance(event, Said):
                self._elapsed -= length
                continue
            self.lines.append(event.line)
            if self.event and not isinstance(self.event, Said):  # it waits for them to be read
                self._elapsed = 0
                return
        self.shown, self._elapsed = self._final, 0

    def _cue(self, event: Event) -> None:
        """Ask, once each, for the event's place to be shown and for its sound to be played."""
        timing = self._timing(event)
        if event is not self._begun:
            self._begun = event
            self._sight = _place_to_see(event, self.shown.scenario) or self._sight
        if event is not self._sounded and self._elapsed >= timing.heard_at:
            self._sounded = event
            self.sounds.add(timing.sound)

    def _timing(self, event: Event) -> "_Timing":
        timing = _usual_timing(event)
        if not _fallen_hero(event, self.shown.scenario):
            return timing
        seconds = timing.heard_at + (AFTERMATH + FALL) * _SLOW_MOTION
        return timing._replace(seconds=seconds, sound="knell")


def _fallen_hero(event: Event, scenario: Scenario) -> Unit | None:
    """The unit that falls in this event, if the story is about it.

    That is one with a name of its own who is blue, is a boss, or is named by a goal or an event.
    """
    if not isinstance(event, Struck | GroundActed):
        return None
    unit = event.target if isinstance(event, Struck) else event.unit
    if unit.health or not any(scenario.name_counts[name] == 1 for name in plain_names(unit.name)):
        return None
    is_named = any(each.named and unit.is_called(each.named) for each in scenario.conditions)
    return unit if unit.team == "blue" or unit.boss or is_named else None


def _place_to_see(event: Event, scenario: Scenario) -> Cell | None:
    """The cell that must be in view for this event, whoever's turn it is."""
    if isinstance(event, GroundChanged):
        return sorted(event.symbols)[len(event.symbols) // 2]
    unit = event.unit if isinstance(event, Arrived) else _fallen_hero(event, scenario)
    return unit.at if unit else None


class _Timing(NamedTuple):
    seconds: float
    sound: str
    heard_at: float = 0  # seconds into it


_HITS = {"archer": "pierce", "guard": "thud", "boat": "thud", "leader": "clang", "mage": "blaze"}


def _hurt(victim: Unit, lands_at: float, sound: str) -> _Timing:
    if victim.health:
        return _Timing(lands_at + AFTERMATH, sound, lands_at)
    return _Timing(lands_at + AFTERMATH + FALL, "fall", lands_at)


def _usual_timing(event: Event) -> _Timing:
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
        case _:
            return _Timing(0.01, "click")
