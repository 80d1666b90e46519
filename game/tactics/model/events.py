"""Events as an author writes them. Each happens once: words, then ground, then arrivals."""

from dataclasses import dataclass, field

from game.pathfinding import Cell
from game.text.label import Label

from .goals import Trigger
from .units import Unit


@dataclass(frozen=True)
class Line:
    """A line of dialogue. One with no speaker is the narrator's."""

    text: Label = field(default_factory=Label)
    speaker: Label = field(default_factory=Label)


@dataclass(frozen=True)
class Change:
    at: Cell
    to: str  # a terrain's symbol


@dataclass(frozen=True)
class ScriptedEvent:
    when: Trigger
    say: tuple[Line, ...] = ()
    change: tuple[Change, ...] = ()
    arrive: tuple[Unit, ...] = ()  # each gets its id as it arrives
