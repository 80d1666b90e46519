"""Finding the system's fonts.

pygame's list of them cannot be trusted for the weight: it keeps one file for "Segoe UI" and
"Segoe UI Light" alike, whichever it met last, and on macOS it knows only the files' names. So the
files are named here, and the list is asked where they may be.
"""

import os
import warnings
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import pygame

from .font_files import is_font

MAC_FOLDER = Path("/System/Library/Fonts")


class Face(NamedTuple):
    path: str
    name: str = ""  # which one, where the file is a collection


class Family(NamedTuple):
    name: str
    regular: Face
    bold: Face


def _family(name: str, regular: str, bold: str = "") -> Family:
    """Each weight is a file's name, and after any colon the face's, if not the family's."""
    weights = (weight.partition(":") for weight in (regular, bold or regular))
    return Family(name, *(Face(file, face or name) for file, _, face in weights))


LATIN = (
    _family("Segoe UI", "segoeui.ttf", "segoeuib.ttf"),
    _family(
        "Helvetica Neue", "HelveticaNeue.ttc:HelveticaNeue", "HelveticaNeue.ttc:HelveticaNeue-Bold"
    ),
    _family("Noto Sans", "NotoSans-Regular.ttf", "NotoSans-Bold.ttf"),
    _family("Open Sans", "OpenSans-Regular.ttf", "OpenSans-Bold.ttf"),
    _family("Ubuntu", "Ubuntu-R.ttf", "Ubuntu-B.ttf"),
    _family("Arial", "arial.ttf", "arialbd.ttf"),
    _family("DejaVu Sans", "DejaVuSans.ttf", "DejaVuSans-Bold.ttf"),
)
CHINESE = (
    _family("Microsoft YaHei", "msyh.ttc", "msyhbd.ttc"),
    _family("PingFang SC", "PingFang.ttc:PingFangSC-Regular", "PingFang.ttc:PingFangSC-Semibold"),
    _family(
        "Hiragino Sans GB",  # from macOS 15, PingFang is no longer a file that can be read
        "Hiragino Sans GB.ttc:HiraginoSansGB-W3",
        "Hiragino Sans GB.ttc:HiraginoSansGB-W6",
    ),
    _family("Noto Sans CJK SC", "NotoSansCJK-Regular.ttc", "NotoSansCJK-Bold.ttc"),
    _family("Noto Sans SC", "NotoSansSC-Regular.otf", "NotoSansSC-Bold.otf"),
    _family("Source Han Sans SC", "SourceHanSansSC-Regular.otf", "SourceHanSansSC-Bold.otf"),
    _family("WenQuanYi Micro Hei", "wqy-microhei.ttc"),
    _family("WenQuanYi Zen Hei", "wqy-zenhei.ttc"),
    _family("SimHei", "simhei.ttf"),
    _family("Heiti SC", "STHeiti Light.ttc", "STHeiti Medium.ttc"),
)


def installed(families: Iterable[Family], bold: bool) -> Iterator[Face]:
    """Yield a face for each of the families that is installed and can be opened, in order."""
    for family in families:
        face = family.bold if bold else family.regular
        if path := next(filter(is_font, _places(family.name, face.path, bold)), None):
            yield Face(str(path), face.name)


def _places(family: str, file: str, bold: bool) -> Iterator[Path]:
    if windows := os.environ.get("WINDIR"):
        yield Path(windows, "Fonts", file)
    yield MAC_FOLDER / file
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # pygame warns where there is no font list to ask
        # Asked for a font that it lacks, match_font may answer with a poor stand-in.
        is_listed = family.replace(" ", "").lower() in pygame.font.get_fonts()
    if is_listed and (listed := pygame.font.match_font(family, bold)):
        yield Path(listed).with_name(file)
        yield Path(listed)
