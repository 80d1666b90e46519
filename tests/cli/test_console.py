"""Closed, broken and foreign streams, and an old Python."""

import ast
import ctypes
import errno
import io
import json
import os
import runpy
import subprocess
import sys
from types import SimpleNamespace

import pytest

from game.cli import main
from tests.drawn import CASES, ROOT
from tests.sizes import long

BAD = str(CASES / "typed-maps" / "short-row.yaml")
FARSTEP = [sys.executable, ROOT / "main.py"]
on_posix = pytest.mark.skipif(os.name != "posix", reason="needs a shell that can close a stream")


def in_shell(redirection, *arguments):
    command = ["sh", "-c", f'exec "$@" {redirection}', "sh", *FARSTEP, *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False)


@on_posix
@pytest.mark.parametrize("redirection", ["2>&-", long("2</dev/null")])
def test_with_standard_error_closed_json_is_whole_and_alone(run, tmp_path, redirection):
    path = tmp_path / "warned.yaml"
    path.write_text("tiles: .X..\nunits: [{at: [0, 0]}, {at: [3, 0], team: red}]")
    assert "warning" in run("check", path)[2]
    done = in_shell(redirection, "simulate", path, "--games", "3", "--json")
    assert (done.returncode, json.loads(done.stdout)["games"]) == (0, 3)
    done = in_shell(redirection, "range", "--json")
    assert (done.returncode, done.stdout) == (2, "")


@on_posix
@pytest.mark.parametrize(("name", "status"), [("the-ford", 0), long(BAD, 1)], ids=["good", "bad"])
def test_with_standard_output_closed_the_status_still_tells(name, status):
    done = in_shell(">&-", "check", name)
    assert (done.returncode, bool(done.stderr)) == (status, bool(status))


@pytest.mark.parametrize(
    ("maps", "status", "both"),
    [
        (["the-ford", BAD], 1, True),
        long(["the-ford"], 0, False),
        long(["the-ford", BAD], 1, False),
        long(["the-ford"], 0, True),
        long([BAD, "the-ford"], 1, False),
        long([BAD, "the-ford"], 1, True),
    ],
)
def test_a_reader_that_has_left_changes_no_status(maps, status, both):
    reading, writing = os.pipe()
    os.close(reading)
    errors = writing if both else subprocess.PIPE
    done = subprocess.run([*FARSTEP, "check", *maps], stdout=writing, stderr=errors, check=False)
    os.close(writing)
    assert (done.returncode, b"Error" in (done.stderr or b"")) == (status, False)


@pytest.mark.parametrize(
    ("code", "status", "said"),
    [(errno.EINVAL, 0, ""), (errno.ENOSPC, 1, "farstep: the output could not be written: no\n")],
)
def test_a_closed_pipe_on_windows_is_no_error_but_a_full_disk_is(
    capsys, monkeypatch, code, status, said
):
    class Failing(io.StringIO):
        def write(self, _):
            raise OSError(code, "no")

    monkeypatch.setattr(sys, "stdout", Failing())
    assert (main(["check", "the-ford"]), capsys.readouterr().err) == (status, said)


@pytest.mark.parametrize(
    ("is_pipe", "code_page", "chosen", "expected"),
    [
        (True, 936, "", "正常".encode("gbk")),
        (True, 65001, "", "正常".encode()),
        (True, 437, "", rb"\u6b63"),
        (True, 0, "", "正常".encode()),  # no console
        (False, 936, "", "正常".encode()),
        (True, 936, "cp1252", rb"\u6b63"),
    ],
)
def test_on_windows_a_pipe_gets_the_consoles_code_page_and_a_file_utf8(
    monkeypatch, tmp_path, is_pipe, code_page, chosen, expected
):
    kernel32 = SimpleNamespace(GetConsoleOutputCP=lambda: code_page)
    reading, writing = os.pipe() if is_pipe else [tmp_path / "out.txt"] * 2
    with open(writing, "w", encoding="cp1252") as out, monkeypatch.context() as patch:  # noqa: PTH123
        patch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel32), raising=False)
        patch.setenv("PYTHONIOENCODING", chosen)
        patch.setattr(sys, "stdout", out)
        patch.setattr(sys, "platform", "win32")
        assert main(["--lang", "zh", "check", "the-ford"]) == 0
    with open(reading, "rb") as written:  # noqa: PTH123
        assert expected in written.read()


def test_an_old_python_is_told_which_is_needed(monkeypatch):
    ast.parse((ROOT / "main.py").read_text("ascii"), feature_version=(3, 4))
    monkeypatch.setattr(sys, "version_info", (3, 9, 6))
    with pytest.raises(SystemExit, match=r"Python 3\.11 or newer is needed, and this is 3\.9"):
        runpy.run_path(str(ROOT / "main.py"), run_name="__main__")
