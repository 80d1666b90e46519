"""The words in the panel: about what is being pointed at, or else how to win and lose."""

from collections.abc import Sequence

from game.tactics.battle import Battle
from game.tactics.model.goals import After, Condition, Visit
from game.tactics.model.names import in_words
from game.tactics.model.units import Unit
from game.text.phrases import Phrase, phrase
from game.text.texts import Texts
from game.ui.board.cards import trait_keys
from game.ui.toolkit import theme
from game.ui.toolkit.scroll import Passage
from game.ui.toolkit.theme import BAD, GOLD, GOOD, MUTED, SMALL, TEXT


def explanations(texts: Texts, unit: Unit | None, notes: Sequence[Phrase]) -> list[Passage]:
    keys = trait_keys(unit) if unit else []
    lines = [texts.say(note) for note in notes]
    lines += [texts("script.explained", name=texts(key), what=texts(f"{key}_tip")) for key in keys]
    return [Passage(line, SMALL, TEXT) for line in lines]


def _as_it_stands(battle: Battle, condition: Condition) -> Phrase:
    """A condition in words, which also say if a visit is done or another medal has been lost."""
    words = in_words(battle.scenario, condition)
    if isinstance(condition, Visit):
        return phrase("script.medal_done", what=words) if condition in battle.medals else words
    is_missed = condition in battle.scenario.medals and condition not in battle.medals
    return phrase("script.medal_missed", what=words) if is_missed else words


def objectives(texts: Texts, battle: Battle, with_zones: bool) -> list[Passage]:
    """The map's description, goals and medals. The top card has a lone goal, and the last turn."""
    scenario = battle.scenario

    def listed(key: str, conditions: Sequence[Condition], color: theme.Color) -> list[Passage]:
        items = (texts("script.item", what=_as_it_stands(battle, each)) for each in conditions)
        lines = list(dict.fromkeys(items))  # two flags are told alike
        return [Passage("\n".join([texts(f"script.{key}"), *lines]), SMALL, color)] if lines else []

    passages = [Passage(texts.say(scenario.description), 14, TEXT)]
    if not (scenario.is_plain or scenario.is_sandbox):
        passages += listed("win", scenario.goals if len(scenario.goals) > 1 else (), GOOD)
        losses = [each for each in scenario.lose if not isinstance(each, After)]
        passages += listed("lose", losses, BAD) + listed("medals", scenario.medals, GOLD)
    if scenario.zone_of_control and with_zones:
        passages.append(Passage(texts("battle.zones"), SMALL, GOLD))
    if scenario.author:
        passages.append(Passage(texts("script.author", name=scenario.author), SMALL, MUTED))
    return passages
