"""Notices when a file is saved, in place or by renaming another over it."""

from collections.abc import Iterable
from pathlib import Path

_SECONDS_BETWEEN_LOOKS = 0.08
# Some disks keep the time of a change only to two seconds, so small files are compared whole.
_COMPARED_WHOLE = 64_000


def fingerprint(path: Path) -> object:
    try:
        status = path.stat()
        is_small = status.st_size < _COMPARED_WHOLE and path.is_file()
        return (
            path.read_bytes() if is_small else (status.st_mtime_ns, status.st_size, status.st_ino)
        )
    except (OSError, ValueError):
        return None


class Watcher:
    """Watches a file. Make it before reading the file, so that no save can fall between the two."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._known = self._last_seen = {path: fingerprint(path)}
        self._waited = 0.0

    def also(self, others: Iterable[Path]) -> None:
        """From now on watch these too, in place of any others."""
        paths, known = [self.path, *others], self._known
        self._known = self._last_seen = {
            p: known[p] if p in known else fingerprint(p) for p in paths
        }

    def has_changed(self, seconds: float) -> bool:
        """True once for each save, when two looks agree: a half-written file does not count."""
        self._waited += seconds
        if self._waited < _SECONDS_BETWEEN_LOOKS:
            return False
        self._waited = 0
        before, self._last_seen = self._last_seen, {path: fingerprint(path) for path in self._known}
        if self._last_seen != before or before == self._known:
            return False
        self._known = before
        return True
