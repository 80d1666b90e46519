"""``screenshot``: a map as the window would draw it."""

from argparse import Namespace
from pathlib import Path

from game.files.disk.writing import write_atomically
from game.files.maps.load import load_any
from game.files.yamltext.problems import file_error
from game.tactics.battle import Battle
from game.tactics.model.scenario import Scenario
from game.text.phrases import phrase
from game.text.texts import Texts

from .arguments import Parser, add_map, pair
from .common import write_file
from .names import find_unit, load_named

_LEAST, _MOST = 200, 8000  # pixels to a side


def add_arguments(parser: Parser) -> None:
    texts = parser.texts
    add_map(parser)
    parser.add_argument("out", metavar="OUT.png", help=texts("usage.picture"))
    parser.add_argument("--unit", metavar="NAME", help=texts("usage.select"))
    parser.add_argument(
        "--size",
        type=pair(texts, "x", "1280x720"),
        default=(1280, 720),
        metavar="WxH",
        help=texts("usage.picture_size"),
    )


def run(options: Namespace, texts: Texts) -> int:
    if not all(_LEAST <= side <= _MOST for side in options.size):
        options.parser.error(texts("usage.bad_size", least=_LEAST, most=_MOST))
    file, out = load_named(options.map, texts, load_any), Path(options.out)
    if out.suffix.lower() != ".png":  # also keeps `screenshot a.yaml b.yaml` from ruining a map
        raise file_error(options.out, phrase("cli.not_png"))
    unit = None
    if options.unit is not None:
        if not isinstance(file.content, Scenario):
            raise file_error(file.path, phrase("file.is_cat"))
        unit = find_unit(texts, str(file.path), Battle.start(file.content).units, options.unit)
    from game.ui.screenshot import screenshot

    return write_file(out, screenshot(texts, file, unit, options.size), write_atomically, texts)
