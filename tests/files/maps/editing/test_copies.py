"""Save as: a copy in the user's folder that loads, and that writes over nothing."""

import pytest

from game.files.disk.places import user_maps
from game.files.maps.editing.copies import file_stem
from game.files.maps.editing.edited_file import ConflictError
from game.files.maps.editing.rewriting import RewriteError
from game.files.maps.load import load_map
from game.tactics.editing.frame import mirrored, reshaped
from tests.systems import makes_links

from .samples import EVERY_KEY, RULES, furnish


def users_files():
    paths = (path for path in user_maps().rglob("*") if path.is_file())
    return {path.relative_to(user_maps()).as_posix(): path.read_bytes() for path in paths}


def test_a_copy_takes_its_files_along_and_no_longer_needs_the_old_ones(opened, tmp_path):
    furnish(user_maps())
    (user_maps() / "rules.yaml").write_text("# someone else's")
    edited, before = opened(EVERY_KEY), users_files()
    edited.save_copy("keep")
    new = dict(users_files().items() - before.items())
    assert set(new) == {"keep/keep.yaml", "keep/rules.yaml", "keep/art/dot.bmp"}
    assert new["keep/keep.yaml"] == EVERY_KEY.encode()
    (tmp_path / "rules.yaml").unlink()
    edited.change(mirrored(edited.now, "down"))
    edited.save()
    assert load_map(edited.path).content == edited.now


def test_files_that_are_there_already_are_shared(opened):
    furnish(user_maps())
    edited = opened(EVERY_KEY)
    edited.save_copy("keep")
    assert edited.path == user_maps() / "keep.yaml"


@pytest.mark.parametrize("text", ["tiles: ...", EVERY_KEY], ids=["alone", "with files"])
def test_a_name_that_is_taken_is_refused(opened, text):
    edited = opened(text)
    edited.save_copy("keep")
    before = users_files()
    edited.change(reshaped(edited.now, "hex"))
    with pytest.raises(FileExistsError):
        edited.save_copy("keep")
    assert (users_files(), edited.has_edits) == (before, True)


def test_rules_that_changed_meanwhile_are_written_out(opened, tmp_path):
    edited = opened(EVERY_KEY)
    edited.change(wanted := reshaped(edited.now, "hex"))
    (tmp_path / "rules.yaml").write_text(RULES.replace("brace", "aim"))
    with pytest.raises(ConflictError):
        edited.save()
    edited.save_copy()
    assert set(users_files()) == {"map/map.yaml", "map/art/dot.bmp"}
    assert load_map(edited.path).content == wanted


def test_a_copy_that_would_not_load_leaves_nothing_behind(opened, tmp_path):
    edited = opened(EVERY_KEY)
    (tmp_path / "art" / "dot.bmp").unlink()
    with pytest.raises(RewriteError):
        edited.save_copy("keep")
    assert not users_files()


@pytest.mark.parametrize(
    "typed",
    ["", " ", "../up", "a/../b", "/b", "C:\\b", "a/", "nul/b", ".hidden", "NUL", "a?", "x" * 61],
)
def test_only_a_plain_name_will_do(typed):
    assert file_stem(typed) is None


@makes_links
def test_a_link_does_not_lead_out_of_the_users_folder(tmp_path):
    user_maps().mkdir(parents=True, exist_ok=True)
    (user_maps() / "out").symlink_to(tmp_path)
    assert file_stem("out/a") is None


def test_a_copy_into_a_folder_adds_only_the_files_that_are_lacking(opened):
    opened("tiles: ...").save_copy(file_stem("toll / 1-bridge.yaml"))
    for typed in ("toll/2-house", "toll\\3-gate"):
        (edited := opened(EVERY_KEY)).save_copy(file_stem(typed))
        assert load_map(edited.path).content == edited.now
    names = ("1-bridge.yaml", "2-house.yaml", "3-gate.yaml", "rules.yaml", "art/dot.bmp")
    assert set(users_files()) == {f"toll/{name}" for name in names}


@pytest.mark.parametrize("name", ["keep.yaml", "rules.yaml", "art/dot.bmp"])
def test_nothing_in_a_named_folder_is_written_over(opened, name):
    (file := user_maps() / "toll" / name).parent.mkdir(parents=True)
    file.write_bytes(b"# ours")
    with pytest.raises(FileExistsError):
        opened(EVERY_KEY).save_copy("toll/keep")
    assert users_files() == {f"toll/{name}": b"# ours"}


def test_a_typed_suffix_is_not_doubled():
    assert [file_stem(typed) for typed in (" 渡口.YAML ", "v1.2")] == ["渡口", "v1.2"]
