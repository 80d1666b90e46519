"""The words in the panel: about what is being pointed at, or else how to win and lose."""

from collections.abc import Iterator, Sequence

from game.tactics.battle import Battle
from game.tactics.model.goals import After, All, Condition, Defeat, Rout, Visit
from game.tactics.model.names import in_words, is_of_flags, joined, team_name
from game.tactics.model.scenario import Scenario
from game.tactics.model.teams import Sides, Team
from game.tactics.model.units import Unit
from game.text.label import Label
from game.text.phrases import Phrase, phrase
from game.text.texts import Texts
from game.ui.board.cards import trait_keys
from game.ui.toolkit import theme
from game.ui.toolkit.scroll import Passage
from game.ui.toolkit.theme import BAD, GOLD, GOOD, MUTED, SMALL, TEXT


def explanations(scenario: Scenario, unit: Unit, in_full: bool) -> Iterator[Phrase | Label]:
    """The rules of a unit's orders and traits.

    Unless they are wanted ``in_full``, its class's description stands for that class's traits.
    """
    described = []
    if unit.kind.description and not in_full:
        yield unit.kind.description
        classes = (kind for kind in scenario.classes if kind.key == unit.kind.key)
        described = [f"trait.{trait}" for kind in classes for trait in kind.traits]
    for key in trait_keys(unit):
        if key not in described:
            yield phrase("script.explained", name=phrase(key), what=phrase(f"{key}_tip"))


def allegiance(sides: Sides, viewer: Team, unit: Unit | None) -> list[Phrase]:
    """Whether a unit of another team is an ally or an enemy, where there are more than two."""
    if not (unit and unit.team != viewer and sides.has_third_team):
        return []
    key = "script.enemy" if sides.are_enemies(viewer, unit.team) else "script.ally"
    return [phrase(key, team=team_name(unit.team))]


def _who_fights_whom(sides: Sides) -> Phrase:
    groups = dict.fromkeys(
        tuple(each for each in sides.order if not sides.are_enemies(team, each))
        for team in sides.order
    )
    names = [joined([team_name(team) for team in group], "common.two") for group in groups]
    return joined(names, "script.against")


def as_it_stands(battle: Battle, condition: Condition) -> Phrase:
    """A condition in words, which also say how much of it is done, or that a medal is lost."""
    words = in_words(battle.scenario, condition)
    if isinstance(condition, All) and condition.parts[1:]:
        key = "script.held" if is_of_flags(condition) else "script.so_far"
        parts = condition.flags if is_of_flags(condition) else condition.parts
        done = len(battle.achieved.intersection(parts))
        return phrase(key, what=words, n=done) if done else words
    if isinstance(condition, Visit):
        return phrase("script.medal_done", what=words) if condition in battle.medals else words
    is_missed = condition in battle.scenario.medals and condition not in battle.medals
    return phrase("script.medal_missed", what=words) if is_missed else words


def parts_in_words(texts: Texts, battle: Battle, condition: Condition) -> Iterator[str]:
    """A line for each part of an ``all``, unless its own words have said what they are."""
    if isinstance(condition, All) and condition.parts[1:] and not is_of_flags(condition):
        for part in condition.parts:
            words = in_words(battle.scenario, part)
            words = phrase("script.medal_done", what=words) if part in battle.achieved else words
            yield texts("script.part_item", what=words)


def _asks_for_a_defeat(scenario: Scenario) -> bool:
    """Whether its goals already tell a player that felling the enemy wins."""
    return any(isinstance(each, Rout | Defeat) for each in (*scenario.goals, *scenario.parts))


def objectives(texts: Texts, battle: Battle, viewer: Team, with_zones: bool) -> list[Passage]:
    """The map's description, goals and medals. The top card has a lone goal, and the last turn."""
    scenario = battle.scenario

    def item(condition: Condition) -> str:
        whole = texts("script.item", what=as_it_stands(battle, condition))
        return "\n".join([whole, *parts_in_words(texts, battle, condition)])

    def listed(key: str, conditions: Sequence[Condition], color: theme.Color) -> list[Passage]:
        lines = list(dict.fromkeys(map(item, conditions)))  # two flags are told alike
        heading = texts(f"script.{key}" if viewer == "blue" else f"script.blues_{key}")
        return [Passage("\n".join([heading, *lines]), SMALL, color)] if lines else []

    passages = [Passage(texts.say(scenario.description), 14, TEXT)]
    if scenario.sides.has_third_team and not scenario.is_sandbox:
        passages.append(Passage(texts.say(_who_fights_whom(scenario.sides)), SMALL, GOLD))
    if not (scenario.rout_wins or Rout() in scenario.goals or scenario.is_sandbox):
        passages.append(Passage(texts("script.no_rout"), SMALL, TEXT))
    elif not (_asks_for_a_defeat(scenario) or scenario.is_sandbox):
        passages.append(Passage(texts("script.rout_too"), SMALL, MUTED))
    if not (scenario.is_plain or scenario.is_sandbox):
        if scenario.goals[1:]:
            passages += listed("win", scenario.goals, GOOD)
        elif any(parts_in_words(texts, battle, scenario.goals[0])):
            passages.append(Passage(item(scenario.goals[0]), SMALL, GOOD))
        losses = [each for each in scenario.lose if not isinstance(each, After)]
        passages += listed("lose", losses, BAD) + listed("medals", scenario.medals, GOLD)
    if scenario.zone_of_control and with_zones:
        passages.append(Passage(texts("battle.zones"), SMALL, GOLD))
    if scenario.author:
        passages.append(Passage(texts("script.author", name=scenario.author), SMALL, MUTED))
    return passages
