"""What the computer's games say of a map, in words that claim no more than was measured."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import sqrt
from typing import NamedTuple

from game.files.campaigns.journey import Hero
from game.files.maps.checks.playability import lack_of
from game.tactics.battle import Battle
from game.tactics.model.names import joined
from game.tactics.model.scenario import Scenario
from game.tactics.puzzles import is_puzzle
from game.tactics.session.heroes import amounts_in
from game.tactics.solver import solve
from game.tactics.traits import TRAITS
from game.text.phrases import Phrase, phrase

from .games import Strategy
from .trial import Game, Results, Trial, drawn, won

GAMES: dict[Strategy, int] = {"idle": 4, "camp": 4, "easy": 12, "hard": 12, "master": 2}
_TOO_EASY = 1 / 2  # `easy` wins more than this share of its games
_OFTEN_DRAWN = 1 / 2  # `hard` and `master` draw at least this share of theirs
_TOO_HARD = 1 / 10  # they win less than this share


class Verdict(NamedTuple):
    key: str
    title: Phrase
    text: Phrase


def games_to_judge(scenario: Scenario, each: int | None = None) -> dict[Strategy, int]:
    """How many games the verdicts need of each player of blue. A sandbox or a puzzle needs none."""
    if scenario.is_sandbox or is_puzzle(scenario):
        return {}
    return {blue: each or usual for blue, usual in GAMES.items()}


def verdicts(trial: Trial, results: Results) -> list[Verdict]:
    """The battle's faults, or that it is sound; any gains assumed; and each medal not earned."""
    scenario, assumed = trial.scenario, _assumed_gains(trial.heroes)
    if scenario.is_sandbox:
        return [_verdict("sandbox", lack=lack_of(scenario))]
    if is_puzzle(scenario):
        keys = {True: "solvable", False: "unsolvable", None: "unsolved"}
        return [_verdict(keys[solve(Battle.start(scenario)).is_winnable]), *assumed]
    able = [*results["hard"], *results["master"]]
    sound = _verdict("sound", n=len(won(able)), games=len(able))
    wins = [game for games in results.values() for game in won(games)]
    return [*(_faults(results, able) or [sound]), *assumed, *_unearned_medals(scenario, wins)]


def _faults(results: Results, able: Sequence[Game]) -> list[Verdict]:
    """``able`` are the games of the levels that are most like a person."""
    idle, camp, easy, hard = results["idle"], results["camp"], results["easy"], results["hard"]
    faults = []
    if won(idle):
        faults.append(_verdict("idling", n=len(won(idle)), games=len(idle)))
    elif won(camp):
        faults.append(_verdict("camping", n=len(won(camp)), games=len(camp)))
    if len(won(easy)) > _TOO_EASY * len(easy):
        faults.append(_verdict("too_easy", n=len(won(easy)), games=len(easy)))
    # Between equals, so wide a lead is two standard deviations or more.
    if len(won(easy)) - len(won(hard)) > sqrt(len(easy) + len(hard)):
        faults.append(_verdict("rushing", n=len(won(easy)), games=len(easy), hard=len(won(hard))))
    if len(drawn(able)) >= _OFTEN_DRAWN * len(able):
        is_always = all(len(drawn(games)) == len(games) for games in (easy, able))
        key = "always_drawn" if is_always else "often_drawn"
        faults.append(_verdict(key, n=len(drawn(able)), games=len(able)))
    if not faults and len(won(able)) < _TOO_HARD * len(able):
        faults.append(_verdict("too_hard", n=len(won(able)), games=len(able)))
    return faults


def _assumed_gains(heroes: Sequence[Hero]) -> list[Verdict]:
    lists = []
    for hero in heroes:
        amounts = sum((Counter(amounts_in(each)) for each in hero.gained), Counter[str]())
        gains = [
            phrase(f"trait.{name}" if name in TRAITS else f"campaign.plus_{name}", n=n)
            for name, n in amounts.items()
        ]
        lists.append(phrase("campaign.hero_has", hero=hero.name, gains=joined(gains)))
    return [_verdict("gains", heroes=joined(lists, "common.clauses"))] if lists else []


def _unearned_medals(scenario: Scenario, wins: Sequence[Game]) -> Iterator[Verdict]:
    """Yield nothing where blue never won, as that says nothing of a medal."""
    for medal in dict.fromkeys(scenario.medals if wins else ()):
        if not any(medal in game.medals for game in wins):
            fact = phrase(
                f"balance.medal_{medal.key}",
                turns=medal.turn,
                cell=list(medal.flag or ()),
                quickest=min(game.result["turns"] for game in wins),
            )
            yield _verdict("medal", fact=fact, n=len(wins))


def _verdict(key: str, **values: object) -> Verdict:
    return Verdict(key, phrase(f"balance.{key}_title"), phrase(f"balance.{key}", **values))
