"""Pierce: its blow ignores the target's defence and brace, but not its ground."""

from game.tactics.model.units import Unit

from .brace import Brace
from .trait import Bound, Terms, Trait


def _guard(unit: Unit, target: Unit) -> int:
    return target.kind.defense + (Brace().defense(target) if Brace.key in target.kind.traits else 0)


class Pierce(Trait):
    key = "pierce"
    bound = Bound(terms=_guard)

    def amend(self, terms: Terms) -> Terms:
        return terms | {self.key: -terms.get("defense", 0) - terms.get(Brace.key, 0)}
