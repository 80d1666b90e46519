"""Finds a winning game for each shipped battle, for the test that replays them.

Run it after changing a battle, the rules or the computer. `master` plays blue on one seed
after another, until it wins; red plays exactly as it does in the window.
"""

import json
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from game.files.maps.catalog import maps_in, short_name
from game.files.maps.load import load_map
from game.files.user.saves import command_entry
from game.shipped import shipped
from game.tactics.battle import Battle
from game.tactics.computer import plan_turn
from game.tactics.rules import perform

TRIES = 12
WINS = Path(__file__).resolve().parents[1] / "tests" / "cases" / "wins"


def attempt(scenario, seed):
    battle, orders = Battle.start(scenario), []
    while battle.outcome is None:
        if battle.team == "blue":
            commands = plan_turn(battle, "master", seed)
            orders += commands
        else:
            commands = plan_turn(battle, scenario.opponent, 0)
        for command in commands:
            battle, _ = perform(battle, command)
    return (battle.turn, orders) if battle.outcome.winner == "blue" else None


def record(path):
    scenario = load_map(path).content
    wins = ((seed, win) for seed in range(TRIES) if (win := attempt(scenario, seed)))
    seed, (turns, orders) = next(wins, (None, (0, [])))
    if seed is None:
        return f"{path.name}: NO WIN in {TRIES} tries"
    lines = ",\n".join(json.dumps(command_entry(order)) for order in orders)
    (WINS / f"{short_name(path)}.json").write_text(f"[\n{lines}\n]\n")
    return f"{path.name}: won at try {seed + 1}, in {turns} turns"


if __name__ == "__main__":
    WINS.mkdir(exist_ok=True)
    with ProcessPoolExecutor() as pool:
        print(*pool.map(record, maps_in(shipped("maps") / "battles")), sep="\n")
