import pytest

from game.tactics.analysis.risk import doomed, possible_events
from game.tactics.battle import Battle
from game.tactics.coach.allies import after_allies, as_one_team
from game.tactics.coach.causes import cause_of, possible_causes
from game.tactics.coach.hints import hints
from game.tactics.coach.review import Mistake, worst_turn
from game.tactics.coach.threats import is_safe, threat_to
from game.tactics.commands import Act, EndTurn, Move
from game.tactics.computer import plan_turn
from game.tactics.session.history import History
from game.tactics.session.match import Match
from game.text.texts import LANGUAGES, Texts
from tests.drawn import scenario
from tests.sizes import seeds
from tests.tactics.oracles import after
from tests.tactics.script.generated import scripted
from tests.tactics.solver.positions import position, wins_by_brute_force

OPEN = "tiles: ['................', '................', '................']\n"


def said(text):
    return [
        (Texts("en").say(each.reason), each.is_proven)
        for each in hints(Battle.start(scenario(text)))
    ]


def lost(text, blues):
    """Blue gives these commands, and after them only ends its turns."""
    history, blues = History.start(scenario(text)), iter(blues)
    while not (battle := history.now).outcome:
        for command in (
            [next(blues, EndTurn())] if battle.team == "blue" else plan_turn(battle, "hard", 0)
        ):
            history, _ = history.then(command)
    assert history.now.outcome.winner == "red"
    return history


def test_a_win_is_proven_and_each_order_has_its_reason():
    units = "[{name: Ash, at: [0, 0]}, {name: Bo, at: [0, 2]}, {at: [3, 1], team: red, health: 16}]"
    assert said(f"{OPEN}units: {units}") == [
        ("Ash hits Soldier for 8, so that Bo can finish it.", True),
        ("Bo defeats Soldier, and takes no counter.", True),
    ]


def test_any_other_hint_is_a_judgement_and_its_figures_are_true():
    units = "[{name: Ash, at: [5, 1], health: 3}, {at: [9, 1], team: red}]"
    assert said(f"{OPEN}units: {units}") == [
        ("Ash gets out of reach. Where it is, it could lose 8.", False),
        ("End the turn. None of your units can fall.", False),
    ]


def test_orders_do_not_bind_a_hint():
    units = "[{at: [0, 1], orders: hold}, {at: [15, 1], team: red, move: 0}]"
    assert isinstance(hints(Battle.start(scenario(f"{OPEN}units: {units}")))[0].command, Move)


@pytest.mark.parametrize("seed", seeds(1, 4))
def test_hints_are_legal_and_can_be_said(seed):
    battle = Battle.start(scripted(seed))
    for hint in hints(battle):
        assert hint.battle == battle
        assert all("{" not in Texts(language).say(hint.reason) for language in LANGUAGES)
        battle = after(battle, [hint.command])
    assert battle.outcome or battle.team == "red"


def test_the_review_finds_a_missed_win():
    units = "[{at: [0, 1], health: 6}, {at: [10, 1], team: red, health: 8, orders: charge}]"
    assert worst_turn(lost(f"{OPEN}units: {units}", []), "blue") == Mistake(
        3, 2, "missed_win", 6, 1
    )


def test_the_review_finds_the_turn_that_walked_into_the_enemy():
    reds = ", ".join(f"{{at: [12, {y}], team: red, orders: wait}}" for y in range(3))
    walks = [Move(0, tuple((x, 1) for x in span)) for span in (range(5), range(4, 9))]
    history = lost(f"{OPEN}units: [{{at: [0, 1]}}, {reds}]", [walks[0], EndTurn(), walks[1]])
    assert worst_turn(history, "blue") == Mistake(3, 2, "last_chance", 20, 1)


def test_the_review_blames_no_turn_where_there_was_no_choice():
    units = "[{at: [0, 1], move: 0, attack: 0}, {at: [3, 1], team: red}]"
    assert worst_turn(lost(f"{OPEN}units: {units}", []), "blue") is None


def test_help_stays_with_the_orders_that_it_touched():
    text = f"{OPEN}units: [{{at: [0, 0]}}, {{at: [1, 0], team: red}}]"
    match = Match(History.start(scenario(text)), {"blue": "person", "red": "hard"}, is_advised=True)
    match, _ = match.then(Act(0, ((0, 0),), 1))
    assert match.then(EndTurn())[0].is_helped
    assert match.turned_to(0).turned_to(1).is_helped
    assert not match.turned_to(0).then(EndTurn())[0].is_helped


def test_ending_the_turn_is_not_called_safe_when_it_is_not():
    units = "{name: Ash, at: [5, 1], health: 3, move: 0}, {at: [9, 1], team: red}"
    assert "your last unit falls" in said(f"{OPEN}units: [{units}]")[-1][0]
    assert "Ash could fall" in said(f"{OPEN}units: [{units}, {{at: [0, 0], move: 0}}]")[-1][0]


def test_a_person_is_not_expected_to_keep_to_orders():
    units = "{at: [5, 1], health: 3, move: 0}, {at: [9, 1], team: red, orders: hold}"
    battle = Battle.start(scenario(f"{OPEN}units: [{units}]"))
    reasons = [hints(battle, obeys_orders)[-1].reason.key for obeys_orders in (True, False)]
    assert reasons == ["hint.end_safe", "hint.end_lost"]


def test_the_review_names_an_open_flag_and_the_turn_that_left_it_open():
    units = "[{at: [1, 1], move: 1, health: 99}, {name: Cob, at: [9, 1], team: red, attack: 0}]"
    history = lost(f"{OPEN}units: {units}\nlose: {{seized: [0, 1]}}", [])
    cause = Texts("en").say(cause_of(history.now).in_words("review"))
    assert cause == "You lost because the flag stood open, and Cob took it."
    mistake = worst_turn(history, "blue")
    assert (mistake.turn, mistake.kind) == (history.now.turn, "last_chance")


def test_a_defeat_that_the_last_turn_could_not_stop_goes_back_to_the_costliest():
    reds = ", ".join(f"{{at: [12, {y}], team: red, orders: wait, group: a}}" for y in range(3))
    units = f"[{{at: [0, 1]}}, {{at: [0, 0], move: 0, attack: 0}}, {reds}]"
    walks = [Move(0, tuple((x, 1) for x in span)) for span in (range(5), range(4, 9))]
    history = lost(f"{OPEN}units: {units}", [walks[0], EndTurn(), walks[1]])
    assert worst_turn(history, "blue") == Mistake(3, 2, "costliest", 20, 1)


@pytest.mark.parametrize("seed", seeds(12, 120))
def test_a_threat_is_told_just_where_the_enemy_can_win(seed):
    battle = position(seed, armies=(2, 3))
    ended = after(battle, [EndTurn()])
    can_win = ended.winner == "red" if ended.outcome else wins_by_brute_force(ended)
    threat = threat_to(battle, obeys_orders=False)
    assert (threat is not None and threat.is_proven) == can_win
    assert not (can_win and is_safe(battle, obeys_orders=False))


def test_with_no_time_for_a_proof_a_threat_is_still_told():
    units = "{name: Ash, at: [5, 1], health: 3}, {at: [0, 0]}, {name: Cob, at: [9, 1], team: red}"
    for way, kind, name in [("falls: Ash", "falls", "Ash"), ("seized: [5, 1]", "flag", "Cob")]:
        battle = Battle.start(scenario(f"{OPEN}units: [{units}]\nlose: {{{way}}}"))
        threat = threat_to(battle, obeys_orders=True, work=0)
        assert (threat.is_proven, threat.cause.kind) == (False, kind)
        assert threat.cause.unit.is_called(name)


@pytest.mark.parametrize(("health", "warns"), [(20, False), (8, True)])
def test_an_enemy_who_must_live_is_in_danger_only_from_what_could_fell_it(health, warns):
    units = f"{{at: [0, 0]}}, {{name: Juno, at: [3, 0], team: red, health: {health}}}"
    battle = Battle.start(scenario(f"{OPEN}units: [{units}]\nlose: {{falls: Juno}}"))
    assert bool(next(possible_causes(battle, "blue", obeys_orders=True), None)) == warns


@pytest.mark.parametrize(("team", "takers"), [("blue", []), ("red", ["Pim"])])
def test_only_a_recruit_of_the_enemy_might_take_the_flag(team, takers):
    units = "{at: [0, 0]}, {name: Pim, at: [1, 1], team: green}, "
    units += "{name: Cob, at: [9, 0], team: red, move: 1, attack: 0}"
    event = f"{{when: {{enters: [8, 0], team: red}}, join: {{unit: Pim, team: {team}}}}}"
    rules = f"lose: {{seized: [0, 1]}}\nevents: {event}"
    causes = possible_causes(
        Battle.start(scenario(f"{OPEN}units: [{units}]\n{rules}")), "blue", True
    )
    assert [cause.unit.name.get("en") for cause in causes if cause.kind == "flag"] == takers


def test_the_risk_to_an_ally_leaves_out_those_who_arrive_after_the_enemy_has_gone():
    units = "{at: [0, 0]}, {at: [1, 1], team: green, health: 3}, {at: [9, 0], team: red, move: 1}"
    event = "events: {when: {turn: 2}, arrive: {at: [2, 1], team: red, traits: [splash]}}"
    battle = Battle.start(scenario(f"{OPEN}units: [{units}]\n{event}"))
    later = as_one_team(after_allies(battle, lambda _: []), "blue")
    assert (len(later.army("blue")), doomed(later, "blue")) == (2, [])


@pytest.mark.parametrize("obeys_orders", [True, False])
def test_an_enemy_who_holds_sets_off_no_meeting(obeys_orders):
    units = "{name: Ida, at: [0, 0]}, {name: Juno, at: [3, 0], team: red, orders: hold}"
    event = "events: {when: {meets: [Ida, Juno]}, join: Juno}"
    battle = Battle.start(scenario(f"{OPEN}units: [{units}]\n{event}"))
    assert bool(possible_events(battle, [], obeys_orders)) != obeys_orders
