"""Where a scene may ask to go. The app, which alone knows every scene, sees to it."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from game.cat.board import Board
from game.cat.dealing import Deal
from game.files.campaigns.load import Campaign
from game.files.maps.cat_puzzles import Puzzle
from game.files.maps.live_file import LiveFile
from game.files.sharing.unpacking import Contents
from game.files.user.replays import Replay
from game.files.user.saves import Save
from game.tactics.model.scenario import Scenario
from game.tactics.model.units import Unit
from game.tactics.skirmish.setup import Setup

if TYPE_CHECKING:
    from game.files.maps.editing.edited_board import EditedBoard
    from game.files.maps.editing.edited_map import EditedMap


@dataclass(frozen=True)
class Back:
    pass


@dataclass(frozen=True)
class Quit:
    pass


@dataclass(frozen=True)
class ListMaps:
    """Show the list of maps straight over the menu, whatever else was open."""

    shelf: str = "battles"


@dataclass(frozen=True)
class PlayMap:
    """Play a map, a cat board, or a campaign's folder or file; or offer a zip; or say why not."""

    file: Path | LiveFile[Scenario | Puzzle]
    instead: bool = False  # of the scene that asks


@dataclass(frozen=True)
class PlayZip:
    """Add a zip to the user's maps, unless it is there already, and open what it holds."""

    contents: Contents


@dataclass(frozen=True)
class PlayBattle:
    """Play one of a campaign's battles, after any improvement that an earlier win still owes."""

    campaign: Campaign
    index: int
    instead: bool = False
    offers_pick: bool = True


@dataclass(frozen=True)
class Improve:
    """Make or change the pick that the win of this battle gave; then play ``then``, or go back."""

    campaign: Campaign
    index: int
    instead: bool = False
    then: PlayBattle | None = None


@dataclass(frozen=True)
class Continue:
    """Go on with the first of these saves."""

    paths: Sequence[Path]


@dataclass(frozen=True)
class EditMap:
    file: "Path | EditedMap | EditedBoard | None" = None  # none: a new map


@dataclass(frozen=True)
class FollowCopy:
    """The editor saved a copy: show that, and not the original that it was opened from."""

    path: Path


@dataclass(frozen=True)
class OpenLab:
    """Open the search lab at the unit; or else at the map's first unit; or at its middle."""

    scenario: Scenario | None = None
    unit: Unit | None = None


@dataclass(frozen=True)
class PlayCat:
    """Play Circle the Cat; with no board and no cat given, as the player left it."""

    start: Deal | Board | None = None
    cat: str | None = None


@dataclass(frozen=True)
class ListReplays:
    pass


@dataclass(frozen=True)
class Watch:
    """Watch a replay, a replay's file, or a battle that has just ended."""

    source: Replay | Path | Save


@dataclass(frozen=True)
class ShowFolder:
    """Show a folder in the desktop's file manager."""

    folder: Path


@dataclass(frozen=True)
class PlayOn:
    """Play on from a point of a replay."""

    save: Save


@dataclass(frozen=True)
class PlaySkirmish:
    """Open the screen that sets up a skirmish; on a new map, unless ``setup`` says which."""

    setup: Setup | None = None


@dataclass(frozen=True)
class FightSkirmish:
    save: Save


@dataclass(frozen=True)
class KeepSkirmish:
    """Write a skirmish into the user's folder as a map, and open that in the editor."""

    scenario: Scenario


Request = (
    Back
    | Quit
    | ListMaps
    | PlayMap
    | PlayZip
    | PlayBattle
    | Improve
    | Continue
    | EditMap
    | FollowCopy
    | OpenLab
    | PlayCat
    | ListReplays
    | Watch
    | ShowFolder
    | PlayOn
    | PlaySkirmish
    | FightSkirmish
    | KeepSkirmish
)
