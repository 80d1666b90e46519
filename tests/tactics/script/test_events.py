"""Where events put units down, and who still speaks."""

import json
from random import Random
from textwrap import dedent

import pytest

from game.pathfinding.geometry import adjacent, distance
from game.tactics.analysis.upcoming import upcoming
from game.tactics.battle import Battle
from game.tactics.commands import Act, EndTurn, Said
from game.tactics.model.position import Position
from game.tactics.rules import perform
from tests.drawn import scenario

BOATS = 'movements: {sea: blocked}\nterrain: {"~": {cost: {sea: 1}}, M: 9}\n'


def opened(tiles, units, event):
    rules = f"{BOATS}tiles: {json.dumps(dedent(tiles).split())}\n"
    return Battle.start(
        scenario(f"{rules}units: [{units}]\nevents: [{{when: {{turn: 1}}, {event}}}]")
    )


@pytest.mark.parametrize(
    ("tiles", "numbers", "cell"),
    [
        (".XXX XXXX ....", "", (3, 2)),  # not the sealed cell
        ("~... .... ~~~~", "movement: sea", (3, 2)),  # not the pond
        (".XXX MXXX ....", "", (3, 2)),  # nor over ground that it lacks the points for
        (".XXX XXXX ....", "move: 0", (3, 2)),
        ("..... XXXX. .....", "", (3, 2)),  # nor across a wall that has a way round
        (".XXX XXXX ...X", "", (0, 0)),  # with no room on its own ground, anywhere
    ],
)
def test_an_arrival_whose_cell_is_taken_keeps_to_ground_that_joins_it(tiles, numbers, cell):
    crowd = ", ".join(f"{{at: [{x}, 2], {numbers}}}" for x in range(3))
    assert opened(tiles, crowd, f"arrive: {{at: [0, 2], {numbers}}}").units[-1].at == cell


def test_a_unit_leaves_a_fallen_bridge_by_the_way_that_it_came():
    flood = ", ".join(f'{{at: [{x}, 2], to: "~"}}' for x in range(3))
    assert opened(".XXX XXXX ....", "{at: [0, 2]}", f"change: [{flood}]").units[0].at == (3, 2)


def test_what_is_coming_shows_arrivals_of_one_trigger_on_the_cells_that_they_will_take():
    event = "{when: {enters: [1, 0]}, arrive: {at: [3, 0]}}"
    battle = Battle.start(
        scenario(f"tiles: ....\nunits: [{{at: [0, 0]}}]\nevents: [{event}, {event}]")
    )
    assert [each.cell for each in upcoming(battle)] == [(3, 0), (2, 0)]


def by_brute_force(field, unit, taken, by_old_rule):
    cells = [(x, y) for y in range(field.height) for x in range(field.width)]
    ground = [cell for cell in cells if field.can_stand(cell, "foot")]
    free = [cell for cell in ground if cell not in taken]
    for most in () if by_old_rule else (unit.kind.move, 99):
        steps = {unit.at: 0}
        for count in range(1, len(cells)):
            edge = {near for cell in steps for near in adjacent(field.shape, cell)}
            steps = {c: count for c in edge & {*ground} if field[c].cost("foot") <= most} | steps
        if joined := [cell for cell in free if cell in steps]:
            return min(joined, key=steps.get)
    return min(free, key=lambda cell: distance(field.shape, unit.at, cell), default=None)


@pytest.mark.parametrize("by_old_rule", [False, True])
@pytest.mark.parametrize("seed", range(20))
def test_a_crowd_of_arrivals_agrees_with_brute_force(seed, by_old_rule):
    dice = Random(seed)
    rows = ["." + "".join(dice.choices(".fX", [4, 2, 4], k=5)) for _ in range(5)]
    cells = [[x, y] for y, row in enumerate(rows) for x, each in enumerate(row) if each != "X"]
    starts = dice.choices(cells, k=3)
    arrive = [{"at": dice.choice(starts), "move": dice.randint(0, 2)} for _ in range(22)]
    events = [{"when": {"turn": 1}, "arrive": arrive[first::2]} for first in (0, 1)]
    plan = scenario(
        json.dumps({"grid": ("hex", "square")[seed % 2], "tiles": rows, "events": events})
    )
    taken = []
    for unit in plan.cast:
        taken += filter(None, [by_brute_force(plan.field, unit, taken, by_old_rule)])
    assert [unit.at for unit in Battle.opening(plan, by_old_rule)[0].units] == taken


@pytest.mark.parametrize("by_old_rule", [False, True])
@pytest.mark.parametrize("events", [1, 50])
@pytest.mark.parametrize("has_room", [True, False])
def test_the_cells_looked_at_grow_in_step_with_the_arrivals(
    monkeypatch, by_old_rule, events, has_room
):
    def looks(count):
        rows = ["." + ("." if has_room else "X") * 99, *[("." if has_room else "X") * 100] * 99]
        event = {"when": {"turn": 1}, "arrive": [{"at": [0, 0]}] * (count // events)}
        plan, seen = scenario(json.dumps({"tiles": rows, "events": [event] * events})), []
        with monkeypatch.context() as patch:
            for name in ("unit_at", "is_free_for"):
                look = getattr(Position, name)
                patch.setattr(Position, name, lambda *call, f=look: seen.append(call) or f(*call))
            assert len(Battle.opening(plan, by_old_rule)[0].units) == (count if has_room else 1)
        return len(seen)

    # By the old rule, each looks at every row that is as near as its cell.
    assert looks(500) < looks(50) * (35 if by_old_rule and has_room else 11)


SPEECH = """
    tiles: ........
    units:
      - {name: {en: Pim, zh: 皮姆}, at: [3, 0], health: 1}
      - {name: Ida, at: [0, 0]}
      - {team: red, at: [4, 0]}
      %s
    events:
      - {when: {falls: Pim}, say: [{Pim: Go on.}, {Ida: Pim!}]}
      - when: {turn: 2}
        say: [{皮姆: Here they come.}, {Ida: I see them.}, {Crow: Caw.}, Night falls.]
        %s
"""


@pytest.mark.parametrize(
    ("namesake", "arrival", "is_heard"),
    [
        ("", "", False),
        ("- {name: 皮姆, at: [1, 0]}", "", True),
        ("", "arrive: {name: 皮姆, at: [1, 0]}", True),
    ],
)
def test_a_fallen_unit_has_its_last_words_and_then_is_silent(namesake, arrival, is_heard):
    battle, heard = Battle.start(scenario(SPEECH % (namesake, arrival))), []
    for command in (EndTurn(), Act(2, ((4, 0),), 0), EndTurn()):
        battle, events = perform(battle, command)
        heard += [event.line.text.get("en") for event in events if isinstance(event, Said)]
    later = [*["Here they come."] * is_heard, "I see them.", "Caw.", "Night falls."]
    assert heard == ["Go on.", "Pim!", *later]
