"""The tests' monkey, for much longer: no exception, no illegal state, and flat memory."""

import argparse
import gc
import os
import tempfile
import threading
from pathlib import Path

from game.ui.system.memory import MemoryTrimmer
from tests.ui.monkey import Monkey
from tests.ui.player import WindowPlayer

from .window import megabytes

PARTS = 10


class WindowMonkey(Monkey, WindowPlayer):
    """It clicks on while slow answers are still on their way."""

    memory = MemoryTrimmer()

    def frame(self, events=(), seconds=0):
        has_drawn = super().frame(events, seconds)
        self.memory.follow(self.scene)
        return has_drawn


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.soak", description=__doc__)
    parser.add_argument("--events", type=int, default=200_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--no-resizing", action="store_true", help="stay at 1280x720")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(FARSTEP_HOME=folder, SDL_VIDEODRIVER="dummy")
        monkey = WindowMonkey(options.seed, Path(folder))
        if options.no_resizing:
            monkey.resize((1280, 720))
            monkey.resize = lambda _: None
        print("| events | resident MB | peak MB | Python objects | threads |\n" + "|---" * 5 + "|")
        for _ in range(PARTS):
            monkey.play(options.events // PARTS)
            gc.collect()
            counts = monkey.events, megabytes("VmRSS"), megabytes("VmHWM"), len(gc.get_objects())
            print("|", *(f"{n:,} |" for n in (*counts, threading.active_count())), flush=True)
    print(*(f"{scene}: {count:,}" for scene, count in monkey.seen.most_common()), sep="\n")


if __name__ == "__main__":
    main()
