"""Measures Win in one: every shipped puzzle, and the dailies of so many days.

python -m scripts.measure_puzzles [DAYS]
"""

import sys
import time
from collections import Counter, defaultdict
from datetime import date, timedelta
from statistics import median, quantiles

from game.files.maps import load_map
from game.files.maps.catalog import maps_in
from game.files.maps.win_in_one import FOLDER, daily
from game.tactics.battle import Battle
from game.tactics.puzzles.appraisal import appraise
from game.tactics.puzzles.lessons import lesson_of
from game.tactics.puzzles.odds import grade_of

FIRST_DAY = date(2027, 1, 1)


def measure_shipped() -> None:
    for path in maps_in(FOLDER):
        began, found = time.process_time(), appraise(Battle.start(load_map(path).content))
        grade, seconds = grade_of(found.odds or 0), time.process_time() - began
        print(f"{path.stem:28} sound: {found.is_sound}  {grade:8} {found.odds:5} {seconds:.2f} s")


def measure_dailies(days: int) -> None:
    """Each is proven anew, as `check` would."""
    seconds, odds, boards, sound = [], [], set(), 0
    by_rule = defaultdict(list)
    for day in (FIRST_DAY + timedelta(n) for n in range(days)):
        began, puzzle = time.process_time(), daily(day).file.content
        seconds.append(time.process_time() - began)
        by_rule[lesson_of(day).rule or "sight"].append(seconds[-1])
        found = appraise(Battle.start(puzzle))
        sound += found.is_sound
        odds.append(found.odds or 0)
        boards.add(puzzle.field.rows)
    print(f"{days} days: {sound} sound, on {len(boards)} boards; {Counter(map(grade_of, odds))}")
    for name, values in (("seconds", seconds), ("odds", odds)):
        cuts = quantiles(values, n=20)
        print(
            f"{name}: least {min(values):.2f}, median {cuts[9]:.2f}, "
            f"95% {cuts[18]:.2f}, most {max(values):.2f}"
        )
    print("median seconds:", ", ".join(f"{rule} {median(by_rule[rule]):.2f}" for rule in by_rule))


if __name__ == "__main__":
    measure_shipped()
    measure_dailies(int(sys.argv[1]) if sys.argv[1:] else 100)
