import pytest

from game.balance.trial import Game, Trial, play_trials
from game.balance.verdicts import games_to_judge, verdicts
from game.text.texts import LANGUAGES, Texts
from tests.balance import maps
from tests.drawn import loaded


def judged(text):
    file = loaded(text)
    trial = Trial(file, games_to_judge(file.content, 2))
    [results] = play_trials([trial], 0, lambda _: None)
    return verdicts(trial, results)


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        (maps.CHASE, ["too_easy"]),
        (maps.SAFE, ["idling", "too_easy"]),
        (maps.GATE, ["camping", "too_easy"]),
        (maps.APART, ["always_drawn"]),
        (maps.DOOMED + "medals: [no_losses]", ["too_hard"]),
        (maps.SANDBOX, ["sandbox"]),
        (maps.PUZZLE, ["solvable"]),
        (maps.PUZZLE.replace("50", "5"), ["unsolvable"]),
    ],
    ids=lambda value: value[0] if isinstance(value, list) else "map",
)
def test_a_map_gets_its_verdicts_in_every_language(text, keys):
    found = judged(text)
    assert [verdict.key for verdict in found] == keys
    said = {
        Texts(each).say(part) for each in LANGUAGES for v in found for part in (v.title, v.text)
    }
    assert len(said) == 4 * len(keys)


@pytest.mark.parametrize(
    ("team", "lack"),
    [
        ("blue", "an enemy of blue"),
        ("red", "a blue unit"),
        ("yellow", "a blue unit"),
        ("green", "a blue unit and an enemy"),
    ],
)
def test_a_sandboxs_verdict_and_warning_name_the_side_that_it_lacks(team, lack):
    text = f"tiles: ...\nunits: [{{at: [0, 0], team: {team}}}]\ngoal: {{survive: 2}}"
    [verdict], [warning] = judged(text), loaded(text).warnings
    assert f"Add {lack} to make it a battle" in Texts().say(verdict.text)
    assert warning.message(Texts()).endswith(f"add {lack}")


def test_only_the_medals_that_no_win_earned_are_named_and_none_is_called_impossible():
    medals = "medals: [{within: 2}, {within: 9}, no_losses, {visit: [11, 0]}]"
    _, quick, visit = (Texts().say(verdict.text) for verdict in judged(maps.CHASE + medals))
    assert quick.startswith("No win came by turn 2: the quickest was in turn 3. The computer won 6")
    assert visit.startswith("No win came with a visit to [11, 0].")
    assert "does not play for medals" in visit


@pytest.mark.parametrize(
    ("easy", "hard", "master", "keys"),
    [
        ("wwll", "wwwwwwwwww", "w", "sound"),
        ("wwwl", "wwwwwwwwww", "w", "too_easy"),
        ("llll", "lllllllll", "w", "sound"),
        ("llll", "llllllllll", "w", "too_hard"),
        ("llll", "wwddd", "l", "often_drawn"),
        ("llll", "wwwdd", "l", "sound"),
        ("dddw", "dd", "d", "often_drawn"),
        ("dddd", "dd", "d", "always_drawn"),
        ("wwwwwwwwwwll", "wwwwllllllll", "ww", "too_easy rushing"),
        ("wwwwwlllllll", "llllllllllll", "ll", "rushing"),
        ("wwwwwwllllll", "wwllllllllll", "ll", "sound"),
        ("ww", "ll", "ww", "too_easy"),
    ],
)
def test_each_verdict_begins_where_the_manual_says(easy, hard, master, keys):
    def games(letters):
        winners = map({"w": "blue", "l": "red", "d": None}.get, letters)
        return [Game({"winner": winner, "how": "rout", "turns": 5}) for winner in winners]

    played = {"idle": "ld", "camp": "ld", "easy": easy, "hard": hard, "master": master}
    results = {blue: games(each) for blue, each in played.items()}
    found = verdicts(Trial(loaded(maps.CHASE), {}), results)
    assert [verdict.key for verdict in found] == keys.split()
    assert not any("{" in Texts(each).say(found[-1].text) for each in LANGUAGES)
