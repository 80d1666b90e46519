"""Zips from any system open to the same files, and a bad one is refused for its own reason."""

import random
import tracemalloc
from pathlib import Path

import pytest

from game.files.campaigns.load import load_campaign
from game.files.sharing.unpacking import add_to_maps, contents_of, folder_holding
from game.files.sharing.zips import MOST_BYTES, MOST_FILES, read_zip
from game.files.yamltext.problems import BadFileError
from game.text.texts import LANGUAGES, Texts
from tests.campaigns import write_files
from tests.zips import DUEL, ROAD, UNIX, entry, files_under, from_mac, from_windows, zip_of

MAP = entry("a.yaml", DUEL)
SENT = {
    "Explorer": (from_windows(ROAD, "长路/"), "长路"),
    "Explorer, no folder": (from_windows(ROAD), "sent"),
    "PowerShell": (from_windows(ROAD, "长路/", slash="\\"), "长路"),
    "Windows set to UTF-8": (from_windows(ROAD, "长路/", encoding="utf-8"), "长路"),
    "flagged": (zip_of(*(entry(f"长路\\{n}", d, flags=0x800) for n, d in ROAD.items())), "长路"),
    "Finder": (from_mac(ROAD, "长路/"), "长路"),
    "Finder, no folder": (from_mac(ROAD), "sent"),
    "two folders deep": (from_mac(ROAD, "Downloads/长路/"), "长路"),
    "listed root": (zip_of(entry("/"), *(entry(n, d) for n, d in ROAD.items())), "sent"),
}


def read(data):
    return read_zip(Path("sent.zip"), data)


@pytest.mark.parametrize("maker", SENT)
def test_every_systems_zip_gives_the_same_campaign(home, maker):
    data, name = SENT[maker]
    folder = add_to_maps(read(data))
    assert (folder, files_under(folder)) == (home / "maps" / name, ROAD)
    assert load_campaign(folder / "campaign.yaml").problems == ()


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *((name, "gbk") for name in ("山", "平原", "戰場", "伊达·渡口", "第一章　渡口")),
        *((name, "cp437") for name in ("forêt", "größe", "café", "año")),
    ],
)
def test_a_short_name_is_not_taken_for_another_encoding(name, encoding):
    files = {f"{name}.yaml": DUEL}
    for data in (from_windows(files, encoding=encoding), from_mac(files)):
        assert list(read(data).files) == [Path(f"{name}.yaml")]


def test_a_name_pasted_into_a_map_on_a_mac_finds_its_file():
    files = {**ROAD, "共用/规则.yaml": "terrain: {f: {image: ../图片/cafe\u0301.png}}".encode()}
    assert list(contents_of(read(from_mac(files))).problems) == []


OUTSIDE = ["../b.yaml", "x/../../b", "..\\b.yaml", "/b.yaml", "C:\\b", "\\\\host\\c\\b", "../x/"]
REFUSED = [
    *((zip_of(MAP, entry(name)), "outside") for name in OUTSIDE),
    *((zip_of(MAP, entry(name)), "bad_name") for name in ("ab:c", "aux/b", "b.", "b\0c", ".. /b")),
    *((zip_of(MAP, entry(name)), "clash") for name in ("A.yaml", "a.yaml", "a.yaml/b")),
    (zip_of(entry("a.yaml/b"), MAP), "clash"),
    (zip_of(MAP, entry("Art/b"), entry("art/c")), "clash"),
    (zip_of(MAP, entry("é", system=UNIX), entry("e\u0301", system=UNIX)), "clash"),
    (zip_of(MAP, entry("b/" * 90 + "c")), "long_name"),
    (zip_of(MAP, entry("b", b"a.yaml", system=UNIX, mode=0o120777)), "link"),
    (zip_of(MAP, entry("b", b"c", flags=1)), "encrypted"),
    *((zip_of(MAP, entry("b", b"c", method=method)), "method") for method in (9, 12, 14)),
    (zip_of(MAP, entry("b", b"c", crc=1)), "damaged"),
    (zip_of(MAP, entry(b"\xff", flags=0x800)), "damaged"),
    *((data, "damaged") for data in (zip_of(MAP)[:-30], zip_of(MAP)[:40], b"", b"<html>")),
    (zip_of(MAP, *(entry(name, size=MOST_BYTES // 2) for name in "bc")), "too_big"),
    (zip_of(MAP, *(entry(str(n)) for n in range(MOST_FILES))), "too_many"),
    (zip_of(*[entry("b/")] * 21_000), "too_many"),
    *((data, "empty") for data in (zip_of(), from_mac({"rules.yaml": b"classes: {}", "b": b""}))),
]


@pytest.mark.parametrize(("data", "key"), REFUSED, ids=[key for _, key in REFUSED])
def test_a_bad_zip_is_refused_with_its_reason(data, key):
    with pytest.raises(BadFileError) as caught:
        contents_of(read(data))
    [problem] = caught.value.problems
    assert (problem.file, problem.cause.key) == ("sent.zip", f"zip.{key}")
    assert all(problem.message(Texts(language)) for language in LANGUAGES)


def test_an_entry_that_holds_more_than_it_claims_is_never_unpacked_whole():
    data = zip_of(MAP, entry("b", bytes(20 << 20), size=10))
    tracemalloc.start()
    with pytest.raises(BadFileError, match="damaged"):
        read(data)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 1 << 20


def test_any_damage_gives_a_refusal_or_only_true_files():
    dice, whole, refused = random.Random(0), from_mac({"a.yaml": DUEL, "山.txt": b"hill"}), 0
    for _ in range(600):
        data = bytearray(whole)
        for _ in range(dice.randint(1, 3)):
            data[dice.randrange(len(data))] = dice.choice([0, 255, dice.randrange(256)])
        try:
            files = read(bytes(data)).files
        except BadFileError:
            refused += 1
        else:
            assert files.get(Path("a.yaml"), DUEL) == DUEL
    assert refused > 100


def test_adding_never_overwrites_and_knows_what_it_has(home):
    mine = {"长路/campaign.yaml": b"mine", "长路-2.yaml": DUEL}
    write_files(home / "maps", mine)
    sent = read(from_mac(ROAD, "长路/"))
    assert folder_holding(sent) is None
    folder = add_to_maps(sent)
    assert files_under(home / "maps") == mine | {f"长路-3/{n}": d for n, d in ROAD.items()}
    assert folder_holding(read(from_windows(ROAD))) == folder
    (folder / "campaign.yaml").write_text("changed")
    assert folder_holding(sent) is None


def test_a_full_disk_leaves_nothing(home, monkeypatch):
    def write_bytes(path, data):
        if path.suffix == ".png":
            raise OSError(28, "No space left on device")
        path.touch()

    monkeypatch.setattr(Path, "write_bytes", write_bytes)
    with pytest.raises(BadFileError, match="No space"):
        add_to_maps(read(from_mac(ROAD)))
    assert list((home / "maps").iterdir()) == []
