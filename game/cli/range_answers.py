"""What ``range`` adds for ``--danger`` and ``--why``, as lines or as JSON."""

from collections.abc import Iterator

from game.pathfinding import Cell
from game.tactics.analysis.risk import Risk, risks_across
from game.tactics.analysis.why import explained, why
from game.tactics.model.names import names_of, unit_name
from game.tactics.movement import Moves
from game.text.texts import Texts

_SAFE = Risk(health=1)


class Danger:
    """The risk on each cell of a range."""

    def __init__(self, moves: Moves) -> None:
        # As in a new battle, a person plays blue, whom no orders bind.
        obey_orders = not moves.battle.scenario.sides.are_enemies(moves.unit.team, "blue")
        self._field, self._risks = moves.battle.field, risks_across(moves, obey_orders)

    def as_json(self, cell: Cell) -> dict[str, object]:
        # The cell's own harm is not the enemy's doing; that of a cell it is shoved onto is.
        own_harm = self._field[cell].harm * (cell in self._risks)
        risk = self._risks.get(cell, _SAFE)
        return {
            "attackers": len(risk.strikes),
            "damage": risk.loss - own_harm,
            "lethal": risk.is_lethal,
            "direct": risk.direct.loss - own_harm,
            "depends_on": [friend.at for friend in risk.depends_on],
        }

    def lines(self, texts: Texts) -> Iterator[str]:
        yield texts("cli.danger" if self._risks else "cli.no_danger")
        for (x, y), risk in sorted(self._risks.items(), key=lambda each: each[0][::-1]):
            parts = [f"{texts.say(unit_name(each.unit))} {each.damage}" for each in risk.strikes]
            parts += [texts("risk.ground", n=risk.ground)] if risk.ground else []
            key = "cli.lethal_cell" if risk.is_lethal else "cli.danger_cell"
            line = texts(key, x=x, y=y, n=risk.loss, who=", ".join(parts))
            if risk.depends_on:
                friends = names_of(risk.depends_on)
                count = len(risk.depends_on)
                line = texts(
                    "cli.depending", line=line, friends=friends, count=count, n=risk.direct.loss
                )
            yield line


class Reason:
    """Why a cell is, or is not, in range."""

    def __init__(self, moves: Moves, cell: Cell) -> None:
        self._moves, self._cell, self._answer = moves, cell, why(moves, cell, later=moves.points)

    def as_json(self) -> dict[str, object]:
        cell, answer = self._cell, self._answer
        return {
            "at": cell,
            "reason": answer.reason,
            "cost": answer.cost,
            "turns": answer.turns,
            "fewest_turns": answer.fewest_turns,
            "path": answer.route,
            "stops": answer.stops,
            "obstacle": answer.obstacle,
        }

    def lines(self, texts: Texts) -> Iterator[str]:
        moves, cell, answer = self._moves, self._cell, self._answer
        yield f"{list(cell)}: " + " ".join(map(texts.say, explained(moves, answer)))
        if len(answer.route) > 1:
            yield texts("cli.why_way", cells=" ".join(f"{x},{y}" for x, y in answer.route))
        if len(answer.stops) > 1:
            yield texts("cli.why_stop", cell=list(answer.stops[0]))
        if answer.obstacle and answer.obstacle != cell:
            yield texts("cli.why_obstacle", cell=list(answer.obstacle))
