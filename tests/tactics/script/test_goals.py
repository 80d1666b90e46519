"""Whatever conditions and orders there are, each is written, read back and put into words."""

import dataclasses

import pytest

from game.files.maps.dump import as_map_text
from game.tactics.model.goals import GOALS, LOSSES, MEDALS
from game.tactics.model.names import in_words
from game.text.texts import LANGUAGES, Texts
from tests.drawn import scenario

DUEL = scenario("tiles: .....\nunits: [{at: [0, 0]}, {name: Gorm, at: [4, 0], team: red}]")
SAMPLES = {"cell": (2, 0), "turns": 3, "who": "Gorm"}
ALL = [
    (place, kind)
    for place, kinds in (("goal", GOALS), ("lose", LOSSES), ("medals", MEDALS))
    for kind in kinds.values()
]


def sample(kind):
    return kind(*(SAMPLES[field.name] for field in dataclasses.fields(kind)[:1]))


@pytest.mark.parametrize(("place", "kind"), ALL)
def test_a_condition_survives_being_written_out(place, kind):
    changed = dataclasses.replace(
        DUEL, **{place: sample(kind) if place == "goal" else (sample(kind),)}
    )
    assert scenario(as_map_text(changed)) == changed


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("place", "kind"), ALL)
def test_a_condition_has_words_and_none_is_a_coordinate(place, kind, language):
    texts = Texts(language)
    assert "2" not in texts.say(in_words(DUEL, sample(kind)))
    assert texts.has(f"ending.{kind.key}") or place == "medals"
