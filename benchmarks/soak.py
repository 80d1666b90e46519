"""The tests' monkey, for much longer: no exception, no illegal state, and flat memory."""

import argparse
import gc
import os
import re
import tempfile
import threading
from pathlib import Path

from tests.ui.monkey import Monkey

PARTS = 10


def resident_megabytes():
    """Less mapped files, such as fonts, which count again for every size. Linux only."""
    return int(re.search(r"RssAnon:\s*(\d+)", Path("/proc/self/status").read_text())[1]) >> 10


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.soak", description=__doc__)
    parser.add_argument("--events", type=int, default=200_000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(FARSTEP_HOME=folder, SDL_VIDEODRIVER="dummy")
        monkey = Monkey(options.seed, Path(folder))
        print("| events | resident MB | Python objects | threads |\n|---|---|---|---|")
        for _ in range(PARTS):
            monkey.play(options.events // PARTS)
            gc.collect()
            counts = monkey.events, resident_megabytes(), len(gc.get_objects())
            print("|", *(f"{n:,} |" for n in (*counts, threading.active_count())), flush=True)
    print(*(f"{scene}: {count:,}" for scene, count in monkey.seen.most_common()), sep="\n")


if __name__ == "__main__":
    main()
