"""Terrain and classes that a map defines, and what it is told when it gets them wrong."""

import pytest

from game.files.yamltext.problems import BadFileError
from game.text.texts import Texts
from tests.drawn import costs_of, loaded, scenario


def messages(text):
    with pytest.raises(BadFileError) as refusal:
        loaded(text)
    return [problem.message(Texts()) for problem in refusal.value.problems]


def test_a_class_may_be_based_on_one_below_it():
    read = scenario("""
        classes:
          lord: {base: knight, attack: 1}
          knight: {base: lancer, health: 2}
          lancer: {base: rider, defense: 4}
          rider: {move: 1}
        tiles: .
        units: [{at: [0, 0], class: lord}]
    """)
    kind = read.units[0].kind
    assert (kind.attack, kind.health, kind.defense, kind.move) == (1, 2, 4, 1)


def test_a_long_chain_of_bases_is_no_trouble():
    chain = "".join(f"  c{n}: {{base: c{n + 1}}}\n" for n in range(3_000))
    read = scenario(
        f"classes:\n{chain}  c3000: {{move: 7}}\ntiles: .\nunits: [{{at: [0, 0], class: c0}}]"
    )
    assert read.units[0].kind.move == 7


@pytest.mark.parametrize(
    ("entry", "costs", "defense", "look"),
    [
        ("{name: bamboo}", (2, 4, 1), 2, "forest"),
        ("{name: swamp}", (2, 4, 1), 2, "marsh"),
        ("{name: bamboo, cost: {horse: 9}}", (2, 9, 1), 2, "forest"),
        ("{name: bamboo, cost: 3}", (3, 3, 3), 0, "ground"),
    ],
)
def test_a_renamed_symbol_keeps_its_numbers_unless_it_gets_a_cost_too(entry, costs, defense, look):
    terrain = scenario(f"terrain: {{f: {entry}}}\ntiles: f").field[0, 0]
    assert (costs_of(terrain), terrain.defense, terrain.look) == (costs, defense, look)


@pytest.mark.parametrize(
    ("rest", "words"),
    [
        ("classes: {boat: {movement: sea}}", "`sea` is not known"),
        ("classes: {boat: {movment: wing}}", "did you mean `movement`"),
        ("classes: {boat: {base: flier}}", "did you mean `flyer`"),
        ("classes: {boat: {base: raft}, raft: {movement: sea}}", "`sea` is not known"),
        ("classes: {boat: {base: raft}, raft: {base: boat}}", "round in a circle"),
        ("clases: {boat: {movement: wing}}", "did you mean `classes`"),
        ("classes: {boat: {}}\nterrain: {~: {cost: cheap}}", "a cost is a whole number"),
        ("classes: {boat: {}}\nterrain: {~: {cots: 1}}", "did you mean `cost`"),
        ("classes: {boat: {}}\nterain: {~: 1}", "did you mean `terrain`"),
    ],
)
def test_one_mistake_gives_one_error(rest, words):
    [message] = messages(f"tiles: '~'\nunits: [{{at: [0, 0], class: boat}}]\n{rest}")
    assert words in message


@pytest.mark.parametrize("entry", ["movement: sea", "movment: wing", "clas: flyer", "class: flier"])
def test_a_mistake_in_a_unit_says_nothing_of_where_it_can_stand(entry):
    assert len(messages(f"tiles: '~'\nunits: [{{at: [0, 0], {entry}}}]")) == 1


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *[(word, None) for word in ("rules", "time", "fog", "music", "teams", "image")],
        *[("armies", "units"), ("unit", "units"), ("gird", "grid"), ("desc", "description")],
        *[("oponent", "opponent"), ("nane", "name"), ("gaol", "goal"), ("draw", "draw_after")],
    ],
)
def test_did_you_mean_is_asked_only_of_a_likely_typo(typed, meant):
    [message] = messages(f"tiles: .\n{typed}: 1")
    assert (f"did you mean `{meant}`" if meant else "choose from") in message


@pytest.mark.parametrize(
    ("tiles", "red", "goal", "warning"),
    [
        ("." * 12, 11, "{seize: [10, 0]}", None),  # two turns of 5 points
        ("." * 13, 12, "{seize: [11, 0]}", "goal_too_far"),
        (".55....", 6, "{seize: [3, 0]}", "goal_too_far"),
        ("." * 20, 9, "{seize: [19, 0]}", None),  # a fight on the way
        ("." * 21, 9, "{seize: [20, 0]}", "goal_too_far"),
        ("." * 22, 21, "rout", None),
        ("." * 23, 22, "rout", "enemy_too_far"),
        ("." * 23, 22, "{survive: 9}", None),
    ],
)
def test_a_goal_that_the_draw_comes_before_gets_a_warning(tiles, red, goal, warning):
    units = f"units: [{{at: [0, 0]}}, {{at: [{red}, 0], team: red}}]"
    file = loaded(f"tiles: '{tiles}'\n{units}\ngoal: {goal}\ndraw_after: 2")
    assert [w.cause.key for w in file.warnings] == [f"playability.{warning}"] * bool(warning)
