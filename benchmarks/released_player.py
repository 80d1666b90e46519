"""Another checkout's computer, played from a second process. This file is both ends of the pipe."""

import json
import subprocess
import sys
import time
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
        """`master`'s next turn after these commands on this map, and its seconds of thought."""
        print(json.dumps([text, entries, seed]), file=self._process.stdin, flush=True)
        return json.loads(self._process.stdout.readline())


def serve():
    from game.files.maps import load_map
    from game.files.user.saves import command_entry, parse_command
    from game.tactics.battle import Battle
    from game.tactics.computer import plan_turn
    from game.tactics.rules import perform

    known, battle, done = None, None, 0
    for line in sys.stdin:
        text, entries, seed = json.loads(line)
        if known != (text, entries[:done]):
            battle, done = Battle.start(load_map(Path("generated"), text.encode()).content), 0
        for entry in entries[done:]:
            battle, _ = perform(battle, parse_command(entry))
        known, done = (text, entries), len(entries)
        began = time.process_time()
        plan = plan_turn(battle, "master", seed)
        seconds = time.process_time() - began
        print(json.dumps([[command_entry(each) for each in plan], seconds]), flush=True)


if __name__ == "__main__":
    serve()
