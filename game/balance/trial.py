"""The games to be played on a map, and what came of them."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import count
from pathlib import Path
from statistics import median_low
from typing import NamedTuple

from game.files.campaigns.journey import Hero
from game.files.maps.dump import as_document
from game.files.maps.load import MapFile, load_document
from game.files.user.replays import Result, outcome_of
from game.tactics.model.goals import Medal
from game.tactics.model.scenario import Scenario
from game.tactics.session.heroes import Gain, with_gains

from .games import Setup, Strategy, play
from .workers import in_workers


class Game(NamedTuple):
    result: Result
    medals: Sequence[Medal] = ()  # of a win by blue


Results = Mapping[Strategy, Sequence[Game]]  # by who played blue


@dataclass(frozen=True)
class Trial:
    file: MapFile[Scenario]
    games: Mapping[Strategy, int]  # how many, by who plays blue
    first: Setup = field(default_factory=Setup)  # each further game has the next seed
    heroes: Sequence[Hero] = ()  # those that bring gains from earlier battles

    @property
    def scenario(self) -> Scenario:
        """The map as it is played, with the heroes' gains."""
        gains = [Gain(hero.names, each) for hero in self.heroes for each in hero.gained]
        return with_gains(self.file.content, gains)

    @property
    def size(self) -> int:
        return sum(self.games.values())


class _Job(NamedTuple):
    path: Path
    document: str  # the map, as a save holds it: the file may differ, or change meanwhile
    setup: Setup


def play_trials(
    trials: Sequence[Trial], workers: int, show_progress: Callable[[int], None]
) -> Iterator[Results]:
    """Yield each trial's results in turn. With no workers, the games are played in this process.

    Before each game is waited for, ``show_progress`` is told how many are over.
    """
    jobs = (job for trial in trials for job in _jobs_of(trial))
    workers = min(workers, sum(trial.size for trial in trials))
    played = in_workers(_play_job, jobs, workers) if workers else map(_play_job, jobs)
    over = count()
    for trial in trials:
        results: dict[Strategy, list[Game]] = {blue: [] for blue in trial.games}
        for blue, many in trial.games.items():
            for _ in range(many):
                show_progress(next(over))
                results[blue].append(next(played))
        yield results


def _jobs_of(trial: Trial) -> Iterator[_Job]:
    document, first = json.dumps(as_document(trial.scenario)), trial.first
    for blue, many in trial.games.items():
        for seed in range(first.seed, first.seed + many):
            yield _Job(trial.file.path, document, replace(first, blue=blue, seed=seed))


def _play_job(job: _Job) -> Game:
    _, end = play(_scenario_in(job.path, job.document), job.setup)
    return Game(outcome_of(end), end.medals if end.winner == "blue" else ())


@lru_cache(maxsize=1)
def _scenario_in(path: Path, document: str) -> Scenario:
    return load_document(path, json.loads(document))


def won(games: Sequence[Game]) -> list[Game]:
    """The games that blue won."""
    return [game for game in games if game.result["winner"] == "blue"]


def drawn(games: Sequence[Game]) -> list[Game]:
    """The games that nobody won, with those that reached the limit of turns."""
    return [game for game in games if game.result["winner"] is None]


def turns_taken(games: Sequence[Game]) -> str:
    """The median length of any games, with the least and the most if they differ."""
    turns = sorted(game.result["turns"] for game in games)
    if not turns:
        return ""
    return f"{median_low(turns)}" + f" ({turns[0]}-{turns[-1]})" * (turns[0] != turns[-1])
