"""Small picture files, sound and faulty."""

import struct
import zlib
from io import BytesIO

from PIL import Image


def saved(picture, kind, **options):
    file = BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def orientation(number):
    exif = Image.Exif()
    exif[0x0112] = number
    return exif.tobytes()


def cut_off(kind):
    data = saved(Image.radial_gradient("L").convert("RGB"), kind)
    return data[: len(data) * 2 // 3]


def png(kind, depth, row, size=(2, 2), **chunks):
    """Two rows, in forms that neither pygame nor Pillow can write."""
    header = struct.pack(">IIBBBBB", *size, depth, kind, 0, 0, 0)
    chunks = {"IHDR": header, **chunks, "IDAT": zlib.compress((b"\0" + row) * 2), "IEND": b""}
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(data)) + body + struct.pack(">I", zlib.crc32(body))
        for name, data in chunks.items()
        for body in [name.encode() + data]
    )
