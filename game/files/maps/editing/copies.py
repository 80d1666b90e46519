"""A copy of a map in the user's folder, with the shared rules and pictures that it names."""

import errno
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path, PureWindowsPath

from game.files.disk.names import is_plain_name
from game.files.disk.places import real_path, user_maps
from game.files.disk.writing import holds, numbered_paths, write_new
from game.files.maps.catalog import SUFFIXES
from game.files.maps.map_folder import PICTURE_SUFFIXES, read_bytes
from game.files.yamltext.problems import BadFileError

Companions = Mapping[Path, bytes]  # by their path from the map's folder


def file_stem(typed: str) -> str | None:
    """The name without ``.yaml``, after any folders. None unless it stays among the user's maps,
    every system allows it, and the map list shows it.
    """
    name = typed.strip()
    if (suffix := PureWindowsPath(name).suffix).lower() in SUFFIXES:
        name = name.removesuffix(suffix)
    parts = re.split(r"\s*[/\\]\s*", name)
    is_allowed = all(map(is_plain_name, parts)) and _is_users(user_maps().joinpath(*parts[:-1]))
    return "/".join(parts) if is_allowed else None


def free_stem(stem: str) -> str:
    paths = numbered_paths(user_maps() / f"{stem}.yaml")
    return next(p.stem for p in paths if not any(map(os.path.lexists, (p, p.with_suffix("")))))


def companions_of(file: Path, uses: Iterable[Path], *, with_rules: bool = True) -> Companions:
    """The content of each readable file that ``file`` uses. A copy is checked without the rest."""
    found, folder = {}, real_path(file).parent
    for path in uses:
        if with_rules or path.suffix.lower() in PICTURE_SUFFIXES:
            with suppress(BadFileError):
                found[path.relative_to(folder)] = read_bytes(path)
    return found


def place_for(stem: str, companions: Companions, *, may_number: bool) -> Path:
    """The path for a copy. With no folder named, and files still to copy, it gets its own folder.

    Raises ``FileExistsError`` if the name is taken and may not have a number added.
    """
    is_at_home = "/" in stem or all(
        _user_has(user_maps() / name, data) for name, data in companions.items()
    )
    for beside in numbered_paths(user_maps() / f"{stem}.yaml"):
        folder = beside.with_suffix("")
        taken = [beside, folder / beside.name if is_at_home else folder]
        if not any(map(os.path.lexists, taken)) and Path(beside.name) not in companions:
            return beside if is_at_home else folder / beside.name
        if not may_number:
            break
    raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST))


@contextmanager
def folder_for_copy(path: Path, companions: Companions) -> Iterator[None]:
    """Adds the files that a copy's folder lacks, and takes them away again if the block fails.

    Raises ``FileExistsError``, with the name, if the folder has a different file by one of them.
    """
    with ExitStack() as undo:
        for name, data in companions.items():
            if _user_has(file := path.parent / name, data):
                continue
            if os.path.lexists(file) or not _is_users(file):
                raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), name.as_posix())
            for folder in reversed(file.parents):
                if not folder.exists():
                    folder.mkdir()
                    undo.callback(folder.rmdir)
            write_new(file, data)
            undo.callback(file.unlink)
        yield
        undo.pop_all()


def _user_has(path: Path, data: bytes) -> bool:
    return _is_users(path) and holds(path, data)


def _is_users(path: Path) -> bool:
    return real_path(path).is_relative_to(real_path(user_maps()))
