"""A killed save spoils nothing."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from game.files.disk.writing import write_atomically, write_new
from game.files.maps.catalog import maps_in
from tests.drawn import ROOT
from tests.sizes import long
from tests.systems import makes_links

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
DYING_AT_FSYNC = """
import os, sys
from pathlib import Path
from game.files.disk.writing import write_atomically

os.fsync = lambda _: os._exit(9)
write_atomically(Path(sys.argv[1]), b"new")
"""


@pytest.mark.parametrize("apart", [4, long(1)])
@pytest.mark.parametrize(("writer", "old"), [("write_atomically", b"old"), ("write_new", None)])
def test_dying_at_any_line_of_a_save_leaves_the_old_file_or_the_new(tmp_path, writer, old, apart):
    found = []
    for line in range(0, 100, apart):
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
    # The others write to the null device, or to memory.
    assert writers == {"writing.py", "quiet.py", "console.py", "screenshot.py"}


def test_what_a_killed_save_left_is_swept_up_by_a_later_one(tmp_path):
    path = tmp_path / "map.yaml"
    subprocess.run([sys.executable, "-c", DYING_AT_FSYNC, path], cwd=ROOT, check=False)
    [left] = tmp_path.iterdir()
    (mine := tmp_path / ".farstep-notes.tmp").touch()
    write_atomically(path, b"new")
    assert left.exists()  # so young that another window may be writing it
    for old in (left, mine):
        os.utime(old, (0, 0))
    write_atomically(path, b"new")
    assert set(tmp_path.iterdir()) == {path, mine}


@pytest.mark.parametrize(("writer", "held"), [(write_atomically, "replace"), (write_new, "unlink")])
def test_a_file_that_a_scanner_holds_for_a_moment_is_written(tmp_path, monkeypatch, writer, held):
    refusals, real = [PermissionError(13, "in use")] * 2, getattr(Path, held)

    def when_free(*arguments, **options):
        if refusals:
            raise refusals.pop()
        return real(*arguments, **options)

    monkeypatch.setattr(Path, held, when_free)
    writer(tmp_path / "a", b"new")
    assert ((tmp_path / "a").read_bytes(), len(refusals) < 2) == (b"new", True)


@makes_links
def test_a_link_to_itself_is_an_error_and_spoils_no_list(tmp_path):
    (circle := tmp_path / "a.yaml").symlink_to("a.yaml")
    (tmp_path / "inner").symlink_to("inner")
    write_new(tmp_path / "b.yaml", b"")
    with pytest.raises(OSError, match="links"):
        write_atomically(circle, b"new")
    assert (circle.is_symlink(), maps_in(tmp_path)) == (True, [circle, tmp_path / "b.yaml"])
