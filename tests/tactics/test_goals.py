"""Whatever goals there are, each is written, read back and put into words."""

from dataclasses import replace

import pytest

from game.files.maps.dump import as_map_text
from game.tactics.goals import GOALS
from game.text.texts import LANGUAGES, Texts
from tests.drawn import scenario

DUEL = scenario("tiles: .....\nunits: [{at: [0, 0]}, {at: [4, 0], team: red}]")


@pytest.mark.parametrize("key", GOALS)
def test_a_goal_survives_being_written_out(key):
    changed = replace(DUEL, goal=GOALS[key].suggested(DUEL.field))
    assert scenario(as_map_text(changed)) == changed


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("key", GOALS)
def test_a_goal_has_its_words(key, language):
    texts = Texts(language)
    assert texts.say(GOALS[key].suggested(DUEL.field).description)
    assert (texts.has(f"ending.{key}"), texts.has(f"editor.goal_{key}")) == (True, True)
