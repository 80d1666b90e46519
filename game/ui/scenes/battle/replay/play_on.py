"""A battle taken over from a point of a replay."""

from game.files.maps.live_file import LiveFile
from game.files.maps.load import MapFile
from game.files.user.saves import Save
from game.ui.scenes.battle.scene import BattleScene
from game.ui.shell.services import Services


class PlayOnScene(BattleScene):
    """A trial, as the editor's is: it touches no save and no record."""

    way_out = "replay.to_replay", "step_back"

    def __init__(self, services: Services, save: Save) -> None:
        file = MapFile(save.map_path, save.battle.scenario, ())
        super().__init__(services, LiveFile(file, None), save)
