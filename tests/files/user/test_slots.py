"""Settings and records on the disk."""

import shutil

from game.files.maps.catalog import find_map
from game.files.user.records import Records, cat_key, map_key
from game.files.user.settings import Settings, settings_slot
from tests.drawn import CASES


def test_version_1_settings_and_records_still_open(home):
    home.mkdir()
    for name in ("settings", "records"):
        shutil.copy(CASES / "stored" / f"{name}-1.json", home / f"{name}.json")
    assert settings_slot().load() == Settings("zh", 150, True, "fast", 35, "")
    keys = map_key(find_map("first-steps")), cat_key("classic", 9, "easy", is_helped=True)
    assert [Records().best(key) for key in keys] == [4, 12]


def test_deleting_a_damaged_file_keeps_what_was_stored_beside_it(home):
    home.mkdir()
    (home / "settings.json").write_text("{")
    settings_slot().save(vars(Settings(volume=5)))
    (home / "settings.json").unlink()
    assert settings_slot().load() == Settings(volume=5)
