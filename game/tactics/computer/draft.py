"""Plans one whole turn by rules of thumb, in a given style.

Flags, errands and lent points come first. Then come blows, the best of the whole army's each time,
so that one unit can finish what another began. Then allies make way for those who need their cells,
and the rest take up positions.
"""

from collections import Counter, defaultdict
from collections.abc import Collection
from functools import partial
from heapq import heapify, heappop, heappush

from game.pathfinding import Cell
from game.tactics.combat import can_act_from, can_help
from game.tactics.dice import Dice
from game.tactics.model.orders import MakeFor, Reckless
from game.tactics.model.units import Unit
from game.tactics.next_blow import spread, strikes_at_once

from .distances import Way
from .headings import Headings
from .options import Chance, Options
from .scoring import STAKE, VITAL, Scorer, Style
from .survey import Survey, likely_damage
from .turn import Step, Turn

_MOST_RETHINKS = 3  # for one unit's blow, as others change the board; and how many a blow stirs


class Draft:
    """A turn being planned. It begins with the steps of ``turn``, if that is given."""

    def __init__(self, survey: Survey, style: Style, dice: Dice, turn: Turn | None = None) -> None:
        self.turn = turn or Turn(survey.battle)
        self._survey, self._style = survey, style
        self.scorer = partial(Scorer, survey, style, dice)
        steps = (stage.step for stage in self.turn.stages if stage.step)
        self._played = {step.unit for step in steps if step.target is None}
        self._firepower: Counter[int] = Counter()  # what the army could still do to each enemy
        self._headings: Headings | None = None

    def follow(self, step: Step) -> bool:
        """Take that step and return True; or return False if it cannot be taken now.

        A unit that may run after its blow is left to do so by a later step, or by ``finish``.
        """
        if not ((options := self.options(step.unit)) and options.moves.can_stop(step.cell)):
            return False
        unit, battle = options.unit, self.turn.battle
        target = battle.unit(step.target)
        if step.target is None:
            can_do = not isinstance(unit.orders, Reckless)
        else:
            can_do = target is not None and can_act_from(options.moves, step.cell, target)
        if can_do and options.allows(step.cell, target):
            self._take(options, step)
            return True
        return False

    def seize(self) -> Turn:
        """The turn after it has taken what flags it can, and lent the points that pay."""
        self._take_flags()
        self._storm_flags()
        self._lend_points()
        return self.turn

    def finish(self) -> Turn:
        if self._waiting():
            self.seize()
            self.strike()
            self._make_way()
            self._let_pass()
            self._take_positions()
        return self.turn.ended(self._survey.budget)

    def options(self, unit_id: int) -> Options | None:
        """That unit's choices, or None if it has had its go."""
        battle = self.turn.battle
        unit = None if battle.outcome or unit_id in self._played else battle.unit(unit_id)
        is_ready = unit and not unit.done and unit.team == self._survey.team
        return self._survey.options(battle, unit) if unit and is_ready else None

    def _waiting(self) -> list[Unit]:
        army = self.turn.battle.army(self._survey.team)
        return [unit for unit in army if not unit.done and unit.id not in self._played]

    def _all_options(self) -> list[Options]:
        return [options for unit in self._waiting() if (options := self.options(unit.id))]

    def _take_flags(self) -> None:
        for unit in self._waiting():
            for flag in self._survey.objectives.flags_for(unit):
                options = self.options(unit.id)
                if options and flag in options.moves.reach and self._step_aside(flag, unit):
                    options = self.options(unit.id)
                if options:
                    self._try_flag(options, flag)
        for unit_id in self._survey.errands:
            if (options := self.options(unit_id)) and (cells := self._errands_end(options)):
                self._end_errand(options, cells)

    def _errands_end(self, options: Options) -> list[Cell]:
        """The cells on which the unit could do its errand now, in a style that runs errands.

        In a contest, any style takes a flag on which no enemy could strike it.
        """
        survey, moves = self._survey, options.moves
        is_bold = self._style.for_goal
        wanted = survey.errands.get(options.unit.id, ()) if is_bold or survey.contest else ()
        cells = [c for c in sorted(wanted) if moves.can_stop(c) and options.allows(c)]
        return [c for c in cells if is_bold or not survey.blows_on(moves, c)]

    def _end_errand(self, options: Options, cells: list[Cell]) -> None:
        """Take one of these cells. It strikes too only from a flag, so as to spare a recruit."""
        unit, flags = options.unit, {flag.cell for flag in self._survey.objectives.stakes}
        cell = self.scorer(options.moves).best_place(cells, lambda _: 0)
        chances = [(t, [cell]) for t, at in self._chances(options) if cell in at and cell in flags]
        best = self._best_blow(options, chances)
        self._take(options, best[1] if best else Step(unit.id, cell))
        self._played.add(unit.id)

    def _storm_flags(self) -> None:
        """In a contest, take each flag that the army can clear with a unit to spare for it."""
        contest, style = self._survey.contest, self._style
        if not (contest and style.for_goal) or style.is_careless:
            return
        for flag in sorted(contest.theirs):
            before, holder = self.turn, self.turn.battle.unit_at(flag)
            if not (holder and holder in before.battle.enemies_of(self._survey.team)):
                continue
            emptied = before.battle.without({holder.id})
            for taker in sorted(self._waiting(), key=lambda unit: unit.kind.attack):
                if self._survey.options(emptied, taker).moves.can_stop(flag):
                    self._clear(flag, spared=taker)
                    if (options := self.options(taker.id)) and self._try_flag(options, flag):
                        break
                    self.turn = before

    def _clear(self, flag: Cell, spared: Unit) -> None:
        """Strike the enemy on a flag until it is gone: at once if a blow can, or else hardest."""
        while holder := self.turn.battle.unit_at(flag):
            blows = [
                (bool(result.pushed_to or result.fells(holder)), result.damage, cell, options)
                for options in self._all_options()
                if options.unit.id != spared.id and strikes_at_once(options.unit)
                for target, cells in self._chances(options)
                if target.id == holder.id
                for cell in cells
                for result in [self._survey.forecast(options.moves, cell, holder)]
            ]
            if not blows:
                return
            *_, cell, options = max(blows, key=lambda blow: blow[:2])
            self._take(options, Step(options.unit.id, cell, holder.id))

    def _lend_points(self) -> None:
        """Have each unit that can help a friend do so, where that brings more than its own go."""
        for unit in filter(can_help, self._waiting()):
            if isinstance(unit.orders, Reckless) or not (options := self.options(unit.id)):
                continue
            best, most = None, self._prospect(self.turn, unit.id)
            for friend, cell in options.loans():
                step = Step(unit.id, cell, friend.id)
                lent = self.turn.then(options.moves, step, self._survey.budget)
                gain = self._prospect(lent, friend.id) - self._prospect(self.turn, friend.id)
                if (gain := gain - self._added_risk(options, cell)) > most:
                    best, most = lent, gain
            if best:
                self.turn = best
                self._take_flags()

    def _added_risk(self, options: Options, cell: Cell) -> int:
        """The score that the unit risks on a cell, beyond what it would on the safest."""
        risk = self.scorer(options.moves).risk
        return risk(cell) and risk(cell) - min(map(risk, [cell, *options.places(lambda _: 0)]))

    def _prospect(self, turn: Turn, unit_id: int) -> int:
        """The score of the best that a unit could do next: a flag, a blow, or ground gained.

        Only ground on the way to a cell counts, as a unit that outruns its army gains nothing.
        """
        trial = Draft(self._survey, self._style, Dice(0), turn)
        if not (options := trial.options(unit_id)):
            return 0
        unit, flags = options.unit, self._survey.objectives.flags_for(options.unit)
        if any(options.moves.can_stop(flag) and options.allows(flag) for flag in flags):
            return VITAL
        best = trial._best_blow(options, trial._chances(options))
        score = max(0, best[0] if best else 0) + STAKE * bool(trial._errands_end(options))
        is_racing = self._style.for_goal and self._survey.is_racing(unit)
        if is_racing or self._survey.contest or isinstance(unit.orders, MakeFor):
            way = trial._way(options)
            gained = way(unit.at) - min(map(way, options.places(way)), default=way(unit.at))
            score += self._style.advance * min(gained, options.moves.points)
        return score

    def _try_flag(self, options: Options, flag: Cell) -> bool:
        if can_take := options.moves.can_stop(flag) and options.allows(flag):
            self._take(options, Step(options.unit.id, flag))
        return can_take

    def strike(self) -> None:
        """Give the blows worth giving, best first. Each is scored again as the board changes."""
        found = [(options, self._chances(options)) for options in self._all_options()]
        shares = {options.unit.id: self._share(options, chances) for options, chances in found}
        hunters = defaultdict(list)
        for unit_id, share in shares.items():
            self._firepower.update(share)
            for target in share:
                hunters[target].append(unit_id)
        blows = [self._best_blow(options, chances) for options, chances in found]
        queue = [(self._rank(*best), best[1].unit, 0) for best in blows if best]
        heapify(queue)
        while queue:
            _, unit_id, rethinks = heappop(queue)
            options = self.options(unit_id)
            if not (options and (best := self._best_blow(options, self._chances(options)))):
                continue
            if queue and self._rank(*best) > queue[0][0] and rethinks < _MOST_RETHINKS:
                heappush(queue, (self._rank(*best), unit_id, rethinks + 1))
                continue
            self._take(options, step := best[1])
            self._run(unit_id)
            self._firepower.subtract(shares[unit_id])
            if self.turn.battle.unit(step.target) and not self._style.is_careless:
                others = [each for each in hunters[step.target or 0] if each not in self._played]
                for each in others[:_MOST_RETHINKS]:
                    heappush(queue, (-VITAL * 2, each, _MOST_RETHINKS - 1))

    def _rank(self, score: int, step: Step) -> int:
        """A blow's place in the queue. One that spreads goes before friends close on its target."""
        unit = self.turn.battle.unit(step.unit)
        head_start = VITAL if unit and spread(unit) else 0
        return (step.unit if self._style.is_careless else -score) - head_start

    def _chances(self, options: Options, crowded: Collection[Cell] = ()) -> list[Chance]:
        chances = options.chances(crowded)
        self._survey.budget.spend(25 + sum(15 + 6 * len(cells) for _, cells in chances))
        return chances

    def _share(self, options: Options, chances: list[Chance]) -> dict[int, int]:
        """What the unit could take from each enemy that it can strike, by that enemy's id."""
        battle, unit = self.turn.battle, options.unit
        foes = [target for target, _ in chances if battle.are_enemies(unit, target)]
        foes = foes if strikes_at_once(unit) else []
        return {foe.id: likely_damage(battle.field, unit, foe) for foe in foes}

    def _best_blow(self, options: Options, chances: list[Chance]) -> tuple[int, Step] | None:
        """The unit's best blow with its score, or None if it does better to keep out of it."""
        if not chances:
            return None
        scorer = self.scorer(options.moves)
        best = scorer.best_blow(chances, self._firepower)
        if best is None or best[0] > 0 or isinstance(options.unit.orders, Reckless):
            return best
        if not scorer.caution:
            return best if best[0] > -VITAL // 2 else None
        places = options.places(lambda _: 0)
        return None if any(scorer.risk(cell) <= -best[0] for cell in places) else best

    def _make_way(self) -> None:
        """Give the blows that a kill has made possible, or that an idle ally was in the way of."""
        crowded = {unit.at for unit in self._waiting() if unit.kind.move}
        for unit in self._waiting():
            if not (options := self.options(unit.id)):
                continue
            if best := self._best_blow(options, self._chances(options)):
                self._take(options, best[1])
                self._run(unit.id)
            elif crowded and (best := self._best_blow(options, self._chances(options, crowded))):
                self._step_aside(best[1].cell, unit)
                if self.follow(best[1]):
                    self._run(unit.id)
        self._headings = None
        self._take_flags()

    def _let_pass(self) -> None:
        """Move each idle ally that keeps a unit from getting nearer to the cell that it wants."""
        for unit in self._waiting():
            if not (self._has_a_cell_to_reach(unit) and (options := self.options(unit.id))):
                continue
            way, moves = self._way(options), options.moves
            near = moves.battle.units_near(unit.at, moves.points)
            wanted = min((each.at for each in near if each.at in moves.reach), key=way)
            is_stuck = way(wanted) < way(unit.at) <= min(map(way, options.places(way)))
            if is_stuck and self._step_aside(wanted, unit) and (options := self.options(unit.id)):
                self._take_position(options)

    def _has_a_cell_to_reach(self, unit: Unit) -> bool:
        is_sent = isinstance(unit.orders, MakeFor) or unit.id in self._survey.errands
        return is_sent or bool(self._survey.objectives.flags_for(unit))

    def _step_aside(self, cell: Cell, unit: Unit) -> bool:
        """Have any ally on that cell leave it for the unit, and return whether one could try."""
        there = self.turn.battle.unit_at(cell)
        is_ally = there and there.team == unit.team and there.id != unit.id
        if options := self.options(there.id) if there and is_ally else None:
            self._take_position(options, but=cell)
        return options is not None

    def _take_positions(self) -> None:
        """Move the rest: those with posts, then fighters, so that healers fall in behind them."""
        has_post = self._survey.has_post
        for unit in sorted(self._waiting(), key=lambda u: (not has_post(u), not u.kind.attack)):
            if options := self.options(unit.id):
                self._take_position(options)

    def _way(self, options: Options) -> Way:
        if self._headings is None:
            self._headings = self._survey.headings(self.turn.battle, self._style.for_goal)
        can_go_on = options.moves.points and not options.unit.has_struck
        return self._headings.of(options.unit) if can_go_on else lambda _: 0

    def _take_position(self, options: Options, but: Cell | None = None) -> None:
        unit, moves, way = options.unit, options.moves, self._way(options)
        cells = [cell for cell in options.places(way) if cell != but] or [unit.at]
        self._survey.budget.spend(30 + 3 * len(cells))
        self._take(options, Step(unit.id, self.scorer(moves).best_place(cells, way)))

    def _take(self, options: Options, step: Step) -> None:
        self.turn = self.turn.then(options.moves, step, self._survey.budget)
        if step.target is None:
            self._played.add(step.unit)

    def _run(self, unit_id: int) -> None:
        """End the go of a unit that has struck. If it may run, it takes a flag or seeks safety."""
        if runner := self.options(unit_id):
            flags = self._survey.objectives.flags_for(runner.unit)
            if not any(self._try_flag(runner, flag) for flag in flags):
                self._take_position(runner)
        self._played.add(unit_id)
