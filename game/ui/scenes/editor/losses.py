"""What an edit took away besides what was asked for, so that the author can be told."""

from collections import Counter
from collections.abc import Iterator

from game.tactics.editing import SECTIONS, conditions_in
from game.tactics.model.scenario import Scenario
from game.text.phrases import Phrase, phrase


def losses(before: Scenario, after: Scenario) -> Iterator[Phrase]:
    for section in SECTIONS:
        old, new = (Counter(c.key for c in conditions_in(s, section)) for s in (before, after))
        if dropped := (old - new).total():
            yield phrase(f"editor.dropped_{section}", n=dropped)
    had_orders = {unit.id for unit in before.units if unit.orders}
    if freed := sum(unit.id in had_orders and not unit.orders for unit in after.units):
        yield phrase("editor.dropped_orders", n=freed)


def together(first: Phrase, *rest: Phrase) -> Phrase:
    """As one notice, since only the last few notices show."""
    return phrase("editor.both", first=first, rest=together(*rest)) if rest else first
