"""The rules that everything shares: the strike, reach, and what tells two positions apart."""

from dataclasses import fields, replace

import pytest

from game.tactics.battle import Battle
from game.tactics.model.targeting import cells_in_reach, cells_to_strike_from, in_reach
from game.tactics.model.units import Unit
from game.tactics.movement import moves_of
from game.tactics.traits import TRAITS
from game.text.texts import LANGUAGES
from tests.languages import templates
from tests.sizes import seeds

from .oracles import ambush, check_forecasts
from .script.generated import scripted
from .solver.positions import position


@pytest.mark.parametrize("seed", seeds(10, 60))
def test_the_forecast_is_what_happens_to_every_unit(seed):
    for battle in (Battle.start(scripted(seed)), position(seed), ambush(seed, 3)):
        check_forecasts(battle)
        check_forecasts(replace(battle, team="red"))


@pytest.mark.parametrize("seed", range(4))
def test_reach_is_the_same_for_a_pair_of_cells_a_target_and_a_range(seed):
    battle = Battle.start(scripted(seed))
    field, walkable = battle.field, moves_of(battle, battle.units[0]).reach
    cells = [(x, y) for y in range(field.height) for x in range(field.width)]
    for reach in ((1, 1), (2, 3), (1, 4)):
        stands = {at: [c for c in cells if in_reach(field, reach, c, at)] for at in cells}
        for at in cells:
            assert [c for c in cells_to_strike_from(field, reach, at) if c in field] == stands[at]
        struck = {at for at in cells if any(cell in walkable for cell in stands[at])}
        assert cells_in_reach(field, reach, walkable) == struck


def test_whatever_play_can_change_in_a_unit_makes_another_position():
    battle = Battle.start(scripted(0))
    first, *rest = battle.units
    names = {each.name for each in fields(Unit)} - {"kind", "name", "group", "boss"}
    changed = [replace(battle, units=(first.changed(**{name: "?"}), *rest)) for name in names]
    assert len({each.key() for each in (battle, replace(battle), *changed)}) == len(names) + 1


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_trait_has_its_name_and_its_rule_in_words(language):
    wanted = {f"trait.{key}{end}" for key in TRAITS for end in ("", "_tip")}
    assert wanted <= templates(language).keys()
