"""Another checkout's computer, played from a second process. This file is both ends of the pipe."""

import json
import subprocess
import sys
from pathlib import Path


class OtherCheckout:
    def __init__(self, folder):
        self._process = subprocess.Popen(
            [sys.executable, "-c", Path(__file__).read_text()],
            cwd=folder,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def plan(self, text, entries, seed):
        """`hard`'s next turn, after these commands on this map."""
        print(json.dumps([text, entries, seed]), file=self._process.stdin, flush=True)
        return json.loads(self._process.stdout.readline())


def serve():
    from game.files.maps import load_map
    from game.tactics.battle import Battle
    from game.tactics.commands import Act, EndTurn, Move
    from game.tactics.computer import plan_turn
    from game.tactics.rules import perform

    known, battle, done = None, None, 0
    for line in sys.stdin:
        text, entries, seed = json.loads(line)
        if known != (text, entries[:done]):
            battle, done = Battle.start(load_map(Path("generated"), text.encode()).content), 0
        for entry in entries[done:]:
            route = tuple(map(tuple, entry.get("route", ())))
            fields = [*(entry | {"route": route}).values()][1:] if route else []
            kind = {"move": Move, "act": Act, "end": EndTurn}[entry["do"]]
            battle, _ = perform(battle, kind(*fields))
        known, done = (text, entries), len(entries)
        names = {Move: "move", Act: "act", EndTurn: "end"}
        plan = [{"do": names[type(each)], **vars(each)} for each in plan_turn(battle, "hard", seed)]
        print(json.dumps(plan), flush=True)


if __name__ == "__main__":
    serve()
