"""``skirmish``: a generated battle, in the window or as a map file."""

from argparse import Namespace

from game.files.disk.places import typed_path
from game.files.disk.writing import write_new
from game.files.maps.dump import as_map_text
from game.files.maps.skirmish import new_muster, scenario_of
from game.tactics.model.scenario import LEVELS, THEMES
from game.tactics.skirmish.setup import SEEDS, SHAPES, SIZES, Setup, any_seed
from game.text.texts import Texts

from .arguments import Parser, add_number
from .common import in_window, write_file
from .names import as_map_file

_CHOICES = {"size": SIZES, "shape": SHAPES, "theme": THEMES, "opponent": (*LEVELS, "person")}


def add_arguments(parser: Parser) -> None:
    texts = parser.texts
    add_number(parser, "--seed", SEEDS[0], SEEDS[-1], texts("usage.skirmish_seed"))
    for name, choices in _CHOICES.items():
        default = getattr(Setup, name)
        parser.add_argument(
            f"--{name}",
            type=str.lower,
            choices=choices,
            default=default,
            metavar=name.upper(),
            help=texts("usage.one_of", choices=", ".join(choices), default=default),
        )
    parser.add_argument("--save", metavar="FILE", help=texts("usage.skirmish_save"))


def run(options: Namespace, texts: Texts) -> int:
    seed = any_seed() if options.seed is None else options.seed
    setup = Setup(seed, options.size, options.shape, options.theme, options.opponent)
    if options.save is None:
        from game.ui.shell.requests import PlaySkirmish

        return in_window(texts, PlaySkirmish(setup))
    if setup.opponent == "person":
        options.parser.error(texts("usage.skirmish_person"))
    if not options.save.strip():
        options.parser.error(texts("usage.skirmish_no_file"))
    text = as_map_text(scenario_of(new_muster(setup)))
    return write_file(as_map_file(typed_path(options.save)), text.encode(), write_new, texts)
