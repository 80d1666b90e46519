"""The files that a map names, shared rules and pictures: in its folder or below, and no other."""

import codecs
import os
import re
import stat
import unicodedata
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path, PureWindowsPath

from game.files.disk.places import real_path
from game.files.disk.writing import system_reason
from game.files.yamltext.problems import BadFileError, Problem, file_error
from game.files.yamltext.source import Source
from game.files.yamltext.typos import shortened
from game.text.phrases import ExplainedError, Phrase, phrase

from . import limits

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp")
ZIP_MARKS = (b"PK\3\4", b"PK\5\6")  # the second starts an empty one
_UTF16_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_CONTROL_BYTE = re.compile(rb"[\0-\x08\x0e-\x1f]")
_MAP_KEY = re.compile(rb"(?i)(?:tiles|units|name)\W{0,2}:")


class MapFolder:
    """Finds and reads the files that one map names. Its methods raise ``ExplainedError``."""

    def __init__(
        self, map_path: Path, checks_pictures: bool = True, decodes_pictures: bool = False
    ) -> None:
        self.root = real_path(map_path).parent
        self.checks_pictures = checks_pictures  # a save opens without its pictures
        self.decodes_pictures = decodes_pictures  # slow, so for `check` alone
        self.used: dict[Path, None] = {}  # in order, and with those that turned out bad
        self._checked_pictures: set[Path] = set()

    def find(self, name: str, beside: Path | None = None) -> Path:
        """The path of ``name``, taken from the folder of the file that it is written in."""
        typed = PureWindowsPath(name)  # which takes both kinds of slash, and knows a drive
        start = real_path(beside).parent if beside else self.root
        path = Path(os.path.normpath(start.joinpath(*typed.parts)))
        # A Mac may spell é as two signs, where a file from a zip has one.
        if not (unicodedata.is_normalized("NFC", name) or os.path.lexists(path)):
            return self.find(unicodedata.normalize("NFC", name), beside)
        is_inside = all(each.is_relative_to(self.root) for each in (path, real_path(path)))
        if typed.anchor or not is_inside:
            raise ExplainedError(phrase("include.outside", typed=shortened(name)))
        self.used[path] = None
        return path

    def check_picture(self, path: Path) -> None:
        """Raise for a bad picture, but only the first time, however often it is used."""
        if path not in self._checked_pictures:
            from .pictures import check_header, check_whole

            self._checked_pictures.add(path)
            check = check_whole if self.decodes_pictures else check_header
            try:
                check(path.name, self.read_picture(path))
            except ExplainedError as error:
                raise _fault_of(path, error.cause) from None

    def read_picture(self, path: Path) -> bytes:
        data = read_named(path, self.root)
        if path.suffix.lower() not in PICTURE_SUFFIXES:
            raise ExplainedError(phrase("image.unknown", file=path.name))
        return data


def read_named(path: Path, folder: Path) -> bytes:
    """The file's content. Errors name it from ``folder``, so that a wrong subfolder shows."""
    name = path.relative_to(folder).as_posix()
    try:
        data = read_bytes(path)
    except BadFileError as error:
        cause = phrase("include.bad", file=name, cause=error.problems[0].cause)
        raise _fault_of(path, cause) from None
    if len(data) > limits.FILE_BYTES:
        raise _fault_of(path, phrase("include.too_big", file=name, limit=limits.FILE_BYTES >> 20))
    return data


def _fault_of(path: Path, cause: Phrase) -> ExplainedError:
    """An error that is the named file's own, and so the same in every map that names it."""
    return ExplainedError(phrase(cause.key, **{**cause.values, "at_fault": real_path(path)}))


def not_yet_told(problems: Iterable[Problem], told: dict[object, Problem]) -> list[Problem]:
    """The problems with a cause that is not in ``told``, which gains them.

    Many maps may share one: a mistake in the rules that they include, or one missing picture.
    """
    new = []
    for problem in problems:
        located = replace(problem, file=str(real_path(Path(problem.file))))
        if (cause := problem.cause.values.get("at_fault", located)) not in told:
            told[cause] = problem
            new.append(problem)
    return new


def as_source(path: Path, data: bytes) -> Source:
    """The text of any file but a map, which must be UTF-8. Raises ``BadFileError``."""
    try:
        return Source(str(path), data.decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BadFileError([Problem(str(path), phrase("file.not_utf8"), line)]) from None


def why_not_text(data: bytes) -> Phrase | None:
    """What to say of a zip, a picture or any such file, in place of quoting a line of it."""
    if data.startswith(ZIP_MARKS):
        return phrase("file.is_zip")
    # A map may have control bytes, in UTF-16 or by a slip, but no text has eight zeros in a row.
    looks_typed = data.startswith(_UTF16_MARKS) or _MAP_KEY.search(data.replace(b"\0", b""))
    is_binary = bytes(8) in data or (_CONTROL_BYTE.search(data) and not looks_typed)
    return phrase("file.binary") if is_binary else None


def read_bytes(path: Path, limit: int = limits.FILE_BYTES) -> bytes:
    """The file's content. Reads no further than the size limit, and never from a pipe or device."""
    try:
        mode = path.stat().st_mode
        if stat.S_ISREG(mode):
            with path.open("rb") as file:
                return file.read(limit + 1)
        cause = phrase("file.folder" if stat.S_ISDIR(mode) else "file.special")
    except (FileNotFoundError, ValueError):
        cause = phrase("file.missing")
    except OSError as error:
        cause = phrase("file.unreadable", reason=system_reason(error))
    raise file_error(path, cause)
