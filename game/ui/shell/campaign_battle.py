"""All that a battle's scene needs to know of the campaign that it is part of."""

from dataclasses import replace
from pathlib import Path

from game.files.campaigns.journey import Journey, medal_key
from game.files.campaigns.live_battle import LiveBattle
from game.files.maps.load import MapFile
from game.files.user.progress import Win
from game.files.user.saves import Save, new_save
from game.tactics.model.scenario import Level
from game.tactics.session.heroes import kept_rewards, with_gains
from game.tactics.session.match import Match
from game.text.phrases import Phrase, phrase

from .requests import Back, Improve, PlayBattle, Request
from .services import Services


class CampaignBattle:
    """``live`` is the battle's file with the heroes' gains, after every reload too.

    ``saved_as`` stands for the map's path in saves, and keeps them apart from the plain map's.
    """

    def __init__(
        self, services: Services, journey: Journey, index: int, save: Save | None = None
    ) -> None:
        self._services, self._journey, self._index = services, journey, index
        stage, gains = journey.campaign.stages[index], journey.gains_before(index)
        if stage.file:
            fallback = replace(stage.file, content=with_gains(stage.file.content, gains))
        else:  # only a save leads into a broken battle, and it has its own copy
            assert save is not None
            assert stage.path is not None
            fallback = MapFile(stage.path, save.battle.scenario, ())
        self.live = LiveBattle(fallback, gains)
        self.saved_as: Path = save.map_path if save else journey.saved_as(index)

    @property
    def opponent(self) -> Level:
        """The computer's level, by the campaign's difficulty."""
        return self._journey.opponent(self.live.file.content)

    def new_match(self) -> Save:
        return new_save(self.saved_as, self.live.file.content).with_opponent(self.opponent)

    def store_result(self, match: Match) -> None:
        """Store a win. Any win leads on and keeps its rewards; a fair, unhelped one sets records.

        It is safe to repeat. Raises ``StoreError``.
        """
        battle, journey = match.battle, self._journey

        def with_this_one(win: Win) -> Win:
            if match.is_fair_win and not match.is_helped:
                win = win.with_result(battle.turn, frozenset(map(medal_key, battle.medals)))
            rewards = kept_rewards(battle, win.rewards)
            if self.live.differs_from(battle.scenario):  # an older map takes no reward away
                rewards = rewards or win.rewards
            return replace(win, rewards=rewards)

        if _is_won(match):
            name = journey.stored_as(self._index)
            self._services.progress.change(journey.campaign.known_as, name, with_this_one)

    def next_battle(self, match: Match) -> Request | None:
        """The way on after a win, by the journey's map if any. None after the last battle."""
        following = self._journey.after(self._index)
        if following is None or not _is_won(match):
            return None
        if self._journey.campaign.landscape:
            return Back()
        return PlayBattle(self._journey.campaign, following, instead=True)

    def earned_pick(self, match: Match) -> Improve | None:
        """The way to the improvement that a win has earned, unless that was picked before."""
        journey, index = self._journey, self._index
        if not _is_won(match) or index in journey.gains or not journey.candidates(index):
            return None
        following = self.next_battle(match)
        then = following if isinstance(following, PlayBattle) else None
        return Improve(journey.campaign, index, instead=True, then=then)

    def is_finished_by(self, match: Match) -> bool:
        """Whether ``match`` is a win of the campaign's last battle."""
        return _is_won(match) and self._journey.after(self._index) is None

    def why_no_record(self, match: Match) -> Phrase | None:
        """The reason why a win leads on but sets no turns or medals; None if there is none."""
        if not _is_won(match) or (match.is_fair_win and not match.is_helped):
            return None
        if match.is_fair_win:
            return phrase("ending.helped_campaign")
        level = phrase(f"player.is_{match.battle.scenario.opponent}")
        return phrase("difficulty.not_counted", level=level)


def _is_won(match: Match) -> bool:
    return match.battle.winner == "blue" and match.players["blue"] == "person"
