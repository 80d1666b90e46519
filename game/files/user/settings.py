"""What the player has chosen in the settings."""

import math
from dataclasses import dataclass, replace
from typing import Any

from game.pathfinding import Shape
from game.tactics.model.scenario import PLAYERS, THEMES, Player, Theme
from game.tactics.skirmish import setup
from game.text.language import system_language
from game.text.texts import LANGUAGES

from .slot import FileFormat, Slot
from .stored import checked, one_of

VERSION = 1
SIZES = (100, 125, 150, 175, 200)
ANIMATION_SPEEDS = {"slow": 0.6, "normal": 1.0, "fast": 2.0, "none": math.inf}


@dataclass(frozen=True)
class Settings:
    language: str = ""  # none: the system's
    size: int = 100  # of the interface, in percent
    full_screen: bool = False
    animation: str = "normal"
    volume: int = 60  # percent
    font: str = ""  # a file; none: the system's fonts
    danger_zone: bool = False
    end_turn_warning: bool = True  # when attacks are unused
    points_left: bool = False  # on every cell of a range, in a battle too
    knows_zones: bool = False  # has put away the lesson on zones of control
    skirmish_size: setup.Size = setup.Setup.size
    skirmish_shape: Shape = setup.Setup.shape
    skirmish_theme: Theme = setup.Setup.theme
    skirmish_opponent: Player = setup.Setup.opponent


def settings_slot() -> Slot[Settings]:
    return Slot(FileFormat("settings", VERSION, Settings(), _parse, vars, _merged))


def _merged(settings: Settings, later: Settings) -> Settings:
    """The settings with what was chosen in ``later``: all there that is not the default."""
    usual = vars(Settings())
    return replace(settings, **{key: new for key, new in vars(later).items() if new != usual[key]})


def _parse(content: Any) -> Settings:
    given = vars(Settings()) | content
    return Settings(
        language=one_of(given["language"], ("", *LANGUAGES)),
        size=one_of(given["size"], tuple(range(SIZES[0], SIZES[-1] + 1))),
        full_screen=checked(given["full_screen"], bool),
        animation=one_of(given["animation"], tuple(ANIMATION_SPEEDS)),
        volume=one_of(given["volume"], tuple(range(101))),
        font=checked(given["font"], str),
        danger_zone=checked(given["danger_zone"], bool),
        end_turn_warning=checked(given["end_turn_warning"], bool),
        points_left=checked(given["points_left"], bool),
        knows_zones=checked(given["knows_zones"], bool),
        skirmish_size=one_of(given["skirmish_size"], setup.SIZES),
        skirmish_shape=one_of(given["skirmish_shape"], setup.SHAPES),
        skirmish_theme=one_of(given["skirmish_theme"], THEMES),
        skirmish_opponent=one_of(given["skirmish_opponent"], PLAYERS),
    )


def preferred_language() -> str:
    settings = settings_slot().load()
    return (settings and settings.language) or system_language()
