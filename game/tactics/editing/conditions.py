"""Goals, ways to lose and medals as three lists that are edited alike; and alliances."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any, Literal

from game.tactics.model.goals import GOALS, LOSSES, MEDALS, All, Condition, Rout
from game.tactics.model.scenario import Scenario
from game.tactics.model.teams import TEAMS, Alliances, Team

Section = Literal["goal", "lose", "medals"]
SECTIONS: dict[Section, Mapping[str, type[Condition]]] = {
    "goal": GOALS,
    "lose": LOSSES,
    "medals": MEDALS,
}


def conditions_in(scenario: Scenario, section: Section) -> tuple[Condition, ...]:
    return {"goal": scenario.goals, "lose": scenario.lose, "medals": scenario.medals}[section]


def with_conditions(scenario: Scenario, section: Section, new: Iterable[Condition]) -> Scenario:
    """The scenario with a section replaced. As in loading, no goal at all means a rout."""
    value: Any = tuple(new)
    if section == "goal" and len(value) < 2:
        value = value[0] if value else Rout()
    return replace(scenario, **{section: value})


def with_each_condition(
    scenario: Scenario, change: Callable[[Condition], Condition | None]
) -> Scenario:
    """The scenario with each condition changed, or dropped for None. Triggers are left alone.

    In an ``all`` it is the parts that change, and it goes with the last of them.
    """

    def whole(condition: Condition) -> Condition | None:
        if not isinstance(condition, All):
            return change(condition)
        parts: Any = tuple(filter(None, map(change, condition.parts)))
        return All(parts, condition.count and min(condition.count, len(parts))) if parts else None

    for section in SECTIONS:
        changed = map(whole, conditions_in(scenario, section))
        scenario = with_conditions(scenario, section, filter(None, changed))
    return scenario


def with_alliance(allies: Alliances, first: Team, second: Team, are_allies: bool) -> Alliances:
    """The groups with those of two teams made one; or with the second team out of theirs."""
    both = {first, second, *(t for group in allies if {first, second} & {*group} for t in group)}
    joined = tuple(team for team in TEAMS if team in both and (are_allies or team != second))
    others = tuple(group for group in allies if both.isdisjoint(group))
    return tuple(sorted((*others, joined))) if joined[1:] else others
