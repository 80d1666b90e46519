"""Time and peak memory to open very long saves, each in a new process, and to go on. Linux only."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from game.files.maps import load_map
from game.files.user.save_folder import SaveSlot, under_way
from game.files.user.saves import Save
from game.tactics.commands import Act, EndTurn, Move
from game.tactics.session.history import History

OPEN = """
import sys, time
from pathlib import Path
from game.files.user.save_folder import SaveSlot
from game.tactics.commands import EndTurn
slot, began = SaveSlot(), time.perf_counter()
save = slot.open(Path(sys.argv[1]))
opened = time.perf_counter()
save = save.turned_to(save.history.at - 1)
undone = time.perf_counter()
slot.write(save.then(EndTurn())[0])
peak = next(line for line in open("/proc/self/status") if "VmHWM" in line).split()[1]
print(f"{opened - began:.2f} s, {int(peak) >> 10} MB | {undone - opened:.3f} s | ", end="")
print(f"{time.perf_counter() - undone:.2f} s")
"""


def long_battle(units, commands):
    """Pairs of foes, who walk four cells apart and then back; on meeting, they fight."""
    pairs = [(pair % 10 * 10, pair // 10) for pair in range(units // 2)]
    rows = f"  {'.' * 100}\n" * (pairs[-1][1] + 1)
    entries = "".join(
        f"- {{at: [{x + dx}, {y}], team: {team}, health: 999, defense: 99}}\n"
        for x, y in pairs
        for dx, team in ((4, "blue"), (5, "red"))
    )
    scenario = load_map(Path("long"), f"tiles: |\n{rows}units:\n{entries}".encode()).content
    orders = []
    for go in range(commands):
        side, is_returning = go % 2, go // 2 % 2
        for pair, (x, y) in enumerate(pairs):
            route = tuple((x + 4 + side + step * (2 * side - 1), y) for step in range(5))
            route = route[::-1] if is_returning else route
            unit = 2 * pair + side
            orders.append(
                Act(unit, route, unit - 1) if side and is_returning else Move(unit, route)
            )
        orders.append(EndTurn())
        if len(orders) >= commands:
            break
    return History.start(scenario, orders[:commands])


def main():
    print("| units, commands | opening | an undo | the next order, saved |\n|---|---|---|---|")
    for units, commands in ((2_000, 14_000), (200, 20_000)):
        with tempfile.TemporaryDirectory() as folder:
            os.environ["FARSTEP_HOME"] = folder
            players, slot = {"blue": "person", "red": "person"}, SaveSlot()
            slot.write(Save(long_battle(units, commands), players, map_path=Path("long.yaml")))
            slot.release()
            command = [sys.executable, "-c", OPEN, under_way()[0].path]
            figures = subprocess.check_output(command, text=True).strip()
            print(f"| {units:,}, {commands:,} | {figures} |")


if __name__ == "__main__":
    main()
