"""A campaign as one player has it: what is won, what is open, and what its heroes have gained."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import astuple, dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal, Self

from game.files.maps.catalog import campaign_of_save, locate, saved_in_campaign, short_name
from game.files.user.progress import Difficulty, Progress, Win
from game.files.user.save_folder import Listing, under_way
from game.tactics.model.events import Grant
from game.tactics.model.goals import Enters, Medal, Visit
from game.tactics.model.scenario import Level, Scenario
from game.tactics.model.units import Unit
from game.tactics.session.heroes import Gain, Improvement, as_heroes, names_of, with_gains
from game.tactics.traits import TRAITS
from game.text.label import Label

from .load import Campaign

State = Literal["broken", "under_way", "won", "open", "locked"]


@dataclass(frozen=True)
class Hero:
    name: Label  # from the battle that gives it in most languages
    names: frozenset[str]  # all that any battle calls it
    unit: Unit  # as one battle has it, gains included
    map_path: Path  # that battle's, from which a picture of its own is found
    gained: tuple[Improvement | Grant, ...]


@dataclass(frozen=True)
class Journey:
    """One player's way through a campaign. A battle is given by its index in the ``stages``."""

    campaign: Campaign
    stored: Mapping[str, Win]
    listings: tuple[Listing, ...] = ()  # all saves, newest first
    difficulty: Difficulty = "normal"

    @classmethod
    def of(cls, campaign: Campaign, progress: Progress) -> Self:
        name = campaign.known_as
        return cls(campaign, progress.wins(name), tuple(under_way()), progress.difficulty(name))

    def opponent(self, scenario: Scenario) -> Level:
        return scenario.opponent if self.difficulty == "normal" else self.difficulty

    @cached_property
    def _stored_names(self) -> dict[int, str]:
        return match_files(self.campaign, self.stored)

    def stored_as(self, index: int) -> str:
        return self._stored_names.get(index, self.campaign.stages[index].name)

    @cached_property
    def wins(self) -> dict[int, Win]:
        return {index: self.stored[name] for index, name in self._stored_names.items()}

    @cached_property
    def saves(self) -> dict[int, Listing]:
        """The newest save of each battle that is under way in this campaign."""
        folder, own = self.campaign.path.parent, dict[str, Listing]()
        for listing in self.listings:
            found = campaign_of_save(locate(listing.known_as))
            if found and found[0] == folder:
                own.setdefault(found[1].relative_to(folder).as_posix(), listing)
        return {index: own[name] for index, name in match_files(self.campaign, own).items()}

    def saved_as(self, index: int) -> Path:
        """The path that the battle is saved under. One under way keeps it through a renumbering."""
        if index in self.saves:
            return locate(self.saves[index].known_as)
        path = self.campaign.path
        return saved_in_campaign(path, path.parent / self.campaign.stages[index].name)

    @cached_property
    def playable(self) -> list[int]:
        """The battles that load. The way leads past a broken one, as if it were not listed."""
        return [index for index, stage in enumerate(self.campaign.stages) if stage.file]

    def before(self, index: int) -> int | None:
        return max((other for other in self.playable if other < index), default=None)

    def after(self, index: int) -> int | None:
        return min((other for other in self.playable if other > index), default=None)

    def state(self, index: int) -> State:
        if index not in self.playable:
            return "broken"
        if index in self.saves:
            return "under_way"
        if index in self.wins:
            return "won"
        return "open" if self.before(index) in (None, *self.wins) else "locked"

    @property
    def current(self) -> int:
        """The first battle still to be won; or else one that is being replayed, or the last."""
        to_win = [index for index in self.playable if index not in self.wins]
        return next(iter([*to_win, *self.saves, *self.playable[-1:]]), 0)

    @property
    def is_complete(self) -> bool:
        return len(self.wins) == len(self.campaign.stages)

    def medals(self, index: int) -> list[tuple[Medal, bool]]:
        """Each medal of the battle, and whether it has been earned.

        The only one of its kind stays earned when the author changes its turn or its cell.
        """
        file, earned = self.campaign.stages[index].file, self.wins.get(index, Win()).medals
        medals = file.content.medals if file else ()
        kinds = [medal.key for medal in medals]
        kept = {kind for key in earned if kinds.count(kind := key.partition(" ")[0]) == 1}
        return [(medal, medal_key(medal) in earned or medal.key in kept) for medal in medals]

    def unclaimed(self, index: int, medal: Medal) -> list[Grant]:
        """What a visit to a medal's cell grants, if no hero has it yet. The medal may be won."""
        file = self.campaign.stages[index].file
        if not (file and isinstance(medal, Visit)):
            return []
        heroes, kept = self._casts[index], [gain.improvement for gain in self.rewards_of(index)]
        return [
            grant
            for event in file.content.events
            if isinstance(event.when, Enters) and medal.cell in event.when.cells
            for grant in event.grant
            if grant not in kept
            and any(h.is_called(grant.unit) if grant.unit else event.when.is_for(h) for h in heroes)
        ]

    @property
    def all_medals(self) -> list[bool]:
        """Whether each medal of the whole campaign has been earned."""
        return [has for index in range(len(self.campaign.stages)) for _, has in self.medals(index)]

    @cached_property
    def _casts(self) -> list[list[Unit]]:
        """Each battle's heroes."""
        files = (stage.file for stage in self.campaign.stages)
        return [[*filter(names_of, as_heroes(file.content))] if file else [] for file in files]

    @property
    def has_heroes(self) -> bool:
        return any(self._casts)

    @cached_property
    def _all_names(self) -> dict[str, frozenset[str]]:
        """For each name, all of that hero's: one battle may link its English and Chinese ones."""
        known: dict[str, frozenset[str]] = {}
        for names in (names_of(unit) for cast in self._casts for unit in cast):
            joined = names.union(*(known.get(name, ()) for name in names))
            known |= dict.fromkeys(joined, joined)
        return known

    def _names(self, some: frozenset[str]) -> frozenset[str]:
        return frozenset[str]().union(*(self._all_names.get(name, ()) for name in some))

    def _label(self, names: frozenset[str]) -> Label:
        labels = (unit.name for cast in self._casts for unit in cast if names_of(unit) & names)
        return max(labels, key=lambda label: len(label.texts))

    @cached_property
    def gains(self) -> dict[int, Gain]:
        """The pick that each battle gave. One that has come to mean nothing is left out."""
        found: dict[int, Gain] = {}
        for index, win in sorted(self.wins.items()):
            if win.gain and (names := self._names(win.gain.hero)):
                gain = Gain(names, win.gain.improvement)
                if gain.improvement not in TRAITS or gain not in found.values():
                    found[index] = gain
        return found

    def rewards_of(self, index: int) -> list[Gain]:
        """What the battle's events granted to heroes."""
        rewards = self.wins.get(index, Win()).rewards
        return [Gain(self._names(each.hero), each.improvement) for each in rewards]

    def gains_of(self, index: int) -> list[Gain]:
        return self.rewards_of(index) + ([self.gains[index]] if index in self.gains else [])

    def gains_before(self, index: int) -> list[Gain]:
        return [gain for giver in range(index) for gain in self.gains_of(giver)]

    def _heroes(self, battles: Iterable[int], gains: list[Gain]) -> list[Hero]:
        """The heroes of those battles, each as the first battle that names it has it."""
        found: dict[frozenset[str], Hero] = {}
        for file in filter(None, (self.campaign.stages[index].file for index in battles)):
            for unit in filter(names_of, as_heroes(with_gains(file.content, gains))):
                names = self._names(names_of(unit))
                gained = tuple(gain.improvement for gain in gains if gain.hero == names)
                found.setdefault(names, Hero(self._label(names), names, unit, file.path, gained))
        return list(found.values())

    def heroes_in(self, index: int) -> list[Hero]:
        return self._heroes([index], self.gains_before(index))

    def candidates(self, index: int) -> list[Hero]:
        """Whom a win here may improve: those met so far, as they next fight without this pick."""
        met = {
            name for cast in self._casts[: index + 1] for unit in cast for name in names_of(unit)
        }
        later = range(index + 1, len(self.campaign.stages))
        gains = self.gains_before(index) + self.rewards_of(index)
        return [hero for hero in self._heroes(later, gains) if hero.names & met]

    def unpicked_before(self, index: int) -> int | None:
        """The first win before that battle whose pick is still to be made."""
        unpicked = (won for won in sorted(self.wins) if won < index and won not in self.gains)
        return next((won for won in unpicked if self.candidates(won)), None)


def medal_key(medal: Medal) -> str:
    """The medal as it is stored: by what was done, so an author may reorder a battle's medals."""
    parts = (value if isinstance(value, tuple) else [value] for value in astuple(medal))
    return " ".join([medal.key, *(str(number) for part in parts for number in part)])


def match_files(campaign: Campaign, names: Collection[str]) -> dict[int, str]:
    """Which of these files each battle is; or was, before the author gave it another number."""

    def unnumbered(name: str) -> tuple[Path, str]:
        return Path(name).parent, short_name(Path(name))

    listed = {stage.name: index for index, stage in enumerate(campaign.stages) if stage.path}
    found = {listed[name]: name for name in names if name in listed}
    spare = {unnumbered(name): name for name in names if name not in listed}
    for name, index in listed.items():
        if index not in found and unnumbered(name) in spare:
            found[index] = spare.pop(unnumbered(name))
    return found
