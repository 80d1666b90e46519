"""What an edit took away besides what was asked for, so that the editor can say so."""

from collections import Counter
from collections.abc import Iterator, Sequence

from game.tactics.model.goals import All, Condition
from game.tactics.model.scenario import Scenario
from game.text.phrases import Phrase, phrase

from .conditions import SECTIONS, conditions_in


def side_effects(before: Scenario, after: Scenario) -> Iterator[Phrase]:
    """Yield a notice of the goals, ways to lose, medals and orders that are gone."""
    for section in SECTIONS:
        old, new = (Counter(_keys(conditions_in(s, section))) for s in (before, after))
        if dropped := (old - new).total():
            yield phrase(f"editor.dropped_{section}", n=dropped)
    had_orders = {unit.id for unit in before.units if unit.orders}
    if freed := sum(unit.id in had_orders and not unit.orders for unit in after.units):
        yield phrase("editor.dropped_orders", n=freed)


def _keys(conditions: Sequence[Condition]) -> Iterator[str]:
    """Yield the key of each condition; for an ``all``, those of its parts."""
    for each in conditions:
        yield from _keys(each.parts) if isinstance(each, All) else [each.key]
