"""Names that a command will not give a file, and files that are no text."""

import gzip
import io
import random
import tarfile
import zipfile

import pytest

from game.files.disk.names import as_plain_name, is_plain_name
from game.files.maps.editing.copies import file_stem
from game.files.maps.load import load_any
from game.shipped import shipped

WRITERS = [("new",), ("new", "--bestiary"), ("new", "--cat"), ("skirmish", "--save")]
REFUSED = ["Part 1: Ford", "why?", "con", "COM1.v2", "nul .x", ".hidden", "end.", "a\tb", "x" * 61]
MAP = b"tiles: ..\nunits: [{at: [0, 0]}]\n"


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("name", REFUSED)
@pytest.mark.parametrize("command", WRITERS, ids=" ".join)
def test_a_name_that_the_editor_refuses_is_refused_by_every_command(run, tmp_path, command, name):
    status, _, err = run(*command, name)
    assert (file_stem(name), status, "every system" in err) == (None, 1, True)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("stem", "name"),
    [("1-old-ford", "Old ford"), ("渡口", "渡口"), ("no", "No"), ("12", "12"), ("a #1", "A #1")],
)
@pytest.mark.parametrize("kind", [(), ("--cat",)], ids=["map", "cat"])
def test_a_new_map_is_called_after_its_file(run, tmp_path, kind, stem, name):
    assert run("new", *kind, stem)[0] == 0
    assert load_any(tmp_path / f"{stem}.yaml").content.name.get("en") == name


def test_a_new_folders_name_is_checked_too(run, tmp_path):
    assert "`Part 1?`" in run("new", "Part 1?/ford")[2]
    assert not list(tmp_path.iterdir())
    assert run("new", "第一章　长路/console v1.2")[0] == 0
    assert (tmp_path / "第一章　长路" / "console v1.2.yaml").is_file()


@pytest.mark.parametrize("name", [*REFUSED, "", "...", "x" * 59 + " y"])
def test_any_name_can_be_made_plain(name):
    assert is_plain_name(as_plain_name(name))


def archived(kind):
    buffer = io.BytesIO()
    if kind == "zip":
        with zipfile.ZipFile(buffer, "w") as archive:
            archive.writestr("rules.yaml", "#\nclasses: {}\nbattles: []\n")
    else:
        with tarfile.open(fileobj=buffer, mode="w") as archive:
            entry = tarfile.TarInfo("a.yaml")
            entry.size = len(MAP)
            archive.addfile(entry, io.BytesIO(MAP))
    return buffer.getvalue()


BINARY = {
    "png": (shipped("maps") / "examples/salt-road/art/mule.png").read_bytes(),
    "gzip": gzip.compress(MAP * 9, mtime=0),
    "tar": archived("tar"),
    "zeros": bytes(500),
    "pdf": b"%PDF-1.4\n%\xe2\xe3\xcf\xd3\n" + b"1 0 obj\n" * 900 + random.Random(0).randbytes(99),
    **{f"random {size}": random.Random(size).randbytes(size) for size in (40, 900, 90_000)},
}
READERS = ["check", "play", "edit", "solve", "simulate", "range --unit a"]


@pytest.mark.parametrize("kind", BINARY)
@pytest.mark.parametrize("command", READERS)
def test_no_line_of_a_binary_file_is_quoted(run, tmp_path, command, kind):
    (tmp_path / "a.yaml").write_bytes(BINARY[kind])
    status, out, err = run(*command.split(), "a.yaml")
    assert (status, out) == (1, "")
    assert err == "a.yaml:1:1: this is not a text file, so it cannot be a map: name a .yaml file\n"


@pytest.mark.parametrize("command", ["edit", "solve", "range --unit a"])
def test_a_command_for_one_map_says_what_to_do_with_a_zip(run, tmp_path, command):
    (tmp_path / "a.zip").write_bytes(archived("zip"))
    status, _, err = run(*command.split(), "a.zip")
    assert (status, err.count("\n"), "`farstep play`" in err) == (1, 1, True)


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-32"])
def test_a_mistake_in_wide_text_is_still_located(run, tmp_path, encoding):
    (tmp_path / "a.yaml").write_bytes("name: 一\ntiles: .q\n".encode(encoding))
    assert run("check", "a.yaml")[2].startswith("a.yaml:2:9")
