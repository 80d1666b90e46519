"""Authors take the bestiary as a copy, so that no release can change their maps."""

import shutil

import pytest

from game.files.campaigns.load import listed_files
from game.files.maps import load_map
from game.files.maps.catalog import bestiary
from game.files.maps.editing.edited_board import open_for_editing
from game.files.yamltext.problems import BadFileError
from game.shipped import shipped
from tests.systems import makes_links

RAM = "tiles: ..\nunits: [{class: ram, at: [0, 0]}]\n"


@pytest.mark.parametrize(
    "way", ["name", "full path", "path upwards", pytest.param("link", marks=makes_links)]
)
def test_a_map_cannot_include_the_shipped_file(tmp_path, way):
    upwards = "../" * len(tmp_path.parts) + "/".join(bestiary().parts[1:])
    name = {"full path": bestiary(), "path upwards": upwards}
    if way == "link":
        (tmp_path / "bestiary.yaml").symlink_to(bestiary())
    with pytest.raises(BadFileError) as refusal:
        load_map(
            tmp_path / "map.yaml", f"include: {name.get(way, 'bestiary.yaml')}\n{RAM}".encode()
        )
    causes = [problem.cause.key for problem in refusal.value.problems]
    assert causes == ["include.bad" if way == "name" else "include.outside"]


def test_its_classes_come_only_from_a_copy(tmp_path):
    shutil.copy(bestiary(), tmp_path)
    with pytest.raises(BadFileError):
        load_map(tmp_path / "map.yaml", RAM.encode())
    file = load_map(tmp_path / "map.yaml", f"include: bestiary.yaml\n{RAM}".encode())
    assert (file.uses, file.warnings) == ((tmp_path / "bestiary.yaml",), ())
    assert file.content.units[0].kind.traits == ("wind_up",)


def test_a_campaign_battle_that_is_saved_from_the_editor_brings_its_own(home):
    battle = listed_files(shipped("maps") / "campaign" / "campaign.yaml")[-1]
    edited = open_for_editing(battle)
    edited.save_copy()
    copy = load_map(edited.path)
    assert copy.content == load_map(battle).content
    assert all(path.is_relative_to(home) for path in copy.uses)
    assert edited.path.parent / "bestiary.yaml" in copy.uses


def test_each_class_has_a_figure_of_its_own_and_is_described_in_both_languages():
    classes = load_map(
        bestiary().with_name("map.yaml"), b"include: bestiary.yaml\ntiles: ."
    ).content.classes
    assert len(classes) == len({kind.look for kind in classes}) == 14
    assert all(dict(kind.description.texts).keys() == {"en", "zh"} for kind in classes)
