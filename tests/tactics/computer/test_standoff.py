from dataclasses import replace

import pytest

from game.tactics.analysis.work_budget import WorkBudget
from game.tactics.battle import Battle
from game.tactics.computer.survey import Survey
from game.tactics.model.teams import TWO_TEAMS
from tests.drawn import scenario

MAP = """
tiles: |
  ..................
units:
  - {{at: [1, 0], health: {blue}}}
  - {{at: [16, 0], health: {red}, team: red}}
{flags}
"""
FLAGS = "goal: {seize: [17, 0]}\nlose: {seized: [0, 0]}"


@pytest.mark.parametrize(
    ("blue", "red", "flags", "impatient"),
    [(20, 21, FLAGS, ["red"]), (21, 20, FLAGS, ["blue"]), (20, 21, "", ["blue", "red"])],
)
def test_between_two_flags_the_stronger_side_must_advance_first(blue, red, flags, impatient):
    battle = Battle.start(scenario(MAP.format(blue=blue, red=red, flags=flags)))
    surveys = {team: Survey(replace(battle, turn=4, team=team), WorkBudget()) for team in TWO_TEAMS}
    assert [team for team in TWO_TEAMS if surveys[team].impatience] == impatient
