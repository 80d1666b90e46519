"""How far each campaign has been played: the battles won, their gains, and the difficulty."""

from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any, Literal, get_args

from game.tactics.model.events import Grant
from game.tactics.model.units import MOST
from game.tactics.session.heroes import IMPROVEMENTS, Gain
from game.tactics.traits import TRAITS

from .slot import Content, FileFormat, Slot
from .stored import checked, one_of

VERSION = 2  # version 1 has no rewards
Difficulty = Literal["easy", "normal", "master"]  # normal: each map's own opponent
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)


@dataclass(frozen=True)
class Win:
    """All the wins of one battle. With no ``turns``, none of them counted for the record."""

    turns: int | None = None
    medals: frozenset[str] = frozenset()
    gain: Gain | None = None  # the pick
    rewards: tuple[Gain, ...] = ()  # what its events granted to heroes

    def with_result(self, turns: int, medals: frozenset[str]) -> "Win":
        return Win(turns, medals).added_to(self)

    def added_to(self, earlier: "Win") -> "Win":
        """The fewest turns and all the medals of both, and the later pick and rewards."""
        turns = min(filter(None, (self.turns, earlier.turns)), default=None)
        gains = self.gain or earlier.gain, self.rewards or earlier.rewards
        return Win(turns, self.medals | earlier.medals, *gains)


@dataclass(frozen=True)
class _Stored:
    """The wins and the difficulty of each campaign. Its wins go by the battle's file."""

    wins: Mapping[str, Mapping[str, Win]] = field(default_factory=dict)
    difficulties: Mapping[str, Difficulty] = field(default_factory=dict)

    def with_win(self, campaign: str, battle: str, how: Callable[[Win], Win]) -> "_Stored":
        wins = self.wins.get(campaign, {})
        wins = {**wins, battle: how(wins.get(battle, Win()))}
        return replace(self, wins={**self.wins, campaign: wins})


class Progress(Slot[_Stored]):
    def __init__(self) -> None:
        super().__init__(FileFormat("campaigns", VERSION, _Stored(), _parse, _as_content, _merged))
        self.refresh()

    def wins(self, campaign: str) -> Mapping[str, Win]:
        return self.now.wins.get(campaign, {})

    def difficulty(self, campaign: str) -> Difficulty:
        return self.now.difficulties.get(campaign, "normal")

    def change(self, campaign: str, battle: str, how: Callable[[Win], Win]) -> None:
        """Change what is stored of a battle's wins. Raises ``StoreError``."""
        self.update(lambda stored: stored.with_win(campaign, battle, how))

    def set_difficulty(self, campaign: str, difficulty: Difficulty) -> None:
        """Raises ``StoreError``."""
        self.update(lambda stored: _merged(stored, _Stored(difficulties={campaign: difficulty})))


def _merged(stored: _Stored, later: _Stored) -> _Stored:
    for campaign, wins in later.wins.items():
        for battle, win in wins.items():
            stored = stored.with_win(campaign, battle, win.added_to)
    return replace(stored, difficulties={**stored.difficulties, **later.difficulties})


def _as_content(stored: _Stored) -> Content:
    def entry(win: Win) -> Content:
        gains = {
            "gain": win.gain and _gain_entry(win.gain),
            "rewards": [*map(_gain_entry, win.rewards)],
        }
        return {"turns": win.turns, "medals": sorted(win.medals), **gains}

    return {
        "campaigns": {
            campaign: {battle: entry(win) for battle, win in battles.items()}
            for campaign, battles in stored.wins.items()
        },
        "difficulties": stored.difficulties,
    }


def _gain_entry(gain: Gain) -> Content:
    what = gain.improvement
    entry = {"grant": asdict(what)} if isinstance(what, Grant) else {"improvement": what}
    return {"hero": sorted(gain.hero), **entry}


def _parse(content: Any) -> _Stored:
    wins = {
        campaign: {battle: _parse_win(entry) for battle, entry in battles.items()}
        for campaign, battles in content["campaigns"].items()
    }
    chosen = content.get("difficulties", {}).items()
    return _Stored(wins, {campaign: one_of(word, DIFFICULTIES) for campaign, word in chosen})


def _parse_win(entry: Any) -> Win:
    turns, gain = entry["turns"], entry["gain"]
    if gain is not None:
        gain = Gain(_words(gain["hero"]), one_of(gain["improvement"], IMPROVEMENTS))
    listed = checked(entry.get("rewards", []), list)
    rewards = tuple(Gain(_words(each["hero"]), _parse_grant(each["grant"])) for each in listed)
    turns = None if turns is None else checked(turns, int)
    return Win(turns, _words(entry["medals"]), gain, rewards)


def _parse_grant(entry: Any) -> Grant:
    numbers: dict[str, Any] = {
        name: one_of(checked(amount, int), tuple(range(MOST + 1)))
        for name, amount in entry.items()
        if name not in ("unit", "traits")
    }
    traits = tuple(one_of(key, tuple(TRAITS)) for key in entry["traits"])
    return Grant(checked(entry["unit"], str), **numbers, traits=traits)


def _words(value: Any) -> frozenset[str]:
    return frozenset(checked(word, str) for word in checked(value, list))
