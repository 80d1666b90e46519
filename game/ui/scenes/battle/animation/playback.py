"""Shows, a little late, what the rules have already decided."""

import math
from collections import deque
from collections.abc import Iterable, Iterator
from functools import reduce
from typing import NamedTuple, assert_never

from game.pathfinding import Cell
from game.tactics.battle import Battle
from game.tactics.commands import (
    Altered,
    Arrived,
    Event,
    Granted,
    GroundActed,
    GroundChanged,
    Healed,
    Joined,
    Left,
    Missed,
    Pushed,
    Reordered,
    Said,
    Struck,
    TurnBegan,
    Walked,
)
from game.tactics.model.events import Line
from game.tactics.model.scenario import Scenario
from game.tactics.model.terrain import Field
from game.tactics.model.units import Unit, plain_names
from game.tactics.rules import after_event
from game.ui.art.motions import MOTIONS

from .flourishes import FLOURISHES, Flourish, Moment

# Seconds into a blow or a heal at which a missile leaves, and at which it lands.
RELEASE, IMPACT = 0.21, 0.38
AFTERMATH, FALL = 0.42, 0.5  # seconds that follow; and more, for a unit that falls
CHANGE = 0.3  # seconds after which a trait's change to a unit has reached it
_SLOW_MOTION = 2.2  # how many times as long a hero takes to fall


class HeroFall(NamedTuple):
    """The fall of a unit that the story is about, on either side."""

    unit: Unit
    progress: float  # from 0 as the blow lands, to 1


class Step(NamedTuple):
    """An event, with those that are shown at the same time, such as the hits of a splash."""

    event: Event
    others: list[Struck | Altered]
    by: Unit | None = None  # whose traits are at work

    @property
    def hits(self) -> list[Struck]:
        return [each for each in (self.event, *self.others) if isinstance(each, Struck)]

    @property
    def flourishes(self) -> list[Flourish]:
        moment: Moment = "push" if isinstance(self.event, Pushed) else "blow"
        keys = [(trait, moment) for trait in self.by.kind.traits] if self.by else []
        keys = [(self.event.trait, "change")] if isinstance(self.event, Altered) else keys
        return [FLOURISHES[key] for key in keys if key in FLOURISHES]


def _in_steps(events: Iterable[Event]) -> list[Step]:
    steps: list[Step] = []
    blow: Step | None = None  # the one whose effects are still coming
    for event in events:
        last = steps[-1].event if steps else None
        match event:
            case Struck() if event.cause and blow and blow.by and blow.by.id == event.unit.id:
                blow.others.append(event)
            case Altered() if isinstance(last, Altered) and last.trait == event.trait:
                steps[-1].others.append(event)
            case Struck(is_counter=False) | Missed():
                steps.append(blow := Step(event, [], event.unit))
            case Pushed() | Altered():
                steps.append(Step(event, [], blow.by if blow else None))
            case _:
                steps.append(Step(event, []))
                blow = None
    return steps


class Playback:
    """``shown`` is the battle as it stood before ``event``; ``progress`` runs from 0 to 1."""

    def __init__(self, battle: Battle) -> None:
        self.shown = self._final = battle
        self._steps: deque[Step] = deque()
        self._elapsed = 0.0  # seconds since `event` began
        self.sounds: set[str] = set()  # that have come due, for the scene to take
        self.lines: list[Line] = []  # likewise; they are never skipped
        self._sight: Cell | None = None
        self._begun: Step | None = None
        self._sounded: Step | None = None

    @property
    def step(self) -> Step | None:
        return self._steps[0] if self._steps else None

    @property
    def event(self) -> Event | None:
        return self._steps[0].event if self._steps else None

    @property
    def units_in_place(self) -> Iterator[Unit]:
        """The units that are shown on their cells: all but one that is walking or being pushed."""
        moving = self.event.unit.id if isinstance(self.event, Walked | Pushed) else None
        return (unit for unit in self.shown.units if unit.id != moving)

    @property
    def still_to_land(self) -> Battle:
        """The battle that is shown, less the mark of a wound-up blow that is landing."""
        event = self.event
        return (
            self.shown.with_unit(event.unit) if isinstance(event, Struck | Missed) else self.shown
        )

    @property
    def progress(self) -> float:
        return self._elapsed / self._timing(self.step).seconds if self.step else 1

    @property
    def seconds(self) -> float:
        """How far the animation of ``event`` has got. It slows down while a hero falls."""
        if self.step and (fall := self.hero_fall):
            return self._timing(self.step).heard_at + fall.progress * (AFTERMATH + FALL)
        return self._elapsed

    @property
    def hero_fall(self) -> HeroFall | None:
        """The fall that is being shown, if it is a hero's and its blow has landed."""
        if not (self.step and (hero := _fallen_hero(self.step, self.shown.scenario))):
            return None
        ends_at, _, lands_at = self._timing(self.step)
        progress = (self._elapsed - lands_at) / (ends_at - lands_at)
        return HeroFall(hero, progress) if progress >= 0 else None

    def take_sight(self) -> Cell | None:
        """Return, once, the latest cell that must be seen, such as where a unit has arrived."""
        sight, self._sight = self._sight, None
        return sight

    def play(self, events: Iterable[Event], final: Battle) -> None:
        self._steps.extend(_in_steps(events))
        self._final = final
        self.update(0)

    def skip(self) -> None:
        self.lines += [step.event.line for step in self._steps if isinstance(step.event, Said)]
        self._steps.clear()
        self.update(0)

    def skip_to_words(self) -> None:
        """Skip in silence to the next lines, so that they are read at their place in the story."""
        due = self.sounds.copy()
        self.update(math.inf)
        self.sounds = due

    def update(self, seconds: float) -> None:
        self._elapsed += seconds
        while step := self.step:
            event, length = step.event, self._timing(step).seconds
            self._cue(step)
            if self._elapsed < length:
                return
            self._steps.popleft()
            self.shown = reduce(after_event, (event, *step.others), self.shown)
            if not isinstance(event, Said):
                self._elapsed -= length
                continue
            self.lines.append(event.line)
            if self.event and not isinstance(self.event, Said):  # it waits for them to be read
                self._elapsed = 0
                return
        self.shown, self._elapsed = self._final, 0

    def _cue(self, step: Step) -> None:
        """Ask, once each, for the step's place to be shown and for its sound to be played."""
        timing = self._timing(step)
        if step is not self._begun:
            self._begun = step
            self._sight = _place_to_see(step, self.shown.scenario) or self._sight
        if step is not self._sounded and self._elapsed >= timing.heard_at:
            self._sounded = step
            self.sounds.add(timing.sound)

    def _timing(self, step: Step) -> "_Timing":
        timing, event = _usual_timing(step, self.shown.field), step.event
        if isinstance(event, TurnBegan) and self._final.is_inert(event.team):
            return timing._replace(seconds=0, heard_at=math.inf)
        if not _fallen_hero(step, self.shown.scenario):
            return timing
        seconds = timing.heard_at + (AFTERMATH + FALL) * _SLOW_MOTION
        return timing._replace(seconds=seconds, sound="knell")


def _fallen_hero(step: Step, scenario: Scenario) -> Unit | None:
    """The unit that falls in this step, if the story is about it."""
    event = step.event
    hurt = [event.unit] if isinstance(event, GroundActed) else [hit.target for hit in step.hits]
    return next((unit for unit in hurt if not unit.health and _is_hero(unit, scenario)), None)


def _is_hero(unit: Unit, scenario: Scenario) -> bool:
    """Whether it has a name of its own, and is blue, a boss, or named by a goal or an event."""
    if not any(scenario.name_counts[name] == 1 for name in plain_names(unit.name)):
        return False
    is_named = any(each.named and unit.is_called(each.named) for each in scenario.conditions)
    return unit.team == "blue" or unit.boss or is_named


def _place_to_see(step: Step, scenario: Scenario) -> Cell | None:
    """The cell that must be in view for this step, whoever's turn it is."""
    match event := step.event:
        case GroundChanged():
            return sorted(event.symbols)[len(event.symbols) // 2]
        case Arrived() | Joined() | Granted() | Reordered() | Left():
            return event.unit.at
        case Missed():
            return event.cell
        case Struck() if event.cause:  # a wound-up blow, which no click has just pointed to
            return event.target.at
    hero = _fallen_hero(step, scenario)
    return hero.at if hero else None


class _Timing(NamedTuple):
    seconds: float
    sound: str
    heard_at: float = 0  # seconds into it


def _hurt(victim: Unit, lands_at: float, sound: str) -> _Timing:
    if victim.health:
        return _Timing(lands_at + AFTERMATH, sound, lands_at)
    return _Timing(lands_at + AFTERMATH + FALL, "fall", lands_at)


def _usual_timing(step: Step, field: Field) -> _Timing:
    own_sound = next((flourish.sound for flourish in step.flourishes), None)
    match event := step.event:
        case Walked():
            return _Timing(min(0.9, 0.06 + 0.07 * len(event.route)), "step")
        case Struck():
            weakest = min((hit.target for hit in step.hits), key=lambda unit: unit.health)
            return _hurt(weakest, IMPACT, own_sound or MOTIONS[event.unit.kind.look].sound)
        case Missed():
            return _Timing(IMPACT + AFTERMATH, "block", IMPACT)
        case Altered():
            return _Timing(CHANGE + AFTERMATH, own_sound or "click")
        case Healed():
            return _Timing(IMPACT + AFTERMATH, "heal", IMPACT)
        case TurnBegan():
            return _Timing(0.75, "turn")
        case Pushed():
            return _Timing(0.25, own_sound or "step")
        case GroundActed() if is_sinking(event, field):
            return _Timing(AFTERMATH + FALL, "sink")
        case GroundActed():
            return _Timing(0.6, "heal") if event.change > 0 else _hurt(event.unit, 0, "hit")
        case GroundChanged():
            return _Timing(0.7, "block")
        case Arrived() | Left():
            return _Timing(0.5, "step")
        case Joined() | Granted():
            return _Timing(1.1, "gain")
        case Reordered():
            return _Timing(0.9, "turn")
        case Said():
            return _Timing(0.01, "click")
        case _:
            assert_never(event)


def is_sinking(event: GroundActed, field: Field) -> bool:
    """Whether the event is a fall into deadly ground."""
    return field.is_deadly(event.unit.at, event.unit.kind.movement)
