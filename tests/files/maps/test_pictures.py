"""What a picture's file decodes to."""

import struct
import subprocess
import sys

import pytest
from PIL import Image, ImageOps

from game.files.maps.pictures import check_header, decode_picture
from game.text.phrases import ExplainedError
from tests.drawn import ROOT
from tests.files.maps.picture_files import cut_off, orientation, png, saved
from tests.sizes import long

pytestmark = pytest.mark.filterwarnings("error")

RED, BLUE, CLEAR = (255, 0, 0, 255), (0, 0, 255, 255), "clear"
PAIR = Image.frombytes("RGBA", (2, 1), bytes(RED + BLUE))
HALF_CLEAR = Image.frombytes("RGBA", (2, 1), bytes((*RED, 0, 0, 255, 0)))
SOLID = PAIR.convert("RGB")
FRAMES = {"save_all": True, "append_images": [SOLID.rotate(180)]}


def top_row(data):
    picture = decode_picture("a", data).convert("RGBA")
    colors = (picture.getpixel((x, 0)) for x in range(picture.width))
    return [color if color[3] else CLEAR for color in colors]


def grey(shade):
    return (shade, shade, shade, 255)


def bmp(header, pixels):
    start = 14 + len(header)
    return b"BM" + struct.pack("<III", start + len(pixels), 0, start) + header + pixels


def windows_bmp(height, depth, pixels, *masks):
    fields = (2, height, 1, depth, 3 if masks else 0)
    header = struct.pack(f"<iiHHI20x{len(masks)}I", *fields, *masks)
    return bmp(struct.pack("<I", 4 + len(header)) + header, pixels)


def on_a_larger_page(gif):
    return gif[:6] + struct.pack("<HH", 9, 9) + gif[10:]


BGR_ROW, PALETTE = b"\0\0\xff\xff\0\0\0\0", bytes(RED[:3] + BLUE[:3])
FILES = {
    "palette PNG": (png(3, 8, b"\0\1", PLTE=PALETTE, tRNS=b"\xff\0"), [RED, CLEAR]),
    "part-clear palette": (
        png(3, 8, b"\0\1", PLTE=PALETTE, tRNS=b"\x80"),
        [(255, 0, 0, 128), BLUE],
    ),
    "1-bit grey": (png(0, 1, b"\x40", tRNS=b"\0\1"), [grey(0), CLEAR]),
    "4-bit grey": (png(0, 4, b"\x12", tRNS=b"\0\2"), [grey(17), CLEAR]),
    "8-bit grey": (png(0, 8, b"\x12\x02", tRNS=b"\0\2"), [grey(18), CLEAR]),
    "16-bit grey": (png(0, 16, b"\x60\1\x60\2", tRNS=b"\x60\2"), [grey(96), CLEAR]),
    "16-bit colour": (
        png(2, 16, b"\xff\0\0\0\0\0" + b"\1\2\3\4\5\6", tRNS=b"\1\2\3\4\5\6"),
        [RED, CLEAR],
    ),
    "PNG with a faulty note": (png(3, 8, b"\0\1", pHYs=b"?", PLTE=PALETTE), [RED, BLUE]),
    "PNG with faulty EXIF": (png(3, 8, b"\0\1", PLTE=PALETTE, eXIf=b"nonsense"), [RED, BLUE]),
    "EXIF that ends early": (saved(SOLID, "PNG", exif=orientation(1)[:-9]), [RED, BLUE]),
    "animated PNG": (saved(SOLID, "PNG", **FRAMES), [RED, BLUE]),
    "animated GIF": (saved(SOLID, "GIF", **FRAMES), [RED, BLUE]),
    "animated WebP": (saved(SOLID, "WEBP", lossless=True, **FRAMES), [RED, BLUE]),
    "clear GIF": (saved(HALF_CLEAR, "GIF"), [RED, CLEAR]),
    "clear WebP": (saved(HALF_CLEAR, "WEBP", lossless=True), [RED, CLEAR]),
    "GIF on a larger page": (on_a_larger_page(saved(SOLID, "GIF")), [RED, BLUE]),
    "CMYK JPEG": (saved(Image.new("CMYK", (1, 1), (0, 255, 255, 0)), "JPEG"), [RED]),
    "OS/2 BMP": (bmp(struct.pack("<IHHHH", 12, 2, 1, 1, 24), BGR_ROW), [RED, BLUE]),
    "top-down BMP": (windows_bmp(-2, 24, BGR_ROW + bytes(8)), [RED, BLUE]),
    "BMP with alpha": (saved(HALF_CLEAR, "BMP"), [RED, CLEAR]),
    "BMP with padding": (windows_bmp(1, 32, b"\0\0\xff\0\xff\0\0\0"), [RED, BLUE]),
    "16-bit BMP with alpha": (
        windows_bmp(1, 16, b"\0\xfc\x1f\0", 0x7C00, 0x3E0, 0x1F, 0x8000),
        [RED, CLEAR],
    ),
}


@pytest.mark.parametrize("name", FILES)
def test_every_kind_of_file_has_its_colours(name):
    data, colors = FILES[name]
    check_header(name, data)
    assert top_row(data) == colors


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize("number", range(1, 9))
def test_a_photo_is_turned_as_its_exif_says(kind, number, tmp_path):
    photo = Image.frombytes("L", (3, 2), bytes(range(0, 240, 40))).convert("RGB")
    photo.save(path := tmp_path / "photo", kind, exif=orientation(number))
    with Image.open(path) as file:
        upright = ImageOps.exif_transpose(file)
    found = decode_picture("a", path.read_bytes())
    assert found.size == upright.size == ((2, 3) if number > 4 else (3, 2))
    assert found.tobytes() == upright.tobytes()


@pytest.mark.parametrize("kind", ["JPEG", "GIF"])
def test_these_show_as_far_as_they_go_if_cut_off(kind):
    assert top_row(cut_off(kind)) == top_row(saved(Image.radial_gradient("L").convert("RGB"), kind))


@pytest.mark.parametrize(
    ("side", "key"), [(4_097, "too_large"), (10_000, "too_large"), (100_000, "vast")]
)
@pytest.mark.parametrize("read", [check_header, decode_picture])
def test_size_is_judged_by_the_header_alone(read, side, key):
    with pytest.raises(ExplainedError) as error:
        read("a", png(0, 8, b"", size=(side, side)))
    assert error.value.cause.key == f"image.{key}"


@pytest.mark.parametrize("line", ["check river-valley", long("screenshot river-valley {}")])
def test_pillow_is_not_imported_for_a_map_with_no_picture(tmp_path, line):
    code = "import sys; from game.cli import main; sys.exit(main() or 'PIL' in sys.modules)"
    arguments = [word.format(tmp_path / "shot.png") for word in line.split()]
    subprocess.run([sys.executable, "-c", code, *arguments], cwd=ROOT, check=True)
    assert (tmp_path / "shot.png").exists() == ("screenshot" in line)
