"""Every way to beat one known cat, with each block put off until it matters.

Trying each free cell on each move would take 70 ** 8 tries. But a cat's step rests on a few cells
(see ``replies``), and no other block changes it. So leave each move *unspent*. When the cat is
about to step, there are only a few cases::

    . . . b .        a was blocked, by one of the unspent moves; or
     . # a . .       a was free and b was blocked; or
    . . C . .        both were free, and the cat steps to a

An unspent move remembers the cells that have had to be free since it was due, and cannot be spent
on those. Every real game falls under exactly one chain of such cases, so the search is exact.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from .bits import each
from .replies import Reply
from .solver import Solver
from .work_budget import RING, OutOfWorkError


class Case(NamedTuple):
    """A position with the cat about to step, in which some moves may be still unspent."""

    cat: int
    blocked: int
    unspent: tuple[tuple[int, int], ...]  # the oldest first: its number, and the cells barred to it
    spent: tuple[tuple[int, int], ...]  # its number, and its block

    @property
    def moves(self) -> int:
        return len(self.unspent) + len(self.spent)


class ExactSearch:
    """Searches through cases, and raises ``OutOfWorkError`` once it has looked at ``work``."""

    def __init__(self, solver: Solver, reply: Reply, work: float) -> None:
        self.bits, self.work = solver.bits, work
        self._solver, self._reply = solver, reply

    def within(self, cat: int, blocked: int, most: int) -> list[int] | None:
        """Blocks that trap the cat in ``most`` moves or fewer. None proves that there are none."""
        touching, inside = self.bits.touching, self.bits.inside

        def may_win(case: Case) -> bool:
            """Whether the cat can end on a cell whose free neighbours the moves left can block."""
            cat, blocked, unspent, spent = case
            steps, left, free = most - len(unspent) - len(spent), most - len(spent), ~blocked
            if steps < 0 or left >= 6:
                return steps >= 0
            for near in inside(cat, steps):
                if (touching[near] & free).bit_count() <= left and near & free:
                    return True
            return False

        def is_trapped(case: Case) -> bool:
            return not touching[case.cat] & ~case.blocked

        return self.first(cat, blocked, may_win, is_trapped)

    def first(
        self,
        cat: int,
        blocked: int,
        may_win: Callable[[Case], bool],
        is_won: Callable[[Case], bool],
    ) -> list[int] | None:
        """The blocks that lead to the first case that ``is_won``, depth first."""
        waiting = [Case(cat, blocked, ((0, cat),), ())]
        while waiting:
            case, self.work = waiting.pop(), self.work - 1
            if self.work < 0:
                raise OutOfWorkError
            if may_win(case):
                if is_won(case) and (line := self._line(case)):
                    return line
                waiting += self._cases(case)
        return None

    def _cases(self, case: Case) -> Iterator[Case]:
        cat, blocked, unspent, spent = case
        self._solver.spend(RING * self.bits.size)
        step, rests_on = self._reply(cat, blocked)
        if step & ~self.bits.border:
            older = [(number, barred | rests_on) for number, barred in unspent]
            if not older or self.bits.every & ~blocked & ~older[0][1]:  # or it had nowhere to go
                yield Case(step, blocked, (*older, (case.moves, step)), spent)
        free = 0
        for cell in each(rests_on & ~unspent[-1][1]) if unspent else ():
            # The oldest move that can be: a newer one can be spent on all that it could, and more.
            at = next(at for at, (_, barred) in enumerate(unspent) if not barred & cell)
            rest = tuple((n, barred | free) for n, barred in unspent[:at] + unspent[at + 1 :])
            yield Case(cat, blocked | cell, rest, (*spent, (unspent[at][0], cell)))
            free |= cell

    def _line(self, case: Case) -> list[int] | None:
        """The case's blocks in order, each unspent move made on a cell that changes nothing."""
        blocks, blocked = dict(case.spent), case.blocked
        for number, barred in case.unspent:
            rings = (ring & ~blocked & ~barred for ring in self.bits.by_distance[case.cat])
            if not (nearest := next(filter(None, rings), 0)):
                return None
            blocks[number] = nearest & -nearest
            blocked |= blocks[number]
        return [blocks[number] for number in sorted(blocks)]
