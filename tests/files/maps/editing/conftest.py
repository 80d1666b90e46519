import pytest

from game.files.maps.editing.edited_board import open_for_editing

from .samples import furnish


@pytest.fixture
def opened(tmp_path):
    furnish(tmp_path)

    def opened(data):
        path = tmp_path / "map.yaml"
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
        return open_for_editing(path)

    return opened
