"""What Circle the Cat remembers: the player's choices, and the games that are half played."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from game.cat import CATS, codes
from game.cat.chase import Chase
from game.cat.dealing import GRADES, SIZES, Deal, Grade
from game.files.disk.places import user_folder
from game.text.phrases import Phrase

from .slot import Slot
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


class CatGames:
    def __init__(self) -> None:
        self._slot = Slot(user_folder() / "cat.json", VERSION, _parse)
        self.now = self._slot.load() or CatMemory()

    @property
    def trouble(self) -> Phrase | None:
        return self._slot.trouble

    def change(self, how: Callable[[CatMemory], CatMemory]) -> None:
        """Raises ``StoreError`` if it cannot be written; it still holds until the scene closes."""
        before, self.now = self.now, how(self.now)
        if self.now != before:
            self._slot.update(lambda stored: _content(how(stored or before)))


def _content(memory: CatMemory) -> dict[str, object]:
    games = {name: _entry(game) for name, game in memory.games.items()}
    return {"cat": memory.cat, "size": memory.size, "grade": memory.grade, "games": games}


def _entry(game: CatGame) -> dict[str, object]:
    """The cat's steps are kept too, as the player may have changed cats on the way."""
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
