"""The manual's account of the library is whole, and its chase runs as it is typed."""

import inspect
import re
import subprocess
import sys
from pathlib import Path

import game.pathfinding
from game.pathfinding import DistanceMap, Grid, Reach
from game.pathfinding.dijkstra import plain_range

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "pathfinding.md").read_text("utf-8")


def test_the_first_code_on_the_page_is_the_plain_search_as_it_stands_in_the_source():
    assert re.search(r"^```python\n(.*?)^```", PAGE, re.S | re.M)[1] == inspect.getsource(
        plain_range
    )


def test_the_chase_ends_with_the_player_caught():
    [code] = re.findall(r"^### A roguelike chase\n.*?^```\w+\n(.*?)^```", PAGE, re.S | re.M)
    command = [sys.executable, "-c", code]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True, timeout=60)
    assert re.fullmatch(r"caught at \(\d+, \d+\)\n", done.stdout)


def test_every_public_name_is_in_the_reference():
    reference = PAGE.partition("## Reference")[2]
    methods = [name for kind in (Grid, Reach, DistanceMap) for name in vars(kind)]
    names = {*game.pathfinding.__all__, *methods} - {"Cell", "Shape"}
    assert [name for name in names if name[0] != "_" and name not in reference] == []
