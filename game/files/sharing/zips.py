"""Reads a zip into memory, and refuses any that would not unpack safely on every system."""

import io
import os
import re
import stat
import unicodedata
import zipfile
import zlib
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path, PureWindowsPath
from typing import NamedTuple
from zipfile import ZipFile, ZipInfo

from game.files.disk.names import as_plain_name, is_portable
from game.files.maps.map_folder import ZIP_MARKS, read_bytes
from game.files.yamltext.problems import BadFileError, file_error
from game.files.yamltext.typos import shortened
from game.text.phrases import ExplainedError, phrase

SUFFIX = ".zip"
MOST_FILES = 1_000
MOST_BYTES = 64 << 20
LONGEST_PATH = 160  # Windows allows 260 characters, with those of the user's folder
_MOST_ENTRIES = 20 * MOST_FILES  # with folders and clutter
_ENTRY_MARK = b"PK\1\2"
_ENCRYPTED, _IN_UTF8 = 0x1, 0x800  # flags of an entry
_UNIX = 3  # as the system that made an entry; a Mac says so too
_CLUTTER = re.compile(r"(?i)__MACOSX|\._.*|\.DS_Store|Icon\r|desktop\.ini|Thumbs\.db|\.git")
_LIKE_GBK = re.compile(rb"[\xb0-\xf7][\xa1-\xfe]|[\x81-\xfe]{3}")  # as no Western word is
_SIGNS_OF_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, OverflowError)
_TOO_BIG = phrase("zip.too_big", limit=MOST_BYTES >> 20)
_TOO_MANY = phrase("zip.too_many", limit=MOST_FILES)


class Zip(NamedTuple):
    path: Path
    name: str  # for the folder that it is unpacked to
    files: Mapping[Path, bytes]  # by their path from that folder


def is_zip(path: Path) -> bool:
    """Whether the file is meant as a zip, by its name or its content."""
    try:
        return read_bytes(path, 4).startswith(ZIP_MARKS) or path.suffix.lower() == SUFFIX
    except BadFileError:
        return False


def read_zip(path: Path, data: bytes | None = None) -> Zip:
    """The zip in ``data`` or else in the file, less any top folder. Raises ``BadFileError``."""
    try:
        files = _files_in(read_bytes(path, MOST_BYTES) if data is None else data)
    except ExplainedError as error:
        raise file_error(path, error.cause) from None
    except NotImplementedError:
        raise file_error(path, phrase("zip.method")) from None
    except _SIGNS_OF_DAMAGE:
        raise file_error(path, phrase("zip.damaged")) from None
    top = Path(os.path.commonpath([name.parent for name in files] or [Path()]))
    inside = {name.relative_to(top): content for name, content in files.items()}
    return Zip(path, as_plain_name(top.name or path.stem), inside)


def as_zip(files: Mapping[Path, bytes]) -> bytes:
    """A zip that is the same whenever the files are. Raises ``ExplainedError``."""
    _check_names(files)
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, content in sorted(files.items()):
            entry = ZipInfo(name.as_posix())
            entry.create_system, entry.external_attr = _UNIX, (stat.S_IFREG | 0o644) << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def _files_in(data: bytes) -> dict[Path, bytes]:
    if len(data) > MOST_BYTES:
        raise ExplainedError(_TOO_BIG)
    if data.count(_ENTRY_MARK) > _MOST_ENTRIES:  # even to list them would take long
        raise ExplainedError(_TOO_MANY)
    with ZipFile(io.BytesIO(data)) as archive:
        wanted = _wanted(archive.infolist())
        if len(wanted) > MOST_FILES:
            raise ExplainedError(_TOO_MANY)
        if sum(max(entry.file_size, entry.compress_size) for _, entry in wanted) > MOST_BYTES:
            raise ExplainedError(_TOO_BIG)
        _check_names(name for name, _ in wanted)
        return {name: _content(archive, entry) for name, entry in wanted}


def _wanted(entries: Sequence[ZipInfo]) -> list[tuple[Path, ZipInfo]]:
    """Each file with its name, less folders and what Windows and macOS put in by themselves."""
    wanted, encoding = [], _encoding_of([e for e in entries if not e.flag_bits & _IN_UTF8])
    for entry in entries:
        typed = entry.orig_filename if entry.flag_bits & _IN_UTF8 else _raw(entry).decode(encoding)
        if len(typed) > LONGEST_PATH:
            raise _about("zip.long_name", typed, limit=LONGEST_PATH)
        name = PureWindowsPath(unicodedata.normalize("NFC", typed))  # takes both kinds of slash
        if (name.anchor and typed != "/") or ".." in name.parts:  # some list the top as "/"
            raise _about("zip.outside", typed)
        if typed.endswith(("/", "\\")) or any(map(_CLUTTER.fullmatch, name.parts)):
            continue
        if stat.S_ISLNK(entry.external_attr >> 16):
            raise _about("zip.link", typed)
        wanted.append((Path(name.as_posix()), entry))
    return wanted


def _encoding_of(entries: Sequence[ZipInfo]) -> str:
    """The encoding of names that state none: UTF-8 from a Mac, and its code page from Windows."""
    names = b"/".join(map(_raw, entries))
    # 山 in GBK is valid UTF-8 too.
    first = [] if any(entry.create_system == _UNIX for entry in entries) else ["gb2312"]
    for encoding in (*first, "utf-8", *(["gbk"] if _LIKE_GBK.search(names) else [])):
        with suppress(UnicodeDecodeError):
            names.decode(encoding)
            return "gbk" if encoding == "gb2312" else encoding  # the two differ over · and —
    return "cp437"


def _raw(entry: ZipInfo) -> bytes:
    return entry.orig_filename.encode("cp437")  # which ``zipfile`` has taken it for


def _check_names(names: Iterable[Path]) -> None:
    """Raise for a name that Windows refuses, and for two that it would take for one."""
    files, spellings = set[str](), dict[str, Path]()
    for name in names:
        if not (name.parts and all(map(is_portable, name.parts))):
            raise _about("zip.bad_name", name.as_posix())
        for each in (name, *name.parents):
            key = each.as_posix().lower()
            is_taken = key in files or (each is name and key in spellings)
            if is_taken or spellings.setdefault(key, each).parts != each.parts:
                raise _about("zip.clash", each.as_posix(), other=spellings[key].as_posix())
        files.add(name.as_posix().lower())


def _content(archive: ZipFile, entry: ZipInfo) -> bytes:
    """Unpack no more than the entry claims to hold. If there is more, its checksum fails."""
    if entry.flag_bits & _ENCRYPTED:
        raise ExplainedError(phrase("zip.encrypted"))
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise NotImplementedError  # ``zipfile`` would unpack any other without a limit
    with archive.open(entry) as file:
        return file.read(entry.file_size + 1)


def _about(key: str, name: str, **values: object) -> ExplainedError:
    return ExplainedError(phrase(key, name=shortened(name, 80), **values))
