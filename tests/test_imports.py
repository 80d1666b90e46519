"""Imports run one way, with no circles, and only the window knows pygame."""

import ast
from graphlib import CycleError, TopologicalSorter
from importlib.util import resolve_name

import pytest

from game.tactics.traits import TRAITS
from tests.drawn import ROOT

BASE = {"shipped", "checkpoints", "text"}
RULES = {*BASE, "pathfinding", "tactics", "cat"}
PICTURE_FILES = {"files.maps.map_folder", "files.maps.pictures"}
DRAWING = {*RULES, "files", "pygame", "ui.system", "ui.toolkit"}
SCENE = {*DRAWING, "ui.art", "ui.board", "ui.garden", "ui.shell"}
# The longest name that fits a module is its part. A part may always import itself.
MAY_IMPORT = {
    "shipped": set(),
    "checkpoints": set(),
    "text": {"shipped"},
    "pathfinding": set(),
    "tactics": {"checkpoints", "text", "pathfinding"},
    "cat": {"checkpoints", "pathfinding"},
    "files": set(),
    "files.disk": set(),
    "files.yamltext": {"text"},
    "files.maps": {*RULES, "files.disk", "files.yamltext"},
    "files.user": {*RULES, "files.disk", "files.yamltext", "files.maps"},
    "files.campaigns": {*RULES, "files"},
    "files.sharing": {*RULES, "files"},
    "balance": {*RULES, "files"},
    "ui": {*RULES, "files", "pygame", "ui"},
    "ui.system": {"checkpoints", "pygame", "files.user.settings"},
    "ui.toolkit": {"pygame", "text", "ui.system"},
    "ui.audio": {"pygame", "ui.system"},
    "ui.art": {"pygame", "pathfinding", "tactics", "ui.toolkit"},
    "ui.board": {*RULES, *PICTURE_FILES, "pygame", "ui.system", "ui.toolkit", "ui.art"},
    "ui.garden": {*RULES, "pygame", "ui.system", "ui.toolkit", "ui.art", "ui.board"},
    "ui.shell": {*DRAWING, "ui.audio"},
    **{
        f"ui.scenes.{name}": SCENE
        for name in ("menu", "battle", "campaign", "cat", "lab", "skirmish")
    },
    "ui.scenes.editor": {*SCENE, "balance"},
    "cli": {*RULES, "files", "balance", "ui"},
}


def name_of(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


PATHS = {name_of(path): path for path in (ROOT / "game").rglob("*.py")}


def imported_by(source, package):
    """Every module, wherever it is imported: inside functions and under TYPE_CHECKING too."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            names = (f"{module}.{alias.name}" for alias in node.names)
            yield from (name if name in PATHS else module for name in names)


IMPORTS = {
    name: set(imported_by(path.read_bytes(), name_of(path.with_name("__init__.py"))))
    for name, path in PATHS.items()
}


def is_in(module, part):
    return f"{module.removeprefix('game.')}.".startswith(f"{part}.")


def part_of(module):
    return max((part for part in MAY_IMPORT if is_in(module, part)), key=len, default=None)


@pytest.mark.parametrize("part", MAY_IMPORT)
def test_a_part_imports_only_those_below_it(part):
    modules = [module for module in IMPORTS if part_of(module) == part]
    assert modules
    for module in modules:
        ours = [name for name in IMPORTS[module] if name.startswith(("game.", "pygame"))]
        allowed = [part, *MAY_IMPORT[part]]
        assert [name for name in ours if not any(is_in(name, p) for p in allowed)] == [], module


def test_every_module_has_a_part():
    assert [module for module in IMPORTS if part_of(module) is None] == ["game"]


def test_no_modules_import_each_other_in_a_circle():
    assert set(TopologicalSorter(IMPORTS).static_order()) >= set(PATHS)


@pytest.mark.parametrize("where", ["def later():", "if TYPE_CHECKING:"])
def test_a_hidden_circle_would_be_found(where):
    hidden = set(imported_by(f"{where}\n    from ..app import App", "game.ui.shell"))
    with pytest.raises(CycleError):
        TopologicalSorter(IMPORTS | {"game.ui.shell.scene": hidden}).prepare()


def test_only_the_map_loader_guesses_encodings():
    decoder = "game.files.maps.frozen_decoder"
    assert [module for module in IMPORTS if decoder in IMPORTS[module]] == ["game.files.maps.load"]


STRIKE_MODEL = "traits", "strike", "next_blow", "combat", "movement", "rules", "analysis.relays"
TRAIT_FLAGS = {"draws_counter", "needs_to_stand", "is_delayed", "delayer", "helper", "lends"}


def test_only_the_strike_model_reads_what_a_single_trait_does():
    def flags_in(module):
        nodes = ast.walk(ast.parse(PATHS[module].read_bytes()))
        return TRAIT_FLAGS & {node.attr for node in nodes if isinstance(node, ast.Attribute)}

    inside = {m for m in PATHS if any(is_in(m, f"tactics.{part}") for part in STRIKE_MODEL)}
    assert set().union(*map(flags_in, inside)) == TRAIT_FLAGS
    assert [module for module in PATHS.keys() - inside if flags_in(module)] == []


def test_no_module_outside_the_traits_imports_a_single_trait():
    singles = {f"game.tactics.traits.{key}" for key in TRAITS}
    outside = [module for module in IMPORTS if not is_in(module, "tactics.traits")]
    assert [module for module in outside if IMPORTS[module] & singles] == []
