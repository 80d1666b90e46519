"""Asks the coach in the background: for a hint, for either side's win, and for the worst turn."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import Any

from game.checkpoints import checkpoint
from game.files.user.crashes import write_log
from game.tactics.analysis.work_budget import WorkBudget
from game.tactics.battle import Battle
from game.tactics.coach.causes import Cause
from game.tactics.coach.hints import SOLVER_WORK, Hint, hints
from game.tactics.coach.review import Mistake, last_chance, worst_turn
from game.tactics.coach.threats import Threat, is_safe, threat_to
from game.tactics.model.names import unit_name
from game.tactics.model.teams import Team
from game.tactics.session.match import Match
from game.tactics.solver import solve
from game.text.phrases import Phrase, phrase
from game.ui.system.background import in_background
from game.ui.toolkit.notices import Notices


class Coach:
    """Holds the coach's advice, which is about one position and is dropped with it."""

    def __init__(self, notices: Notices, tells_of_wins: bool = True) -> None:
        self._notices, self._tells_of_wins = notices, tells_of_wins
        self.hint: Hint | None = None
        self.reason: Phrase | None = None  # for the hint
        self.remark: Phrase | None = None  # on a review
        self.threat: Threat | None = None  # that the player has asked to be shown
        self.tells_trick = False  # the map's own `hint`
        self._battle: Battle | None = None
        self._plan: list[tuple[Hint, Phrase]] = []
        self._asked: tuple[Future[Any], Callable[[Any], None]] | None = None
        self._win: tuple[Battle, Future[bool]] | None = None  # as a go began
        self._is_win_seen = True
        self.has_win = False  # proven, as this go began; after an order, it is for a hint to say

    @property
    def is_thinking(self) -> bool:
        return self._asked is not None

    def update(self, match: Match) -> bool:
        """Take in any answers. Return True while there is something new to show, or to wait for."""
        self.follow(match)
        is_busy = self.is_thinking or not self._is_win_seen
        if self._win and not self._is_win_seen and self._win[1].done():
            self._is_win_seen = True
            self._use(self._win[1], partial(setattr, self, "has_win"))
        if self._asked and self._asked[0].done():
            (future, use), self._asked = self._asked, None
            self._use(future, use)
        return is_busy

    def _use(self, future: Future[Any], use: Callable[[Any], None]) -> None:
        """Pass on a future's answer. A failure is only told and logged, as the battle can go on."""
        try:
            answer = future.result()
        except Exception as error:
            self._notices.trouble(phrase("crash.coach", log=write_log(error)))
        else:
            use(answer)

    def follow(self, match: Match) -> None:
        battle = match.battle
        if battle is not self._battle:
            self.dismiss()
            self._battle = battle
        is_wanted = match.is_persons_turn and self._tells_of_wins and not battle.scenario.is_sandbox
        start = (battle.go_began or battle) if is_wanted else None
        if self._win and self._win[0] is not start:
            self._forget_win()
        if start and not self._win:
            self._win = start, in_background(partial(_can_win, start))
            self._is_win_seen = False

    def offers_trick(self, match: Match) -> bool:
        """Whether Hint tells the map's trick, which is free, rather than an order.

        One who is helped already has nothing to lose, and gets the order first.
        """
        has_trick = bool(match.battle.scenario.hint) and match.battle.team == "blue"
        return has_trick and (self.hint is not None or not match.goes_on_helped)

    def tell_trick(self, match: Match) -> None:
        self.follow(match)
        self.dismiss()
        self.tells_trick = True

    def ask_for_hint(self, match: Match) -> None:
        """Ask for a hint. One who followed the last gets the same plan's next order, at once."""
        self.follow(match)
        self.tells_trick = False
        if not self._take_hint(self._plan):
            obeys_orders = match.enemies_obey_orders(match.battle.team)
            self._ask(partial(_explained_hints, match.battle, obeys_orders), self._take_hint)

    def look_for_threat(self, match: Match, use: Callable[[Threat | None], None]) -> None:
        """Pass on how the enemy could win if the go ended now. That is at once, if it is quick."""
        self.follow(match)
        battle, obeys_orders = match.battle, match.enemies_obey_orders(match.battle.team)
        if is_safe(battle, obeys_orders):
            use(None)
        else:
            self._ask(partial(threat_to, battle, obeys_orders, plan=match.plan), use)

    def review(self, match: Match, team: Team, use: Callable[[Mistake | None], None]) -> None:
        self.follow(match)
        obeys_orders = match.enemies_obey_orders(team)
        self._ask(partial(worst_turn, match.history, team, obeys_orders, match.plan), use)

    def find_last_win(self, match: Match, use: Callable[[int | None], None]) -> None:
        self.follow(match)
        self._ask(partial(last_chance, match.history), use)

    def remark_on(self, cause: Cause, mistake: Mistake | None) -> None:
        """Say why the battle was lost, and what the turn that it has gone back to had to offer."""
        remark = phrase("review.none")
        if mistake:
            remark = phrase(f"review.{mistake.kind}", n=mistake.turn)
        if mistake and mistake.kind == "last_chance" and cause.was_struck_down and cause.unit:
            remark = phrase("review.left_in_reach", n=mistake.turn, unit=unit_name(cause.unit))
        if (
            mistake
            and mistake.kind == "costliest"
            and mistake.health_lost
            and cause.kind != "falls"
        ):
            key = "review.cost_units" if mistake.units_lost else "review.cost"
            remark = phrase(key, remark=remark, n=mistake.health_lost, units=mistake.units_lost)
        self.remark = phrase("review.whole", cause=cause.in_words("review"), remark=remark)

    def dismiss(self) -> None:
        if self._asked:
            self._asked[0].cancel()
        self._asked = self.hint = self.reason = self.remark = self.threat = None
        self.tells_trick = False

    def close(self) -> None:
        self.dismiss()
        self._forget_win()

    def _forget_win(self) -> None:
        if self._win:
            self._win[1].cancel()
        self._win, self._is_win_seen, self.has_win = None, True, False

    def _ask(self, work: Callable[[], Any], use: Callable[[Any], Any]) -> None:
        self.dismiss()
        self._asked = in_background(work), use

    def _take_hint(self, plan: list[tuple[Hint, Phrase]]) -> bool:
        self._plan = plan
        fitting = (each for each in plan if each[0].battle == self._battle)
        self.hint, self.reason = next(fitting, (None, None))
        return self.hint is not None


def _can_win(battle: Battle) -> bool:
    return bool(solve(battle, WorkBudget(), SOLVER_WORK).is_winnable)


def _explained_hints(battle: Battle, obeys_orders: bool) -> list[tuple[Hint, Phrase]]:
    plan = []
    for hint in hints(battle, obeys_orders):
        checkpoint()
        plan.append((hint, hint.reason))
    return plan
