"""What ``simulate`` prints: a sentence for one map, a table for several, or JSON."""

from collections.abc import Sequence
from itertools import takewhile
from pathlib import Path

from game.balance.trial import Game, Results, Trial, drawn, turns_taken, won
from game.balance.verdicts import Verdict
from game.files.campaigns.journey import medal_key
from game.files.maps.load import MapFile
from game.files.user.replays import UNFINISHED
from game.files.yamltext.problems import columns
from game.tactics.model.scenario import Scenario
from game.tactics.model.teams import Sides
from game.text.phrases import phrase
from game.text.texts import Texts, printable


def tally(games: Sequence[Game]) -> dict[str, float]:
    """The wins of blue; of red, which stands for all of blue's enemies; and of none."""
    blue, draws = len(won(games)), len(drawn(games))
    counts = {"games": len(games), "blue": blue, "red": len(games) - blue - draws, "draws": draws}
    if unfinished := sum(game.result["how"] == UNFINISHED for game in games):
        counts[UNFINISHED] = unfinished  # they count among the draws too
    turns = sum(game.result["turns"] for game in games)
    return {**counts, "mean_turns": round(turns / len(games), 1)}


def summary(texts: Texts, games: Sequence[Game], sides: Sides) -> str:
    if len(games) > 1:
        counts = tally(games)
        shares = {f"{name}_share": counts[name] / len(games) for name in ("blue", "red", "draws")}
        stopped = [texts("cli.unfinished", n=counts[UNFINISHED])] if UNFINISHED in counts else []
        enemy = phrase("cli.red" if sides.enemies_of("blue") == ("red",) else "cli.enemies")
        return " ".join([texts("cli.games", enemy=enemy, **counts, **shares), *stopped])
    result = games[0].result
    team = phrase(f"team.{result['winner'] or 'blue'}")
    if result["how"] == "rout" and result["winner"] != "blue" and sides.has_third_team:
        return texts("verdict.no_blue_left", n=result["turns"])
    return texts(f"ending.{result['how']}", team=team, n=result["turns"])


def json_row(
    texts: Texts, file: MapFile[Scenario], results: Results, verdicts: Sequence[Verdict]
) -> dict[str, object]:
    """A map's tally; or, with verdicts, one for each player of blue."""
    levels: dict[str, dict[str, object]] = {
        blue: {**tally(games), "medals": _medals(file.content, games)}
        for blue, games in results.items()
    }
    if not verdicts:
        [counts] = levels.values()
        return {"file": str(file.path), **counts}
    said = [{"key": verdict.key, "message": _in_words(texts, verdict)} for verdict in verdicts]
    return {"file": str(file.path), "levels": levels, "verdicts": said}


class Table:
    """A row for each map. The columns' widths are known before any game is played."""

    def __init__(self, texts: Texts, trials: Sequence[Trial]) -> None:
        self._texts = texts
        self.players = {blue: many for trial in trials for blue, many in trial.games.items()}
        self._names = _short_names([trial.file.path for trial in trials])
        self._has_draws = len(self.players) == 1  # or else the idlers' draws would swamp the rest
        keys = ["map", *["draws"] * self._has_draws, "turns", "medals"]
        name, *last = (texts(f"cli.column_{key}") for key in keys)
        longest = max(self._names.values(), key=columns, default="")
        fullest = [longest, *(f"{n}/{n}" for n in self.players.values()), *last]
        heads = [name, *self.players, *last]
        self._widths = [max(map(columns, pair)) for pair in zip(heads, fullest, strict=True)]
        self.heading = self._line(heads)

    def row(self, file: MapFile[Scenario], results: Results, verdicts: Sequence[Verdict]) -> str:
        """The map's line, with any verdicts under it."""
        cells = [self._names[file.path]]
        if every := [game for games in results.values() for game in games]:
            medals = (f"{key}: {n}" for key, n in _medals(file.content, every).items())
            cells += [f"{len(won(games))}/{len(games)}" for games in results.values()]
            cells += [str(len(drawn(every)))] * self._has_draws
            cells += [turns_taken(won(every)) or "-", ", ".join(medals)]
        said = (f"  {_in_words(self._texts, verdict)}" for verdict in verdicts)
        return "\n".join([self._line(cells), *said])

    def _line(self, cells: Sequence[str]) -> str:
        sized = zip(cells, self._widths, strict=False)
        return "  ".join(cell + " " * (width - columns(cell)) for cell, width in sized).rstrip()


def _short_names(paths: Sequence[Path]) -> dict[Path, str]:
    """Each path without the folders that all of them begin with."""
    by_depth = zip(*(path.parent.parts for path in paths), strict=False)
    shared = len(list(takewhile(lambda folders: len(set(folders)) == 1, by_depth)))
    return {path: printable(str(Path(*path.parts[shared:]))) for path in paths}


def _medals(scenario: Scenario, games: Sequence[Game]) -> dict[str, int]:
    """How many of the games earned each medal."""
    return {medal_key(m): sum(m in game.medals for game in games) for m in scenario.medals}


def _in_words(texts: Texts, verdict: Verdict) -> str:
    return texts("cli.verdict", title=verdict.title, text=verdict.text)
