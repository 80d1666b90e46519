"""Imports run one way, and only the window knows pygame."""

import ast
from importlib.util import resolve_name

import pytest

from .drawn import ROOT

MAY_IMPORT = {
    "pathfinding": set(),
    "tactics": {"pathfinding"},
    "cat": {"pathfinding"},
    "files": {"pathfinding", "tactics", "cat"},
    "console": {"pathfinding", "tactics", "cat", "files"},
    "ui": {"pathfinding", "tactics", "cat", "files", "pygame"},
    "cli": {"pathfinding", "tactics", "cat", "files", "console", "ui"},
}


def imported_by(path):
    package = ".".join(path.relative_to(ROOT).parts[:-1])
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_a_layer_imports_only_those_below_it(layer):
    paths = [*(ROOT / "game" / layer).rglob("*.py"), *(ROOT / "game").glob(f"{layer}.py")]
    assert paths
    for path in paths:
        used = {name.removeprefix("game.").split(".")[0] for name in imported_by(path)}
        assert used & {*MAY_IMPORT, "pygame"} <= {layer, *MAY_IMPORT[layer]}, path


def test_every_part_of_the_package_has_a_layer():
    parts = {path.stem for path in (ROOT / "game").iterdir() if not path.name.startswith("_")}
    assert parts == set(MAY_IMPORT)
