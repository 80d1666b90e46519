from dataclasses import replace

import pytest

from game.tactics.battle import Battle
from game.tactics.model.goals import (
    GOALS,
    LOSSES,
    After,
    All,
    Defeat,
    Falls,
    Seize,
    Seized,
    Survive,
)
from game.tactics.model.position import Outcome
from game.text.phrases import phrase
from game.text.texts import Texts
from game.ui.shell.verdict import headline, verdict
from tests.drawn import loaded
from tests.ui.player import Player
from tests.ui.test_text_fits import assert_text_fits

DUEL = """
tiles: ....
units: [{at: [0, 0], name: Elin}, {at: [3, 0], team: red, name: Gorm, health: 1}]
"""
BLUE, RED = {"blue": "person", "red": "hard"}, {"blue": "hard", "red": "person"}
NEITHER = [{"blue": "person", "red": "person"}, {"blue": "easy", "red": "hard"}]
# The winner and the cause; and what blue is told, red is, and an onlooker.
ENDINGS = [
    ("blue", None, "You defeated the last", "Your last unit fell", "Red's last unit fell"),
    ("red", None, "Your last unit fell", "You defeated the last", "Blue's last unit fell"),
    ("blue", Seize((0, 0)), "You took the flag", "The enemy took your", "Blue took the flag"),
    ("red", Seized((0, 0)), "The enemy took your", "You took the flag", "Red took the flag"),
    ("blue", Survive(1), "You held out", "You ran out of time", "Blue held out"),
    ("red", After(1), "You ran out of time", "You held the enemy off", "Blue ran out of time"),
    ("blue", Defeat("gorm"), "You defeated Gorm", "You lost Gorm", "Blue defeated Gorm"),
    ("red", Falls("elin"), "You lost Elin", "You defeated Elin", "Red defeated Elin"),
    (None, None, "No blow", "No blow", "No blow"),
]


def test_every_way_to_end_is_worded():
    assert {cause.key for _, cause, *_ in ENDINGS if cause} | {"rout"} == {*GOALS, *LOSSES}


@pytest.mark.parametrize(("winner", "cause", "to_blue", "to_red", "told"), ENDINGS)
def test_the_end_is_told_from_the_persons_side(winner, cause, to_blue, to_red, told):
    outcome = Outcome(winner, cause.key if cause else "rout" if winner else "draw", cause)
    battle, say = replace(Battle.start(loaded(DUEL).content), outcome=outcome), Texts().say
    for players, words in zip((BLUE, RED, *NEITHER), (to_blue, to_red, told, told), strict=True):
        assert say(verdict(battle, players)).startswith(words)
    sides = battle.scenario.sides
    assert [say(headline(sides, winner, players)) for players in (BLUE, RED, *NEITHER)] == {
        "blue": ["Victory!", "Defeat", "Blue wins", "Blue wins"],
        "red": ["Defeat", "Victory!", "Red wins", "Red wins"],
        None: ["A draw"] * 4,
    }[winner]


def test_a_defeat_counts_the_losses_and_offers_to_undo(player, write):
    player.open(write("tiles: ...\nunits: [{at: [0, 0], health: 1}, {at: [2, 0], team: red}]"))
    player.end_turn()
    player.settle()
    assert player.reads("Defeat Your last unit fell in turn 1.")
    assert player.reads("1 Turn 0 Survivors 1 Loss 0 Enemies defeated Blue 0 of 1 left Red 1 of 1")
    player.press("ending.undo")
    assert player.scene.battle.outcome is None


def test_the_fullest_card_fits_the_smallest_window(write, language):
    player = Player((800, 600), language)
    army = "".join(f", {{at: [{x}, 1]}}" for x in range(40))
    visits = "".join(f", {{visit: [{x}, 0]}}" for x in range(10))
    player.open(
        write(f"""
            tiles: ["{"." * 40}", "{"." * 40}"]
            units: [{{at: [0, 0]}}, {{at: [1, 0], team: red, health: 1}}{army}]
            medals: [no_losses, {{within: 3}}{visits}]
        """)
    )
    player.click((0, 0), (1, 0))
    player.settle()
    card = player.app.services.dialog
    more = [("battle.play_on", None), ("ending.undo", None), ("ending.next", None)]

    def cards():
        yield "as it is"
        note = phrase("battle.zones")
        player.app.services.ask(replace(card, choices=[*more, *card.choices], note=note))
        yield "with more buttons, and a note"
        for players in NEITHER:
            player.app.services.ask(replace(card, match=replace(card.match, players=players)))
            yield "between others"

    assert_text_fits(player, cards())


FOUR = """
tiles: ....
units:
  - {at: [0, 0]}
  - {at: [1, 0], team: green}
  - {at: [2, 0], team: red}
  - {at: [3, 0], team: yellow}
"""
FLAGS = All((Seized((0, 0)), Seized((1, 0)), Seized((2, 0))), 2)


@pytest.mark.parametrize(
    ("people", "winner", "cause", "title", "words"),
    [
        ("blue green", "blue", None, "Victory!", "You defeated the last enemy"),
        ("green", "blue", None, "Victory!", "By turn 1, blue had no enemy left"),
        ("yellow", "blue", None, "Defeat", "By turn 1, blue had no enemy left"),
        ("green", "red", None, "Defeat", "Blue's last unit fell"),
        ("yellow", "red", Seized((0, 0)), "Victory!", "Red took the flag"),
        ("blue yellow", "yellow", After(1), "Yellow wins", "Blue ran out of time"),
        ("blue", "yellow", FLAGS, "Defeat", "The enemy held 2 of 3 flags"),
        ("", "yellow", FLAGS, "Yellow wins", "Blue's enemies held 2 of 3 flags"),
        ("blue", "blue", All((Seize((0, 0)), Survive(1))), "Victory!", "You met 2 of 2 goals"),
    ],
)
def test_the_end_is_true_for_any_people_among_four_teams(people, winner, cause, title, words):
    outcome = Outcome(winner, cause.key if cause else "rout", cause)
    achieved = frozenset(cause.parts[: cause.needed] if isinstance(cause, All) else ())
    battle = replace(Battle.start(loaded(FOUR).content), outcome=outcome, achieved=achieved)
    sides, say = battle.scenario.sides, Texts().say
    players = {team: "person" if team in people else "hard" for team in sides.order}
    assert say(headline(sides, winner, players)) == title
    assert say(verdict(battle, players)).startswith(words)
