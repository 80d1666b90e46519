"""Guesses the encoding of a map file. Frozen: never extend it, and call it from nowhere else.

Release 1.0 opened maps saved as UTF-16, GBK or Windows-1252 with no mark to say so, and those maps
must go on opening to the same text. That is the only reason for it. Any other file becomes text in
one library call.
"""

import codecs
import re
from contextlib import suppress

from game.files.yamltext.problems import BadFileError, Problem
from game.files.yamltext.source import LINE_END, Source
from game.text.phrases import phrase

WESTERN = "cp1252"
_MARKS = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF32_LE, "utf-32-le"),  # before UTF-16, whose mark it starts with
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    ("\ufeff".encode("gb18030"), "gb18030"),
)
_RUN = re.compile("[A-Za-z]?[^\0-\x7f]+[A-Za-z]?")  # with the ASCII letters that it touches
_WORD = re.compile(
    "[A-Za-z]?[\xa0-\xbf×÷]+[A-Za-z]?|[\xa0-\u017f]"
    "|(?=.*[\xa0-\xbf×÷])[\xa0-\xff]+"
    "|(?=.*[A-Za-z])[A-Za-z\xa0-\u017f\u01a0-\u01dc\u0218-\u021b\u0300-\u0323]+"
    "|[\u0386-\u03ce]+|[\u0400-\u045f]+|[\u05d0-\u05ea]+|[\u0621-\u064a]+"
)  # signs, perhaps among Western letters; or letters of one living alphabet


def decode(name: str, data: bytes) -> Source:
    mark, encoding = next((pair for pair in _MARKS if data.startswith(pair[0])), (b"", ""))
    data = data[len(mark) :]
    encoding = encoding or _guess_encoding(data)
    try:
        typed = data.decode(encoding)
    except UnicodeDecodeError as error:
        lines = LINE_END.split(data[: error.start].decode(encoding, "replace"))
        problem = Problem(name, phrase("file.encoding"), len(lines), len(lines[-1]) + 1, lines[-1])
        raise BadFileError([problem]) from None
    return Source(name, typed, encoding, mark)


def _guess_encoding(data: bytes) -> str:
    """The likeliest encoding. In UTF-16, a map's ASCII keys put a zero in every other byte."""
    even, odd = data[::2].count(0), data[1::2].count(0)
    if max(even, odd) >= len("tiles"):
        return "utf-16-be" if even > odd else "utf-16-le"
    with suppress(UnicodeDecodeError):
        text = data.decode("utf-8")
        is_chance = _could_be_gbk(text) and not all(map(_WORD.fullmatch, _RUN.findall(text)))
        return "gb18030" if is_chance else "utf-8"
    if _reads_as_chinese(data):
        return "gb18030"
    # With one damaged byte in a UTF-8 file, pointing at it beats garbling all the rest.
    mostly_utf8 = not data.decode("utf-8", "ignore").isascii()
    return "utf-8" if mostly_utf8 else WESTERN


def _could_be_gbk(text: str) -> bool:
    """Whether this UTF-8 may be GBK by chance: 山 reads as ɽ, 平原 as ƽԭ, and 猫 as è."""
    if text.isascii() or re.search("[^\0-\u07ff]", text):
        return False
    try:
        text.encode().decode("gb2312")
    except UnicodeDecodeError:
        return False
    return True


def doubt_about(source: Source) -> str | None:
    """The key of a warning, where the encoding is not Unicode or was a close guess."""
    if source.encoding == "gb18030" and not source.mark:
        return "file.gbk"
    if source.encoding == WESTERN:
        return "file.western"
    if source.encoding != "utf-8" or source.mark or not _could_be_gbk(source.text):
        return None
    are_stray = (run.isalpha() and len(run) == 1 for run in _RUN.findall(source.text))
    return "file.maybe_gbk" if all(are_stray) else None


def _reads_as_chinese(data: bytes) -> bool:
    """Whether it is GBK. Western text may decode too, but as rare characters: Forêt, For阾."""
    try:
        text = data.decode("gb18030")
    except UnicodeDecodeError:
        return False
    rare = {char for char in set(text) if not char.encode("gb2312", "ignore")}
    rare.update(re.findall("(?<=[a-z])[^\0-\x7f](?=[a-z])", text))
    common = {char for char in set(text) if not char.isascii()} - rare
    in_latin_word = re.search("[A-Za-z][^\0-\x7f]|[^\0-\x7f][A-Za-z]", text)
    return len(common) > len(rare) or not in_latin_word
