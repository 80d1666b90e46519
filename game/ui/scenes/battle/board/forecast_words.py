"""What a blow does besides hurting its target, for the tag on the board and the panel's card."""

from collections import defaultdict

from game.tactics.battle import Battle
from game.tactics.model.units import Unit
from game.tactics.strike import Forecast, after_effect
from game.tactics.traits.trait import DEADLY, Alter, Hit
from game.text.texts import Texts


def changes_in_words(texts: Texts, blow: Forecast, prefix: str = "") -> list[str]:
    """What each trait changes, by its text ``forecast.KEY``, for the first unit that it changes."""
    words: dict[str, str] = {}
    for effect in blow.effects:
        if isinstance(effect, Alter) and effect.trait not in words:
            after = after_effect(effect.unit, effect)
            points = {"now": after.points, "next": after.points_next}
            gain = after.points - effect.unit.points
            words[effect.trait] = texts(f"forecast.{prefix}{effect.trait}", gain=gain, **points)
    return list(words.values())


def side_hits(blow: Forecast) -> list[Hit]:
    """The hits that traits add to a blow."""
    return [each for each in blow.effects if isinstance(each, Hit) and each.cause != DEADLY]


def friends_hit(battle: Battle, unit: Unit, blow: Forecast) -> dict[str, list[Unit]]:
    """The unit's friends that its blow would hurt or fell, by the key of each warning."""
    friends = defaultdict[str, list[Unit]](list)
    for hit in side_hits(blow):
        if not battle.are_enemies(unit, hit.unit):
            key = "hits_friend" if hit.damage < hit.unit.health else "fells_friend"
            friends[key].append(hit.unit)
    return friends
