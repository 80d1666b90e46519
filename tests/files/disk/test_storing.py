"""A killed save spoils nothing."""

import re
import subprocess
import sys

import pytest

from game.files.maps.catalog import maps_in
from tests.drawn import ROOT

# Every save goes through these two functions. The process dies before their nth line.
DYING = """
import os, sys
from pathlib import Path
from game.files.disk import writing

lines_left = int(sys.argv[3])
def trace(frame, event, _):
    global lines_left
    if frame.f_code.co_filename != writing.__file__:
        return None
    lines_left -= event == "line"
    if lines_left < 0:
        os._exit(9)
    return trace
sys.settrace(trace)
getattr(writing, sys.argv[1])(Path(sys.argv[2]), b"new" * 1000)
"""


@pytest.mark.parametrize(("writer", "old"), [("write_atomically", b"old"), ("write_new", None)])
def test_dying_at_any_line_of_a_save_leaves_the_old_file_or_the_new(tmp_path, writer, old):
    found = []
    for line in range(100):
        path = tmp_path / str(line) / "map.yaml"
        path.parent.mkdir()
        if old:
            path.write_bytes(old)
        command = [sys.executable, "-c", DYING, writer, str(path), str(line)]
        status = subprocess.run(command, cwd=ROOT, check=False).returncode
        found.append(path.read_bytes() if path.exists() else None)
        assert maps_in(path.parent) == [path] * path.exists()
        if status != 9:
            break
    assert status == 0
    assert set(found[:-1]) == {old, b"new" * 1000}


def test_nothing_else_writes_files():
    ways = re.compile(r"""write_(text|bytes)\(|open\([^)]*["'][wxa]b?["']|image\.save\(|\.dump\(""")
    writers = {
        path.name for path in (ROOT / "game").rglob("*.py") if ways.search(path.read_text("utf-8"))
    }
    assert writers == {"writing.py", "quiet.py", "screenshot.py"}  # to the null device; to memory
