"""What a campaign's heroes have likely gained by the time that a player meets one of its battles.

They have every grant that they could earn on the way, and a pick after each battle.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from game.files.campaigns.journey import Hero, Journey
from game.files.campaigns.load import Campaign, campaign_of, read_list, stages_in
from game.files.disk.places import real_path
from game.files.maps.load import MapFile
from game.files.maps.map_folder import MapFolder
from game.tactics.model.events import Grant
from game.tactics.model.goals import Enters, Falls, Meets, Trigger
from game.tactics.model.scenario import Scenario
from game.tactics.model.units import Unit
from game.tactics.session.heroes import Improvement, as_heroes, improved, names_of, offers

_Party = dict[frozenset[str], Hero]  # by each hero's names


def likely_heroes(path: Path, scenario: Scenario, campaign: Campaign | None = None) -> list[Hero]:
    """The battle's heroes that come with gains. ``scenario`` stands in for what its file holds.

    Its campaign is looked for and loaded, unless it is given.
    """
    if scenario.is_sandbox or not (campaign := campaign or _campaign_with(path)):
        return []
    stages, real = list(campaign.stages), real_path(path)
    for index, stage in enumerate(stages):
        if stage.path and real_path(stage.path) == real:
            stages[index] = replace(stage, file=MapFile(path, scenario, ()))
            heroes = Journey(replace(campaign, stages=tuple(stages)), {}).heroes_in(index)
            return _after([each.file.content for each in stages[:index] if each.file], heroes)
    return []


def _campaign_with(battle: Path) -> Campaign | None:
    """The battle's campaign without its landscape, as a broken one need not hold up a trial."""
    if not (listing := campaign_of(battle)):
        return None
    campaign, top, entries = read_list(listing)
    return replace(campaign, stages=tuple(stages_in(MapFolder(listing), top, entries)))


def _after(battles: Iterable[Scenario], heroes: Iterable[Hero]) -> list[Hero]:
    """Those that gain by the battles. Each pick is for the one that has gained least so far."""
    party, met = {hero.names: hero for hero in heroes}, set[str]()
    for battle in battles:
        for hero, grant in _grants(battle, party):
            party[hero] = _with(party[hero], grant)
        met.update(*map(names_of, as_heroes(battle)))
        for candidate in sorted(party.values(), key=lambda each: len(each.gained)):
            if candidate.names & met and (ways := offers(candidate.unit.kind, candidate.gained)):
                pick = ways.get("heal") or next(iter(ways.values()))
                party[candidate.names] = _with(candidate, pick)
                break
    return [hero for hero in party.values() if hero.gained]


def _grants(battle: Scenario, party: _Party) -> Iterator[tuple[frozenset[str], Grant]]:
    """Yield each grant that can be kept from a win, after the first of the party to earn it."""
    cast = [(hero, unit) for unit in as_heroes(battle) for hero in party if hero & names_of(unit)]
    for event in battle.events:
        for grant in event.grant if event.when not in battle.lose else ():
            takers = (hero for hero, unit in cast if _can_earn(battle, unit, event.when, grant))
            if taker := next(takers, None):
                yield taker, grant


def _can_earn(battle: Scenario, unit: Unit, when: Trigger, grant: Grant) -> bool:
    if grant.unit:
        return unit.is_called(grant.unit)
    if isinstance(when, Falls):  # it goes to the victor
        fallen = battle.called(when.who)
        return fallen is not None and fallen.team in battle.sides.enemies_of("blue")
    return isinstance(when, Enters | Meets) and when.is_for(unit)


def _with(hero: Hero, gain: Improvement | Grant) -> Hero:
    unit = replace(hero.unit, kind=improved(hero.unit.kind, gain))
    return replace(hero, unit=unit, gained=(*hero.gained, gain))
