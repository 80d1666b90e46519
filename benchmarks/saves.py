"""Opening very long saves and replays in the window, and going on from them."""

import time

from game.files.maps import load_map
from game.files.user.replay_folder import keep
from game.files.user.replays import record
from game.files.user.save_folder import SaveSlot, under_way
from game.files.user.saves import Save
from game.tactics.commands import Act, EndTurn, Move
from game.tactics.session.history import History
from game.ui.shell.requests import Continue, Watch

from .window import Window, new_home, show_window


def long_battle(path, units, commands):
    """Pairs of foes, who walk four cells apart and then back; on meeting, they fight."""
    pairs = [(pair % 10 * 10, pair // 10) for pair in range(units // 2)]
    rows = f"  {'.' * 100}\n" * (pairs[-1][1] + 1)
    entries = "".join(
        f"- {{at: [{x + dx}, {y}], team: {team}, health: 999, defense: 99}}\n"
        for x, y in pairs
        for dx, team in ((4, "blue"), (5, "red"))
    )
    path.write_text(f"tiles: |\n{rows}units:\n{entries}")
    scenario = load_map(path).content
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


def opened(request):
    """A window with that open, and the words for how long it took."""
    window = Window()
    window.frame()
    began = time.perf_counter()
    window.go(request)
    return window, f"{time.perf_counter() - began:.1f} s, {max(window.times['opening']):.0f} ms"


def milliseconds(work, *given):
    began = time.perf_counter()
    work(*given)
    return f"{1000 * (time.perf_counter() - began):.0f}"


def main():
    show_window()
    print("| Units, orders | Replay, and its longest frame | Save, likewise |", end=" ")
    print("An undo, ms | The next order, ms |\n|---|---|---|---|---|")
    for units, commands in ((2_000, 14_000), (200, 20_000)):
        path, players = new_home() / "long.yaml", {"blue": "person", "red": "person"}
        save, slot = Save(long_battle(path, units, commands), players, map_path=path), SaveSlot()
        slot.write(save)
        slot.release()
        replay, last = keep(record(save, path)).path, save.history.commands[-1]
        del save
        _, watching = opened(Watch(replay))
        window, going_on = opened(Continue([under_way()[0].path]))
        controls = window.scene.controls
        times = milliseconds(controls.step, -1), milliseconds(controls.order, last)
        print(f"| {units:,}, {commands:,} |", " | ".join((watching, going_on, *times)), "|")


if __name__ == "__main__":
    main()
