"""How far each campaign has been played: the battles won, and what was picked after each."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from game.files.disk.places import user_folder
from game.tactics.heroes import IMPROVEMENTS, Gain
from game.text.phrases import Phrase

from .slot import Content, Slot
from .stored import checked, one_of

VERSION = 1


@dataclass(frozen=True)
class Win:
    """All the wins of one battle. With no ``turns``, none of them counted for the record."""

    turns: int | None = None
    medals: frozenset[str] = frozenset()
    gain: Gain | None = None

    def with_result(self, turns: int, medals: frozenset[str]) -> "Win":
        return replace(self, turns=min(turns, self.turns or turns), medals=self.medals | medals)


Wins = dict[str, dict[str, Win]]  # by campaign, and then by the battle's file


class Progress:
    def __init__(self) -> None:
        self._slot = Slot(user_folder() / "campaigns.json", VERSION, _parse)
        # Changes rather than results, so that they can be made to what another window has stored.
        self._unwritten: list[tuple[str, str, Callable[[Win], Win]]] = []
        self._wins: Wins = {}
        self.refresh()

    @property
    def trouble(self) -> Phrase | None:
        return self._slot.trouble

    def refresh(self) -> None:
        """Take in what other windows have stored."""
        self._catch_up(self._slot.load())

    def wins(self, campaign: str) -> Mapping[str, Win]:
        return dict(self._wins.get(campaign, {}))

    def change(self, campaign: str, battle: str, how: Callable[[Win], Win]) -> None:
        """Raises ``StoreError`` if it cannot be written; it still holds until the game closes."""
        self._unwritten.append((campaign, battle, how))
        self._catch_up(None)
        self._slot.update(lambda stored: _as_content(self._catch_up(stored)))
        self._unwritten.clear()

    def _catch_up(self, stored: Wins | None) -> Wins:
        self._wins = self._wins if stored is None else stored
        for campaign, battle, how in self._unwritten:
            battles = self._wins.setdefault(campaign, {})
            battles[battle] = how(battles.get(battle, Win()))
        return self._wins


def _as_content(wins: Wins) -> Content:
    def entry(win: Win) -> Content:
        gain = win.gain and {"hero": sorted(win.gain.hero), "improvement": win.gain.improvement}
        return {"turns": win.turns, "medals": sorted(win.medals), "gain": gain}

    return {
        "campaigns": {
            campaign: {battle: entry(win) for battle, win in battles.items()}
            for campaign, battles in wins.items()
        }
    }


def _parse(content: Any) -> Wins:
    return {
        campaign: {battle: _parse_win(entry) for battle, entry in battles.items()}
        for campaign, battles in content["campaigns"].items()
    }


def _parse_win(entry: Any) -> Win:
    turns, gain = entry["turns"], entry["gain"]
    if gain is not None:
        gain = Gain(_words(gain["hero"]), one_of(gain["improvement"], IMPROVEMENTS))
    return Win(None if turns is None else checked(turns, int), _words(entry["medals"]), gain)


def _words(value: Any) -> frozenset[str]:
    return frozenset(checked(word, str) for word in checked(value, list))
