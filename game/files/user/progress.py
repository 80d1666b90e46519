"""How far each campaign has been played: the battles won, their picks, and the difficulty."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal, get_args

from game.files.disk.places import user_folder
from game.tactics.heroes import IMPROVEMENTS, Gain
from game.text.phrases import Phrase

from .slot import Content, Slot
from .stored import checked, one_of

VERSION = 1
Difficulty = Literal["easy", "normal", "master"]  # normal: each map's own opponent
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)


@dataclass(frozen=True)
class Win:
    """All the wins of one battle. With no ``turns``, none of them counted for the record."""

    turns: int | None = None
    medals: frozenset[str] = frozenset()
    gain: Gain | None = None

    def with_result(self, turns: int, medals: frozenset[str]) -> "Win":
        return replace(self, turns=min(turns, self.turns or turns), medals=self.medals | medals)


@dataclass
class _Stored:
    """By campaign; and wins, then by the battle's file."""

    wins: dict[str, dict[str, Win]] = field(default_factory=dict)
    difficulties: dict[str, Difficulty] = field(default_factory=dict)


class Progress:
    def __init__(self) -> None:
        self._slot = Slot(user_folder() / "campaigns.json", VERSION, _parse)
        # Changes rather than results, so that they can be made to what another window has stored.
        self._unwritten: list[Callable[[_Stored], None]] = []
        self._now = _Stored()
        self.refresh()

    @property
    def trouble(self) -> Phrase | None:
        return self._slot.trouble

    def refresh(self) -> None:
        """Take in what other windows have stored."""
        self._catch_up(self._slot.load())

    def wins(self, campaign: str) -> Mapping[str, Win]:
        return dict(self._now.wins.get(campaign, {}))

    def difficulty(self, campaign: str) -> Difficulty:
        return self._now.difficulties.get(campaign, "normal")

    def change(self, campaign: str, battle: str, how: Callable[[Win], Win]) -> None:
        """Raises ``StoreError`` if it cannot be written; it still holds until the game closes."""

        def apply(stored: _Stored) -> None:
            battles = stored.wins.setdefault(campaign, {})
            battles[battle] = how(battles.get(battle, Win()))

        self._write(apply)

    def set_difficulty(self, campaign: str, difficulty: Difficulty) -> None:
        """Raises ``StoreError``, like ``change``."""
        self._write(lambda stored: stored.difficulties.update({campaign: difficulty}))

    def _write(self, change: Callable[[_Stored], None]) -> None:
        self._unwritten.append(change)
        self._catch_up(None)
        self._slot.update(lambda stored: _as_content(self._catch_up(stored)))
        self._unwritten.clear()

    def _catch_up(self, stored: _Stored | None) -> _Stored:
        self._now = stored or self._now
        for change in self._unwritten:
            change(self._now)
        return self._now


def _as_content(stored: _Stored) -> Content:
    def entry(win: Win) -> Content:
        gain = win.gain and {"hero": sorted(win.gain.hero), "improvement": win.gain.improvement}
        return {"turns": win.turns, "medals": sorted(win.medals), "gain": gain}

    return {
        "campaigns": {
            campaign: {battle: entry(win) for battle, win in battles.items()}
            for campaign, battles in stored.wins.items()
        },
        "difficulties": stored.difficulties,
    }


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
    return Win(None if turns is None else checked(turns, int), _words(entry["medals"]), gain)


def _words(value: Any) -> frozenset[str]:
    return frozenset(checked(word, str) for word in checked(value, list))
