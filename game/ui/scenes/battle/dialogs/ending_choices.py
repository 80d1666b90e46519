"""Where the player can go from a finished battle: the buttons and the note of its ending card."""

from dataclasses import dataclass

from game.files.maps.catalog import following_map
from game.files.maps.skirmish import skirmish_path
from game.files.user.saves import Save
from game.text.phrases import Phrase, phrase
from game.ui.shell.campaign_battle import CampaignBattle
from game.ui.shell.requests import Back, PlayMap, PlaySkirmish, Request, Watch
from game.ui.shell.services import Services
from game.ui.shell.verdict import View, view_of
from game.ui.toolkit.canvas import Action
from game.ui.toolkit.dialog import Choices


@dataclass(frozen=True)
class EndingChoices:
    """A trial, as from the editor, sets no record and leads to no other battle."""

    services: Services
    match: Save
    campaign_battle: CampaignBattle | None
    is_trial: bool

    def buttons(self, restart: Action, review: Action, undo: Action) -> Choices:
        """The card's buttons, the advised one first."""
        way_to = self.services.way_to
        always: Choices = [
            ("battle.again", restart),
            ("ending.watch", way_to(Watch(self.match))),
            ("ending.leave", way_to(Back())),
        ]
        if campaign := self.campaign_battle:
            if improve := campaign.earned_pick(self.match):
                return [("campaign.improve", way_to(improve)), *always]
            if campaign.is_finished_by(self.match):
                return [("journey.finish", way_to(Back())), *always]
        if following := self.next_battle:
            return [("ending.next", way_to(following)), *always]
        if self._view == "lost":
            return [("ending.review", review), ("ending.undo", undo), *always]
        return always

    @property
    def next_battle(self) -> Request | None:
        """The way on to the next battle, if this one has earned it."""
        if self.is_trial:
            return None
        if self.campaign_battle:
            return self.campaign_battle.next_battle(self.match)
        if self.match.map_path == skirmish_path():
            return None if self._view == "lost" else PlaySkirmish()
        following = following_map(self.match.map_path) if self._view == "won" else None
        return PlayMap(following, instead=True) if following else None

    @property
    def note(self) -> Phrase | None:
        """The reason why a win sets no record, if it sets none."""
        if self.campaign_battle:
            return self.campaign_battle.why_no_record(self.match)
        counts_as_helped = self.match.is_helped and self.match.is_fair_win and not self.is_trial
        return phrase("ending.helped") if counts_as_helped else None

    @property
    def _view(self) -> View:
        battle = self.match.battle
        return view_of(battle.scenario.sides, battle.winner, self.match.players)
