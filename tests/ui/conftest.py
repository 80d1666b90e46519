from textwrap import dedent

import pytest

from tests.ui.player import Player


@pytest.fixture
def player():
    return Player()


@pytest.fixture
def write(tmp_path):
    def write(text, name="map.yaml"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(dedent(text).lstrip("\n"), encoding="utf-8")
        return path

    return write
