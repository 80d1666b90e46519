"""Pierce: its blow ignores the target's defence and brace, but not its ground."""

from .brace import Brace
from .trait import Bound, Terms, Trait


class Pierce(Trait):
    key = "pierce"
    bound = Bound(terms=lambda unit, target: target.kind.defense + Brace().defense(target))

    def amend(self, terms: Terms) -> Terms:
        return terms | {self.key: -terms["defense"] - terms.get(Brace.key, 0)}
