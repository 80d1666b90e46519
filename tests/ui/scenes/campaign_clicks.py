"""Steps for playing a test's campaign by clicks, and for reading how it stands."""

from tests.campaigns import FLAG


def press(player, *names):
    for name in names:
        player.press(name)
        player.settle()


def move(player, to):
    player.click(player.scene.battle.units[0].at, to)
    player.settle()


def win(player):
    move(player, FLAG)
    assert player.scene.battle.outcome.winner == "blue"


def to_second_battle(player, path, improvement="tough"):
    player.open(path)
    press(player, "campaign.play")
    win(player)
    press(player, "campaign.improve", f"improve {improvement}", "campaign.take_and_play")


def states(player):
    journey = player.scene.journey
    return " ".join(journey.state(index) for index in range(len(journey.campaign.stages)))


def gain(player, number, who="elin"):
    scenario = player.scene.battle.scenario
    unit = next(unit for unit in scenario.cast if unit.is_called(who))
    [kind] = [kind for kind in scenario.classes if kind.key == unit.kind.key]
    return getattr(unit.kind, number) - getattr(kind, number)
