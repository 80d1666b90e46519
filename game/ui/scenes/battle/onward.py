"""Where a finished battle leads."""

from game.files.maps.catalog import following_map
from game.files.maps.skirmish import skirmish_path
from game.files.user.saves import Save
from game.ui.shell.chapter import Chapter
from game.ui.shell.requests import PlayMap, PlaySkirmish, Request
from game.ui.shell.verdict import view_of


def next_battle(match: Save, chapter: Chapter | None) -> Request | None:
    """If this one has earned it."""
    if chapter:
        return chapter.onward(match)
    outcome = match.battle.outcome
    view = view_of(outcome.winner if outcome else None, match.players)
    if match.map_path == skirmish_path():
        return None if view == "lost" else PlaySkirmish()
    following = following_map(match.map_path) if view == "won" else None
    return PlayMap(following, instead=True) if following else None
