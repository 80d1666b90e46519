import pytest

from game.files.maps.editing.edited_map import EditedMap

from .samples import furnish


@pytest.fixture
def opened(tmp_path):
    furnish(tmp_path)

    def opened(data):
        path = tmp_path / "map.yaml"
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
        return EditedMap.open(path)

    return opened
