"""What Circle the Cat remembers: the player's choices, and the games that are half played."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import chain, count, pairwise
from typing import Any

from game.cat import CATS, codes
from game.cat.chase import Chase
from game.cat.dealing import GRADES, SIZES, Deal, Grade

from .slot import FileFormat, Slot
from .stored import checked, one_of

VERSION = 1


@dataclass(frozen=True)
class CatGame:
    chase: Chase
    cat: str
    is_helped: bool
    grade: Grade | None  # that it was dealt in


@dataclass(frozen=True)
class CatMemory:
    cat: str = "classic"
    size: int = Deal.size
    grade: Grade = Deal.grade
    games: Mapping[str, CatGame] = field(default_factory=dict)  # the latest last


class CatGames(Slot[CatMemory]):
    """The stored games, each under a name that says which board it is.

    Two windows may each leave a game of one name, so a second has ``2`` before it, and so on.
    """

    def __init__(self) -> None:
        super().__init__(FileFormat("cat", VERSION, CatMemory(), _parse, _content, _merged))
        self.refresh()

    @property
    def half_played(self) -> list[tuple[str, CatGame]]:
        """Each game with its name, the latest first."""
        return [(_name(key), game) for key, game in reversed(list(self.now.games.items()))]

    def choose(self, **choices: Any) -> None:
        """Store the chosen cat, size or grade. Raises ``StoreError``."""
        self.update(lambda memory: replace(memory, **choices))

    def keep(self, name: str, old: CatGame | None, new: CatGame | None) -> None:
        """Put ``new`` in the place of ``old``, and of no other game. Raises ``StoreError``."""
        self.update(lambda memory: _with_game(memory, name, old, new))


def _name(key: str) -> str:
    return re.sub(r"^\d+ ", "", key)


def _with_game(memory: CatMemory, name: str, old: CatGame | None, new: CatGame | None) -> CatMemory:
    games = {k: g for k, g in memory.games.items() if _name(k) != name or g not in (old, new)}
    if new:
        keys = chain([name], (f"{number} {name}" for number in count(2)))
        games[next(key for key in keys if key not in games)] = new
    return replace(memory, games=games)


def _merged(memory: CatMemory, later: CatMemory) -> CatMemory:
    for key, game in later.games.items():
        memory = _with_game(memory, _name(key), None, game)
    return replace(later, games=memory.games)


def _content(memory: CatMemory) -> dict[str, object]:
    games = {name: _entry(game) for name, game in memory.games.items()}
    return {"cat": memory.cat, "size": memory.size, "grade": memory.grade, "games": games}


def _entry(game: CatGame) -> dict[str, object]:
    """A game as plain data, with the cat's steps: the player may have changed cats on the way."""
    boards = game.chase.boards
    turns = [[*(new.blocked - old.blocked), new.cat] for old, new in pairwise(boards)]
    start = codes.encode(boards[0])
    return {
        "board": start,
        "turns": turns,
        "cat": game.cat,
        "helped": game.is_helped,
        "grade": game.grade,
    }


def _parse(content: Any) -> CatMemory:
    return CatMemory(
        one_of(content["cat"], tuple(CATS)),
        one_of(content["size"], SIZES),
        one_of(content["grade"], GRADES),
        {name: _game(entry) for name, entry in content["games"].items()},
    )


def _game(entry: Any) -> CatGame:
    boards = [codes.decode(checked(entry["board"], str))]
    for block, step in (map(tuple, turn) for turn in entry["turns"]):
        blocked = boards[-1].with_block(block)
        if not boards[-1].is_free(block) or step not in blocked.steps():
            raise ValueError(f"no such turn: {block}, {step}")
        boards.append(blocked.with_cat(step))
    cat, grade = one_of(entry["cat"], tuple(CATS)), one_of(entry["grade"], (*GRADES, None))
    return CatGame(Chase(tuple(boards)), cat, checked(entry["helped"], bool), grade)
