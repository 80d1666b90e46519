"""Zips put together byte by byte, as Windows and macOS write them, and as nothing should."""

import struct
import unicodedata
import zlib

from game.shipped import shipped
from tests.campaigns import battle, listing

DOS, UNIX = 0, 3
PICTURE = (shipped("maps") / "examples/salt-road/art/mule.png").read_bytes()
DUEL = battle("Duel").encode()
# The second byte of 淺 in GBK is a backslash, and が is two signs on a Mac.
BATTLES = ("1-渡口.yaml", "2-淺灘が.yaml")
ROAD = {
    "campaign.yaml": listing(*BATTLES).encode(),
    **dict.fromkeys(BATTLES, battle("Ford", more="include: 共用/规则.yaml\n").encode()),
    "共用/规则.yaml": "terrain: {f: {image: ../图片/café.png}}".encode(),
    "图片/café.png": PICTURE,
}


def entry(name, data=b"", **header):
    return {"name": name if isinstance(name, bytes) else name.encode(), "data": data, **header}


def zip_of(*entries):
    """Each entry may set ``system``, ``mode``, ``flags``, ``method``, ``size`` and ``crc``."""
    body, directory = bytearray(), bytearray()
    for each in entries:
        name, data, flags = each["name"], each["data"], each.get("flags", 0)
        packed = zlib.compress(data, 1, wbits=-15)
        sums = each.get("crc", zlib.crc32(data)), len(packed), each.get("size", len(data))
        start = struct.pack("<5H", 20, flags, each.get("method", 8), 0, 0x5A21)
        place = struct.pack("<5H2I", len(name), 0, 0, 0, 0, each.get("mode", 0) << 16, len(body))
        made_by = bytes([20, each.get("system", DOS)])
        directory += b"PK\1\2" + made_by + start + struct.pack("<3I", *sums) + place + name
        is_streamed = flags & 8  # its sums then follow its data
        body += b"PK\3\4" + start + struct.pack("<3I", *((0, 0, 0) if is_streamed else sums))
        body += struct.pack("<2H", len(name), 0) + name + packed
        body += b"PK\7\x08" + struct.pack("<3I", *sums) if is_streamed else b""
    end = struct.pack("<4H2IH", 0, 0, len(entries), len(entries), len(directory), len(body), 0)
    return bytes(body + directory + b"PK\5\6" + end)


def from_windows(files, top="", slash="/", encoding="gbk"):
    clutter = {"desktop.ini": "[.ShellClassInfo]".encode("utf-16"), "art/Thumbs.db": b"\xd0\xcf"}
    named = {top + name: data for name, data in {"art/": b"", **files, **clutter}.items()}
    return zip_of(*(entry(n.replace("/", slash).encode(encoding), d) for n, d in named.items()))


def from_mac(files, top=""):
    entries = [entry(top, system=UNIX, mode=0o40755)] if top else []
    for name, data in {**files, ".DS_Store": b"\0\0\0\1Bud1", "Icon\r": b""}.items():
        folder, slash, last = unicodedata.normalize("NFD", top + name).rpartition("/")
        both = {folder + slash + last: data, f"__MACOSX/{folder}{slash}._{last}": b"\0\5\x16\7"}
        entries += [entry(n, d, system=UNIX, mode=0o100644, flags=8) for n, d in both.items()]
    return zip_of(*entries)


def files_under(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}
