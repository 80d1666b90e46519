"""From the bytes that an editor saved to text, remembering how to write them back."""

import codecs
import re
import stat
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from .limits import FILE_BYTES
from .problems import BadFileError, Problem, system_reason
from .texts import phrase

LINE_END = re.compile(r"\r{0,2}\n|[\r\x85\u2028\u2029]")
WESTERN = "cp1252"

_MARKS = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF32_LE, "utf-32-le"),  # before UTF-16, whose mark it starts with
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    ("\ufeff".encode("gb18030"), "gb18030"),
)


@dataclass(frozen=True)
class Source:
    """``typed`` is the file's text as saved; ``text`` is the same with every line end ``\\n``."""

    name: str
    typed: str
    text: str
    encoding: str = "utf-8"
    mark: bytes = b""


def read_bytes(path: Path) -> bytes:
    """The file's content. Reads no further than the size limit, and never from a pipe or device."""
    try:
        mode = path.stat().st_mode
        if stat.S_ISREG(mode):
            with path.open("rb") as file:
                return file.read(FILE_BYTES + 1)
        cause = phrase("file.folder" if stat.S_ISDIR(mode) else "file.special")
    except (FileNotFoundError, ValueError):
        cause = phrase("file.missing")
    except OSError as error:
        cause = phrase("file.unreadable", reason=system_reason(error))
    raise BadFileError([Problem(str(path), cause)])


def decode(name: str, data: bytes) -> Source:
    if len(data) > FILE_BYTES:
        raise BadFileError([Problem(name, phrase("file.too_big", limit=FILE_BYTES >> 20))])
    mark, encoding = next((pair for pair in _MARKS if data.startswith(pair[0])), (b"", ""))
    data = data[len(mark) :]
    encoding = encoding or _guess_encoding(data)
    try:
        typed = data.decode(encoding)
    except UnicodeDecodeError as error:
        lines = LINE_END.split(data[: error.start].decode(encoding, "replace"))
        problem = Problem(name, phrase("file.encoding"), len(lines), len(lines[-1]) + 1, lines[-1])
        raise BadFileError([problem]) from None
    return Source(name, typed, LINE_END.sub("\n", typed), encoding, mark)


def _guess_encoding(data: bytes) -> str:
    """Every map has ASCII keys, which in UTF-16 put a zero in every other byte."""
    even, odd = data[::2].count(0), data[1::2].count(0)
    if max(even, odd) >= len("tiles"):
        return "utf-16-be" if even > odd else "utf-16-le"
    with suppress(UnicodeDecodeError):
        text = data.decode("utf-8")
        # A short GBK name can be valid UTF-8 by chance: 山 reads as the phonetic letter ɽ.
        by_chance = re.search("[\u0220-\u02af]", text) and not re.search("[^\0-\u07ff]", text)
        if not (by_chance and _reads_as_chinese(data)):
            return "utf-8"
    if _reads_as_chinese(data):
        return "gb18030"
    # With one damaged byte in a UTF-8 file, pointing at it beats garbling all the rest.
    mostly_utf8 = not data.decode("utf-8", "ignore").isascii()
    return "utf-8" if mostly_utf8 else WESTERN


def _reads_as_chinese(data: bytes) -> bool:
    """Western text often decodes as GBK too (Forêt gives For阾), but as rare characters."""
    try:
        text = data.decode("gb18030")
    except UnicodeDecodeError:
        return False
    rare = {char for char in set(text) if not char.encode("gb2312", "ignore")}
    rare.update(re.findall("(?<=[a-z])[^\0-\x7f](?=[a-z])", text))
    common = {char for char in set(text) if not char.isascii()} - rare
    in_latin_word = re.search("[A-Za-z][^\0-\x7f]|[^\0-\x7f][A-Za-z]", text)
    return len(common) > len(rare) or not in_latin_word
