"""Crowded little positions, and a search of all that the enemy could do in its go."""

import json
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random

from game.files.maps import BadFileError, load_map
from game.tactics.analysis.risk import doomed, risk_of, risks_across
from game.tactics.battle import Battle
from game.tactics.coach.allies import after_allies
from game.tactics.coach.threats import threat_to
from game.tactics.commands import EndTurn, IllegalCommandError, Move
from game.tactics.computer import plan_turn
from game.tactics.model.teams import TEAMS, TWO_TEAMS
from game.tactics.movement import moves_of
from game.tactics.rules import perform
from game.tactics.script.obey_orders import barred_cells
from game.tactics.traits import TRAITS, combined
from tests.tactics.solver.positions import every_order, under_way, with_new_rules

CLASSES = ["soldier", "soldier", "soldier", "archer", "archer", "guard", "healer", "flyer"]


def melee(seed, enemies=2):
    """Three units of the team to move, some of them frail, among enemies with any traits."""
    for attempt in range(200):
        with suppress(BadFileError):
            dice = Random(f"{seed}/{attempt}")
            ours, theirs = dice.sample(TWO_TEAMS, 2)
            document = _document(dice, ours, theirs, enemies)
            battle = Battle.start(load_map(Path("made"), json.dumps(document).encode()).content)
            return replace(battle, team=ours)
    raise ValueError(f"no position for seed {seed}")


def _document(dice, ours, theirs, enemies):
    width, height = dice.choice([(4, 3), (5, 2), (6, 2), (8, 1), (5, 3)])
    cells = dice.sample([(x, y) for x in range(width) for y in range(height)], width * height)
    count = 3 + enemies
    ground = dice.choices(".fL", [70, 20, 10], k=count + 1)
    ground += dice.choices(".fLX", [50, 10, 15, 25], k=len(cells) - count - 1)
    rows = ["".join(ground[cells.index((x, y))] for x in range(width)) for y in range(height)]

    def unit(team, at):
        traits = combined(dice.sample(list(TRAITS), dice.choice([0, 0, 1, 1, 2, 3])))
        numbers = {"health": dice.choice([3, 8, 16, 40]), "move": dice.randint(1, 5 - enemies)}
        orders = dice.choice(["none"] * 5 + ["hold", {"guard": at}])
        kind = {"class": dice.choice(CLASSES), "traits": traits, "orders": orders}
        return {"team": team, "at": at, **kind, **numbers}

    def event():
        falls = [{"falls": f"u{dice.randrange(count)}"} for _ in range(3)]
        when = dice.choice([*falls, {"turn": 2}, {"enters": dice.choice(cells[: count + 1])}])
        arrival = unit(dice.choice([ours, theirs, theirs]), dice.choice(cells[: count + 1]))
        changes = [{"at": at, "to": dice.choice(".XL")} for at in dice.sample(cells, 2)]
        return {"when": when, **dice.choice([{"arrive": arrival}, {"change": changes}])}

    teams = [ours] * 3 + [theirs] * enemies
    return {
        "grid": dice.choice(["square", "hex"]),
        "zone_of_control": dice.random() < 0.4,
        "terrain": {"L": {"cost": 1, "damage": 5, "defense": -1}},
        "tiles": rows,
        "units": [unit(team, cells[n]) | {"name": f"u{n}"} for n, team in enumerate(teams)],
        "events": [event() for _ in range(dice.choice([0, 0, 0, 1, 2]))],
    }


def medley(seed):
    """A melee of two to four teams with all the rules: sight, deadly ground, marks and rewards."""
    for attempt in range(400):
        with suppress(BadFileError):
            dice = Random(f"medley {seed}/{attempt}")
            ours = dice.choice(["blue", "blue", *TEAMS])
            document = _document(dice, ours, ours, 3 if dice.random() < 0.3 else 2)
            del document["units"][dice.randrange(3) :: 9]
            others = [team for team in TEAMS if team != ours]
            for unit in document["units"][2:]:
                unit["team"] = dice.choice(others if seed % 3 else others[1:2])
            with_new_rules(dice, document)
            cells, leader = [unit["at"] for unit in document["units"]], document["units"][0]["name"]
            flags, count = dice.sample(cells, 2), dice.randint(1, 2)
            goals = [{"defeat": leader}, *({"seize": at} for at in flags)]
            losses = [{"falls": leader}, *({"seized": at} for at in flags)]
            key, ways = ("lose", losses) if ours in ("blue", "green") else ("goal", goals)
            if dice.random() < 0.4:
                document[key] = dice.choice([*ways, {"all": ways, "count": count}])
            battle = Battle.start(load_map(Path("made"), json.dumps(document).encode()).content)
            if battle.enemies_of(ours) and battle.army("blue"):
                return under_way(dice, replace(battle, team=ours))
    raise ValueError(f"no position for seed {seed}")


def every_end(battle, obeys_orders, stops_at_allies=False):
    """Each way in which the other teams' goes can end: by every order and route, in any sequence.

    It gives the position as the team's own next go begins, and the ids of its friends that moved.
    With ``stops_at_allies`` it ends sooner, as the first ally's go after every enemy's begins.
    """
    first, _ = perform(battle, EndTurn())
    ours, seen, sides = battle.friends_of(battle.team), set(), battle.scenario.sides
    hostile, early = sides.enemies_of(battle.team), sides.before_last_enemy(battle.team)

    def moved_in(now):
        stays = {(u.id, u.at, u.team) for u in now.units}
        return {u.id for u in ours if (u.id, u.at, u.team) not in stays}

    stack = [(first, frozenset(moved_in(first)))]
    while stack:
        now, moved = stack.pop()
        is_round = now.turn > battle.turn and TEAMS.index(now.team) >= TEAMS.index(battle.team)
        is_round |= stops_at_allies and now.team not in (*hostile, *early)
        if now.outcome or is_round or now.turn > battle.turn + 1:  # it is skipped if it is gone
            yield now, moved
            continue
        for command in every_order(now):
            if obeys_orders and command != EndTurn() and _is_barred(now, command):
                continue
            with suppress(IllegalCommandError):
                after, _ = perform(now, command)
                state = after, moved if after.team == battle.team else moved | moved_in(after)
                if (key := (after.key(), after.outcome, state[1])) not in seen:
                    seen.add(key)
                    stack.append(state)


def _is_barred(battle, command):
    unit = battle.unit(command.unit)
    return unit.orders and command.route[-1] in barred_cells(moves_of(battle, unit))


def check_risk(battle, obeys_orders):
    """No unit can lose more than its risk; nor, while those that it names stand, than `direct`.

    Returns each unit's risk, with the most that it can really lose.
    """
    ours = battle.army(battle.team)
    risks = {unit: risk_of(battle, unit, obeys_orders) for unit in ours}
    most = dict.fromkeys(ours, 0)
    for end, moved in every_end(battle, obeys_orders):
        for unit, risk in risks.items():
            there = next((u for u in (*end.units, *end.fallen) if u.id == unit.id), None)
            if not there or there.team != unit.team:  # it has left, or is another team's care
                continue
            lost = there.wounds - unit.wounds
            stand = moved.isdisjoint(friend.id for friend in risk.depends_on)
            assert lost <= (risk.direct if stand else risk).loss, unit.id
            most[unit] = max(most[unit], lost)
    lethal = [unit for unit, risk in risks.items() if risk.is_lethal]
    assert doomed(battle, battle.team, obeys_orders) == lethal
    return [(risks[unit], most[unit]) for unit in ours]


def check_warning(battle, obeys_orders):
    """Ending the turn draws a warning if it can lose the battle, and a proof only if it can.

    Allies who go before any enemy play as the computer would.
    """
    plan = partial(plan_turn, level="easy", seed=0)
    last = after_allies(battle, plan)
    ends = [last] if last.outcome else (end for end, _ in every_end(last, obeys_orders, True))
    can_lose = any(end.winner and not end.is_won_by(battle.team) for end in ends)
    threat = threat_to(battle, obeys_orders, plan=plan)
    assert threat if can_lose else not (threat and threat.is_proven)


def check_range(battle, obeys_orders):
    """Each cell of a range has the risk that the unit has once it has walked there."""
    for unit in battle.army(battle.team):
        moves = moves_of(battle, unit)
        whole, quick = (risks_across(moves, obeys_orders, in_full=each) for each in (True, False))
        for cell in moves.destinations():
            walk = Move(unit.id, moves.cheapest(cell))
            after = battle if cell == unit.at else perform(battle, walk)[0]
            if there := after.unit(unit.id):
                risk = risk_of(after, there, obeys_orders)
                assert (whole[cell].loss if cell in whole else 0) == risk.loss, (unit.id, cell)
                assert (cell in quick) == (cell in whole)
                assert (cell in quick and quick[cell].is_lethal) == risk.is_lethal
