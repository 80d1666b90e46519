"""Maps written inline, for tests."""

from pathlib import Path
from textwrap import dedent

from game.files.maps.load import load_any

ROOT = Path(__file__).resolve().parents[1]
CASES = ROOT / "tests" / "cases"


def loaded(text):
    data = text if isinstance(text, bytes) else dedent(text).lstrip("\n").encode()
    return load_any(Path("test.yaml"), data)


def scenario(text):
    return loaded(text).content


def costs_of(terrain):
    return tuple(map(terrain.cost, ("foot", "horse", "wing")))
