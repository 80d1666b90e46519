"""``screenshot``: a map as the window would draw it."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.files.disk.writing import write_atomically
from game.files.maps.load import load_any
from game.files.yamltext.problems import BadFileError, Problem
from game.tactics.scenario import Scenario
from game.text.phrases import phrase
from game.text.texts import Texts

from .arguments import add_map, pair
from .common import load_named, write_file
from .unit_names import find_unit

SUMMARY = "draw a map as the window would, to a PNG file"


def add_arguments(parser: ArgumentParser) -> None:
    add_map(parser)
    parser.add_argument("out", metavar="OUT.png")
    parser.add_argument("--unit", metavar="NAME", help="select this unit")
    parser.add_argument(
        "--size",
        type=pair("x", "1280x720"),
        default=(1280, 720),
        metavar="WxH",
        help="in pixels (default: 1280x720)",
    )


def run(options: Namespace, texts: Texts) -> int:
    if not all(200 <= side <= 8000 for side in options.size):
        options.parser.error("each side of --size must be from 200 to 8000")
    file, out = load_named(options.map, texts, load_any), Path(options.out)
    if out.suffix.lower() != ".png":  # also keeps `screenshot a.yaml b.yaml` from ruining a map
        raise BadFileError([Problem(options.out, phrase("cli.not_png"))])
    unit = None
    if options.unit is not None:
        if not isinstance(file.content, Scenario):
            raise BadFileError([Problem(str(file.path), phrase("file.is_cat"))])
        unit = find_unit(texts, str(file.path), file.content, options.unit)
    from game.ui.screenshot import screenshot

    return write_file(out, screenshot(texts, file, unit, options.size), write_atomically, texts)
