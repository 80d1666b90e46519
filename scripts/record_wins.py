"""Records a win of each battle, and of each of its medals, for the test that replays them.

Run it after changing a battle, the rules or the computer. A game is kept for as long as blue's
orders in it still win while the others play as in the window. Heroes have no improvements.

Where the search needs help, write blue's first goes, or all of them, in NAME.opening.txt beside the
record and in the same form, which `scripts/wins.py` describes. An empty line parts two openings.
"""

import argparse
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from game.files.campaigns.journey import medal_key
from game.files.maps.load import load_map
from game.files.yamltext.problems import BadFileError
from game.tactics.battle import Battle
from game.tactics.commands import IllegalCommandError
from game.tactics.model.goals import Medal

from .battles import named
from .win_search import Go, Search, opened
from .wins import earned, games_in, is_won, record_of, write_go

EFFORT = 600  # for each medal


def still_won(start: Battle, record: Path) -> Iterator[list[Go]]:
    for lines in games_in(record):
        with suppress(IllegalCommandError):
            if (game := opened(start, lines)) and is_won(game[-1].after):
                yield game


def find(
    start: Battle, wanted: Sequence[Medal], openings: list[list[Go]], effort: int, seed: int
) -> tuple[list[Go], bool]:
    """A win with those medals, or else the nearest to one. Each opening takes its turn."""
    search = Search(start, wanted, seed)
    lines = [search.games(opening) for opening in (*openings, [])]
    while True:
        for line in lines:
            if search.is_success(game := next(line)):
                return game, True
        if search.effort >= effort:
            return game, False


def as_text(game: Sequence[Go]) -> str:
    end = game[-1].after
    medals = ", ".join(medal_key(medal) for medal in end.medals if is_won(end))
    title = f"# {'Won' if is_won(end) else 'Not won'} in turn {end.turn}" + f": {medals}" * bool(
        medals
    )
    return "\n".join([title, *(write_go(go.before, go.commands) for go in game)]) + "\n"


def fewest(games: list[list[Go]]) -> list[list[Go]]:
    """Without those whose medals the others have."""
    kept: list[list[Go]] = []
    for game in sorted(games, key=lambda game: (-len(earned(game[-1].after)), len(game))):
        if not kept or earned(game[-1].after) - covered(kept):
            kept.append(game)
    return kept


def covered(games: list[list[Go]]) -> set[Medal]:
    return {medal for game in games for medal in earned(game[-1].after)}


def record(map_path: Path, path: Path, effort: int = EFFORT, seed: int = 0) -> list[str]:
    """Gives what could not be found. Raises ``IllegalCommandError`` for a mistaken opening."""
    start = Battle.start(load_map(map_path).content)
    openings = [opened(start, lines) for lines in games_in(path.with_suffix(".opening.txt"))]
    games, missed = list(still_won(start, path)), []
    for wanted in [*([medal] for medal in start.scenario.medals), []]:
        if games and covered(games).issuperset(wanted):
            continue
        game, is_found = find(start, wanted, openings, effort, seed)
        games += [game] * is_won(game[-1].after)
        if not is_found:
            missed.append((wanted, game))
    if games:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("\n".join(map(as_text, fewest(games))), "utf-8", newline="\n")
    else:
        path.unlink(missing_ok=True)
    return [
        f"NO WIN{''.join(f' with {medal_key(m)}' for m in wanted)}. The nearest:\n{as_text(game)}"
        for wanted, game in missed
        if not (wanted and covered(games).issuperset(wanted))
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("maps", nargs="*", metavar="MAP", help="or a folder; all shipped battles")
    parser.add_argument("--effort", type=int, default=EFFORT, help="goes of `hard`, for each medal")
    parser.add_argument("--seed", type=int, default=0, help="for another search")
    options, is_complete = parser.parse_args(), True
    try:
        for map_path in named(options.maps):
            path = record_of(map_path)
            try:
                missed = record(map_path, path, options.effort, options.seed)
            except IllegalCommandError as error:
                missed = [f"{path.with_suffix('.opening.txt')}: {error}"]
            lines = path.read_text("utf-8").split("\n") if path.exists() else []
            print(map_path.name, *(line for line in lines if line.startswith("#")), flush=True)
            print(*missed, sep="\n", end="\n" * bool(missed), flush=True)
            is_complete &= not missed
    except BadFileError as error:
        sys.exit(str(error))
    sys.exit(0 if is_complete else 1)


if __name__ == "__main__":
    main()
