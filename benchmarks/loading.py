"""Time and peak memory to open large maps and to refuse files past a limit, beside PyYAML.

Each file is read in a new process, and the time includes starting Python. Linux only.
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from .generated import mirrored_text

OURS = """
import sys
from pathlib import Path
from game.files.maps import BadFileError, load_map
try:
    field = load_map(Path(sys.argv[1])).content.field
    for movement in ("foot", "horse", "wing"):
        field.grid(movement)
    print("opened")
except BadFileError as error:
    print("refused:", error.problems[0].cause.key)
"""
PEAK = "\nprint(next(line for line in open('/proc/self/status') if 'VmHWM' in line).split()[1])"
PYYAML = "import sys, yaml; yaml.load(open(sys.argv[1], 'rb'), yaml.CSafeLoader)"


def text_map(side, between="", symbols="......ffh~"):
    dice = Random(side)
    rows = [["."] * 2 + dice.choices(symbols, k=side - 2) for _ in range(side)]
    units = f"units: [{{at: [0, 0]}}, {{at: [0, {side - 1}], team: red}}]\n"
    block = "".join(f"  {between.join(row)}\n" for row in rows)
    return f"terrain: {{林: 2}}\n{units}tiles: |\n{block}"


def list_map(width, height):
    return "tiles:\n" + f"- [{','.join('1' * width)}]\n" * height


def files():
    """Name, text, and whether PyYAML can safely be given it too."""
    for side in (20, 250, 1000):
        yield f"{side} x {side} text", text_map(side), True
    yield "1000 x 1000 text, 2,000 units", mirrored_text(0, 1000, 1000, army=1000), True
    yield "1000 x 1000, commas and Chinese", text_map(1000, ",", "...林"), True
    yield "1000 x 1000 as lists", list_map(1000, 1000), True
    yield "1001 x 1001 text", text_map(1001), False
    yield "1000 x 1001 as lists", list_map(1000, 1001), False
    yield "1500 x 1500 as lists", list_map(1500, 1500), False
    yield "9 MB", text_map(3000), False
    yield "8 MB of line ends", "\r\n" * 4_000_000, False
    yield "100,000 units", "tiles: .\nunits:\n" + "- {at: [0, 0]}\n" * 100_000, False
    yield "nested 1,000,000 deep", "a: " + "[" * 1_000_000, False
    yield "3,000,000 values", "a: [" + "1," * 3_000_000 + "]", False
    aliases = "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(12))
    yield "aliases to 10^11 values", "a0: &a0 [1]\n" + aliases, False


def measure(program, path):
    began = time.perf_counter()
    output = subprocess.check_output([sys.executable, "-c", program + PEAK, path], text=True)
    *said, kilobytes = output.splitlines()
    return f"{time.perf_counter() - began:.2f} s, {int(kilobytes) >> 10} MB", "".join(said)


def main():
    print("| file | result | Farstep | PyYAML's C loader alone |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "map.yaml"
        for name, text, with_peer in files():
            path.write_bytes(text.encode())
            cost, said = measure(OURS, path)
            print(f"| {name} | {said} | {cost} | {measure(PYYAML, path)[0] if with_peer else ''} |")


if __name__ == "__main__":
    main()
