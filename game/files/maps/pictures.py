"""Decodes a map's picture, for ``check`` and the window alike.

Import it only when a picture is met: Pillow is slow to import, and most maps have none.
"""

import re
import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from io import BytesIO

from PIL import Image, ImageFile, WebPImagePlugin

from game.text.phrases import ExplainedError, phrase

from . import limits

# Naming WebP's plugin saves Pillow from importing all that it has in search of it.
_FORMATS = ("PNG", "JPEG", "GIF", "BMP", WebPImagePlugin.WebPImageFile.format)
_PNG, _JPEG, _END_OF_JPEG = b"\x89PNG\r\n\x1a\n", b"\xff\xd8", b"\xff\xd9"
_SIGNATURE = re.compile(rb"\x89PNG|\xff\xd8|GIF8|BM|RIFF....WEBP", re.DOTALL)
# AVIF, HEIC, JPEG 2000, TIFF, Netpbm and SVG. Maps that name one have always opened.
_OTHER_SIGNATURE = re.compile(rb"....(?:ftyp|jP)|II[*+]|MM\0\*|P[1-6]|<\?xml|<svg", re.DOTALL)
_SHOWN_CHUNKS = (b"IHDR", b"PLTE", b"tRNS", b"eXIf", b"IDAT", b"IEND")
_ORIENTATION = 0x0112  # a tag of EXIF
_TURN_FOR_ORIENTATION = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_decodable: set[bytes] = set()  # digests, as all of a campaign's battles may name one picture


def check_header(name: str, data: bytes) -> None:
    """Raises ``ExplainedError`` for what keeps a map from opening: no picture, or too large a one.

    A damaged picture does not, as the built-in look can stand in for it.
    """
    if _OTHER_SIGNATURE.match(data):
        return
    try:
        with _opened(name, data):
            pass
    except ExplainedError as error:
        if error.cause.key != "image.damaged":
            raise


def check_whole(name: str, data: bytes) -> None:
    """Raises ``ExplainedError`` for any picture that the window cannot show."""
    if (digest := sha256(data).digest()) not in _decodable:
        decode_picture(name, data)
        _decodable.add(digest)


def decode_picture(name: str, data: bytes) -> Image.Image:
    """The first frame, upright, in RGB or RGBA. Raises ``ExplainedError``."""
    with _opened(name, data) as file:
        match file.format:
            case "PNG":
                picture = _png_pixels(file, data)
            case "GIF":
                picture = _gif_pixels(file, data)
            case "BMP":
                picture = _bmp_pixels(file, data)
            case _:
                picture = file
        picture.load()
        if "transparency" in picture.info or picture.mode not in ("RGB", "RGBA"):
            picture = picture.convert("RGBA")
        return _upright(picture, file)


@contextmanager
def _opened(name: str, data: bytes) -> Iterator[ImageFile.ImageFile]:
    """Open a picture by its header alone, so that a vast one is refused before it is unpacked."""
    if not _SIGNATURE.match(data):
        raise ExplainedError(phrase("image.unknown", file=name))
    if data.startswith(_PNG):
        data = _without_notes(data)
    elif data.startswith(_JPEG):
        data += _END_OF_JPEG  # one that ends early shows as far as it goes
    limit = limits.PICTURE_SIDE
    try:
        with warnings.catch_warnings(action="ignore"):
            file = Image.open(BytesIO(data), formats=_FORMATS)
            if max(file.size) > limit:
                size = {"width": file.width, "height": file.height, "limit": limit}
                raise ExplainedError(phrase("image.too_large", file=name, **size))
            yield file
    except Image.DecompressionBombError:
        raise ExplainedError(phrase("image.vast", file=name, limit=limit)) from None
    except (OSError, ValueError, SyntaxError, EOFError, IndexError, struct.error):
        raise ExplainedError(phrase("image.damaged", file=name)) from None


def _without_notes(png: bytes) -> bytes:
    """The PNG without comments and colour profiles: Pillow refuses it for one faulty or long."""
    kept, start = [_PNG], len(_PNG)
    while start < len(png):
        end = start + 12 + int.from_bytes(png[start : start + 4])
        if png[start + 4 : start + 8] in _SHOWN_CHUNKS:
            kept.append(png[start:end])
        start = end
    return b"".join(kept)


def _png_pixels(file: ImageFile.ImageFile, data: bytes) -> Image.Image:
    """The PNG in 8 bits, to which Pillow brings neither 16-bit grey nor the clear colour."""
    depth, clear = data[24], file.info.get("transparency")
    if file.mode.startswith("I"):
        deep, shades = file.convert("I"), range(1 << 16)
        grey = deep.point([shade >> 8 for shade in shades], "L")
        alpha = deep.point([0 if shade == clear else 255 for shade in shades], "L")
        return Image.merge("LA", (grey, alpha))
    if clear and file.mode in ("1", "L") and clear < 1 << depth:
        file.info["transparency"] = clear * 255 // ((1 << depth) - 1)
    elif clear and file.mode == "RGB" and depth == 16:
        file.info["transparency"] = tuple(part >> 8 for part in clear)
    return file


def _gif_pixels(file: ImageFile.ImageFile, data: bytes) -> Image.Image:
    """The first frame without the page that it lies on, and as far as it goes if it ends early."""
    parser = ImageFile.Parser()  # unlike `load`, it keeps the pixels that it has read
    parser.feed(data)  # which opens the picture; the next call decodes it
    picture = parser.image
    assert picture is not None
    with suppress(OSError):
        parser.feed(b"")
    return picture.crop(file.tile[0][1])


def _bmp_pixels(file: ImageFile.ImageFile, data: bytes) -> Image.Image:
    """The BMP with any alpha that is kept in a pixel's spare bits, which Pillow would drop."""
    _, _, start, layout = file.tile[0]
    assert isinstance(layout, tuple)
    header_size, compression, alpha_mask = (
        int.from_bytes(data[at : at + 4], "little") for at in (14, 30, 66)
    )
    if layout[0] == "BGRX" and not compression:
        order = "BGRA"
    elif layout[0] == "BGR;15" and header_size >= 56 and alpha_mask:
        order = "BGRA;15"
    else:
        return file
    picture = Image.frombytes("RGBA", file.size, data[start:], "raw", order, *layout[1:])
    return picture if picture.getchannel("A").getbbox() else file


def _upright(picture: Image.Image, file: ImageFile.ImageFile) -> Image.Image:
    """The picture turned as its EXIF says. ``exif_transpose`` would copy it, or fail on any tag."""
    try:
        turn = _TURN_FOR_ORIENTATION.get(file.getexif().get(_ORIENTATION, 1))
    except (SyntaxError, ValueError, struct.error):
        return picture
    return picture if turn is None else picture.transpose(turn)
