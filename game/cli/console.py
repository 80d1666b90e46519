"""Standard output and error, made safe to write to whatever they are connected to."""

import codecs
import errno
import io
import os
import stat
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout, suppress
from pathlib import Path
from typing import TextIO, cast


class SafeStream:
    """Drops what cannot be written, so that a command goes on to its true exit status."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self.failure: OSError | None = None  # but for a reader that has left, as `head` does
        if isinstance(stream, io.TextIOWrapper):
            # Not every console has every letter.
            stream.reconfigure(encoding=_encoding_for(stream), errors="backslashreplace")

    def __getattr__(self, name: str) -> object:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        with self._forgiving():
            self._stream.write(text)
        return len(text)

    def flush(self) -> None:
        with self._forgiving():
            self._stream.flush()

    @contextmanager
    def _forgiving(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            if error.errno not in (errno.EPIPE, errno.EINVAL):  # the second is Windows's way
                self.failure = error
            # What is left in the buffer would fail again as Python exits.
            with suppress(OSError), Path(os.devnull).open("wb") as nowhere:
                os.dup2(nowhere.fileno(), self._stream.fileno())


def _encoding_for(stream: TextIO) -> str:
    """The encoding to write in, where Python's choice on Windows would garble Chinese.

    A file gets UTF-8. A pipe gets the console's code page, in which PowerShell reads it.
    """
    if sys.platform == "win32" and not (stream.isatty() or os.environ.get("PYTHONIOENCODING")):
        import ctypes

        with suppress(OSError, LookupError):
            is_pipe = stat.S_ISFIFO(os.fstat(stream.fileno()).st_mode)
            if is_pipe and (page := ctypes.windll.kernel32.GetConsoleOutputCP()):  # 0: no console
                return codecs.lookup(f"cp{page}").name
        return "utf-8"
    return stream.encoding


@contextmanager
def safe_console() -> Iterator[SafeStream]:
    """Wrap both streams, and give standard output. A closed one, ``None``, drops all text."""
    with ExitStack() as stack:
        out, err = (
            SafeStream(stream or stack.enter_context(Path(os.devnull).open("w", encoding="utf-8")))
            for stream in (sys.stdout, sys.stderr)
        )
        stack.callback(out.flush)
        with redirect_stdout(cast(TextIO, out)), redirect_stderr(cast(TextIO, err)):
            yield out
