"""The regular and the bold face are found, whatever pygame's list of fonts says."""

import shutil
import struct
from pathlib import Path

import pygame
import pytest

from game.ui.system import font_files, installed_fonts
from game.ui.system.installed_fonts import CHINESE, LATIN, installed

A_FONT = Path(pygame.__file__).with_name("freesansbold.ttf")


@pytest.fixture
def system(tmp_path, monkeypatch):
    """Puts font files in a folder of a made-up system, whose list has only a Light one."""
    pygame.font.init()
    monkeypatch.setenv("WINDIR", str(tmp_path))
    monkeypatch.setattr(installed_fonts, "MAC_FOLDER", tmp_path / "mac")

    def install(folder, files, listed):
        (tmp_path / folder).mkdir()
        for file in [*files, "light.ttf"]:
            shutil.copy(A_FONT, tmp_path / folder / file)
        monkeypatch.setattr(pygame.font, "get_fonts", lambda: listed)
        monkeypatch.setattr(pygame.font, "match_font", lambda *_: tmp_path / folder / "light.ttf")

    return install


def first_faces(families):
    faces = (next(installed(families, bold)) for bold in (False, True))
    return [(Path(face.path).name, face.name) for face in faces]


@pytest.mark.parametrize(
    ("families", "folder", "files", "listed"),
    [
        (LATIN, "Fonts", ["segoeui.ttf", "segoeuib.ttf"], "segoeui"),
        (CHINESE, "Fonts", ["msyh.ttc", "msyhbd.ttc"], "microsoftyahei"),
        (LATIN, "linux", ["DejaVuSans.ttf", "DejaVuSans-Bold.ttf"], "dejavusans"),
    ],
)
def test_a_light_font_is_not_taken_for_the_regular_one(system, families, folder, files, listed):
    system(folder, files, [listed])
    assert [file for file, _ in first_faces(families)] == files


def test_a_font_under_another_file_name_is_still_used(system):
    system("linux", [], ["notosans"])
    assert first_faces(LATIN) == [("light.ttf", "Noto Sans")] * 2


@pytest.mark.parametrize(
    ("families", "file", "faces"),
    [
        (LATIN, "HelveticaNeue.ttc", ["HelveticaNeue", "HelveticaNeue-Bold"]),
        (CHINESE, "PingFang.ttc", ["PingFangSC-Regular", "PingFangSC-Semibold"]),
        (CHINESE, "Hiragino Sans GB.ttc", ["HiraginoSansGB-W3", "HiraginoSansGB-W6"]),
    ],
)
def test_a_macs_fonts_are_faces_of_collections(system, families, file, faces):
    system("mac", [file], [])
    assert first_faces(families) == [(file, face) for face in faces]


def collection(names, platform, encoding):
    """A file whose faces have nothing but a PostScript name; and where each face starts."""
    faces, starts = b"", []
    for name in (name.encode(encoding) for name in names):
        starts.append(12 + 4 * len(names) + len(faces))
        table = struct.pack(">9H", 0, 1, 18, platform, 0, 0, 6, len(name), 0) + name
        faces += struct.pack(">4xH6x4s4xII", 1, b"name", starts[-1] + 28, len(table)) + table
    return struct.pack(f">4s4x{1 + len(names)}I", b"ttcf", len(names), *starts) + faces, starts


@pytest.mark.parametrize(("platform", "encoding"), [(1, "mac-roman"), (3, "utf-16-be")])
@pytest.mark.parametrize(("name", "index"), [("Neue", 2), ("Neue-Bold", 1), ("Other", 0)])
def test_a_face_is_chosen_by_its_whole_name(tmp_path, monkeypatch, platform, encoding, name, index):
    data, starts = collection(["Neue-BoldItalic", "Neue-Bold", "Neue"], platform, encoding)
    (path := tmp_path / "faces.ttc").write_bytes(data)
    monkeypatch.setattr(font_files, "Font", lambda view, _: struct.unpack_from(">I", view, 12)[0])
    assert (font_files.opened(path, name, 12), path.read_bytes()) == (starts[index], data)
