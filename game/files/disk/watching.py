"""Notices when a file is saved, in place or by renaming another over it."""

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
    """Make it before reading the file, so that no save can fall between the two."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._known = self._last_seen = fingerprint(path)
        self._waited = 0.0

    def has_changed(self, seconds: float) -> bool:
        """True once for each save, when two looks agree: a half-written file does not count."""
        self._waited += seconds
        if self._waited < _SECONDS_BETWEEN_LOOKS:
            return False
        self._waited = 0
        before, self._last_seen = self._last_seen, fingerprint(self.path)
        if self._last_seen != before or before == self._known:
            return False
        self._known = before
        return True
