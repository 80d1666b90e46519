"""The one place that knows every scene: it opens the one that a request asks for."""

from collections.abc import Sequence
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, assert_never, cast

from pygame import Surface

from game.files.campaigns.journey import match_files
from game.files.campaigns.load import Campaign, campaign_of, load_campaign
from game.files.disk.places import real_path, user_maps
from game.files.disk.watching import Watcher
from game.files.disk.writing import system_reason
from game.files.maps.cat_puzzles import Puzzle
from game.files.maps.catalog import campaign_at, campaign_of_save, kind_of
from game.files.maps.live_file import LiveFile
from game.files.maps.load import MapFile, load_any, load_map
from game.files.maps.skirmish import save_as_map, setup_of, skirmish_path
from game.files.sharing.zips import is_zip
from game.files.user.replay_folder import with_file
from game.files.user.replays import Replay, read_replay, record
from game.files.user.save_folder import SaveFile, SaveSlot, read_save_file
from game.files.user.saves import Save
from game.files.user.stored import StoreError
from game.files.yamltext.problems import BadFileError
from game.tactics.model.scenario import Scenario
from game.tactics.skirmish.setup import Setup
from game.tactics.skirmish.setup import any_seed as any_skirmish_seed
from game.text.phrases import phrase
from game.text.texts import Texts, printable
from game.ui.shell.campaign_battle import CampaignBattle

from .scenes.battle.replay.scene import ReplayScene
from .scenes.battle.scene import BattleScene
from .scenes.campaign.improve import ImproveScene
from .scenes.campaign.scene import CampaignScene
from .scenes.cat.scene import CatScene
from .scenes.lab.scene import LabScene
from .scenes.menu.broken_map import BrokenMapScene
from .scenes.menu.map_list import MapListScene
from .scenes.menu.replay_list import ReplayListScene
from .scenes.menu.scene import MenuScene
from .scenes.skirmish.scene import SkirmishScene
from .shell.requests import (
    Back,
    Continue,
    EditMap,
    FightSkirmish,
    FollowCopy,
    Improve,
    KeepSkirmish,
    ListMaps,
    ListReplays,
    OpenLab,
    PlayBattle,
    PlayCat,
    PlayMap,
    PlayOn,
    PlaySkirmish,
    PlayZip,
    Quit,
    Request,
    ShowFolder,
    Watch,
)
from .shell.scene import Scene
from .shell.stack import SceneStack
from .shell.zips import add_zip, offer_zip
from .system.folders import show_folder
from .toolkit.dialog import Choices, Dialog, Modal

_SavedBattle = tuple[SaveFile, LiveFile[Scenario]]


class App(SceneStack):
    def __init__(self, surface: Surface, texts: Texts) -> None:
        super().__init__(surface, texts)
        self.is_running = True
        self.start_over(None)

    def start_over(self, dialog: Modal | None) -> None:
        """Drop every scene, and show the menu with ``dialog`` over it."""
        self.drop_all()
        self.open(MenuScene(self.services))
        self.services.ask(dialog)

    def go(self, request: Request) -> None:
        services = self.services
        match request:
            case Back():
                self.back()
            case Quit():
                self.close_all(self._quit)
            case ListMaps(shelf):
                self.close_all(lambda: self.open(MapListScene(services, shelf)))
            case PlayMap(Path() as file) if is_zip(file):
                offer_zip(services, file)
            case PlayMap(file, instead):
                self._play(file, instead)
            case PlayZip(contents):
                if folder := add_zip(services, contents):
                    self.close_all(partial(self._open_added, folder, contents.only))
            case PlayBattle():
                self._play_battle(request)
            case Improve(campaign, index, instead, then):
                journey = services.journey(campaign)
                self.open(ImproveScene(services, journey, index, then), instead=instead)
            case Continue(paths):
                services.when_done(partial(_saved_battle, paths[0]), partial(self._continue, paths))
            case EditMap(file) if file == skirmish_path() and isinstance(self.scene, BattleScene):
                self._keep_skirmish(self.scene.battle.scenario)
            case EditMap():
                self._edit(request)
            case FollowCopy(path):
                if isinstance(self.scene, BattleScene | CatScene):
                    self.go(PlayMap(path, instead=True))
                elif isinstance(self.scene, CampaignScene) and (copy := campaign_of(path)):
                    self.go(PlayMap(copy, instead=True))
            case OpenLab(scenario, unit):
                self.open(LabScene(services, scenario, unit))
            case PlayCat(start, cat):
                self.open(CatScene(services, start, cat))
            case ListReplays():
                self.open(ReplayListScene(services))
            case Watch(source):
                services.when_done(partial(_replay_of, source), self._watch)
            case PlayOn(save):
                played = MapFile(save.map_path, save.battle.scenario, ())
                self.open(BattleScene(services, LiveFile(played, None), save))
            case PlaySkirmish(setup):
                self._set_up_skirmish(setup)
            case FightSkirmish(save):
                self._fight_skirmish(save)
            case KeepSkirmish(scenario):
                self._keep_skirmish(scenario)
            case ShowFolder(folder):
                self._show_folder(folder)
            case _:
                assert_never(request)

    def _quit(self) -> None:
        stop = partial(setattr, self, "is_running", False)
        if cause := self.services.store_the_rest():
            choices: Choices = [("store.try_again", self._quit), ("store.quit_anyway", stop)]
            text = phrase("store.unstored_text", **cause.values)
            self.services.ask(Dialog(phrase("store.unstored"), text, choices))
        else:
            stop()

    def _play(self, file: Path | LiveFile[Scenario | Puzzle], instead: bool) -> None:
        if not isinstance(file, Path):
            self._show(self.scene_for(file), instead)
        elif kind_of(file) == "rules":
            text = phrase("campaign.rules_text", file=printable(file.name))
            self.services.ask(Dialog(phrase("campaign.rules"), text))
        else:
            campaign = campaign_at(file)
            load = partial(load_campaign, campaign) if campaign else partial(load_any, file)
            show = partial(self._play_loaded, Watcher(campaign or file), instead)
            self.services.when_done(load, show)

    def _play_loaded(self, watcher: Watcher, instead: bool, loading: Future[Any]) -> None:
        try:
            loaded = loading.result()
        except BadFileError as error:
            watcher.also(error.uses)
            self._show(BrokenMapScene(self.services, error.problems, watcher), instead)
            return
        if isinstance(loaded, Campaign):
            self._show(CampaignScene(self.services, loaded, watcher), instead)
        else:
            self._show(self.scene_for(LiveFile(loaded, watcher)), instead)

    def _show(self, scene: Scene, instead: bool) -> None:
        self.open(scene, instead=instead)
        if isinstance(scene, BattleScene):
            scene.offer_save()

    def _open_added(self, folder: Path, only: Path | None) -> None:
        self.open(MapListScene(self.services, "yours"))
        if only:
            self._play(folder / only, instead=False)

    def _play_battle(self, request: PlayBattle) -> None:
        services, index = self.services, request.index
        journey = services.journey(request.campaign)
        # A battle under way keeps the gains that it began with, so a pick would not reach it.
        may_pick = request.offers_pick and index not in journey.saves
        if may_pick and (won := journey.unpicked_before(index)) is not None:
            self.open(ImproveScene(services, journey, won, request), instead=request.instead)
            return
        campaign_battle = CampaignBattle(services, journey, index)
        scene = BattleScene(services, campaign_battle.live, campaign_battle=campaign_battle)
        self._show(scene, request.instead)

    def scene_for(self, file: LiveFile[Scenario | Puzzle]) -> Scene:
        # A live file keeps to the kind of content that it began with.
        if isinstance(file.file.content, Puzzle):
            return CatScene(self.services, cast(LiveFile[Puzzle], file), file.file.content.cat)
        return BattleScene(self.services, cast(LiveFile[Scenario], file))

    def _continue(self, paths: Sequence[Path], first: Future[_SavedBattle]) -> None:
        """If the first save cannot be read, say why and offer the next."""
        try:
            file, live = first.result()
        except StoreError as error:
            choices: Choices = [("common.ok", None)]
            if paths[1:]:
                choices.insert(0, ("battle.earlier", self.services.way_to(Continue(paths[1:]))))
            self.services.ask(Dialog(phrase("battle.no_save"), error.cause, choices))
            return
        slot = SaveSlot()
        save = slot.take_up(file)
        if save.map_path == skirmish_path():
            self._fight_skirmish(save, slot)
        elif campaign_battle := self._open_campaign_of(save):
            self.open(BattleScene(self.services, campaign_battle.live, save, slot, campaign_battle))
        else:
            self.open(BattleScene(self.services, live, save, slot))

    def _open_campaign_of(self, save: Save) -> CampaignBattle | None:
        """Open the campaign that a save belongs to, if any, and return the save's battle in it."""
        if not (found := campaign_of_save(save.map_path)):
            return None
        folder, battle = found
        if path := campaign_at(folder):
            watcher, name = Watcher(path), battle.relative_to(folder).as_posix()
            with suppress(BadFileError):
                scene = CampaignScene(self.services, load_campaign(path), watcher)
                for index in match_files(scene.journey.campaign, [name]):
                    self.open(scene, instead=isinstance(self.scene, CampaignScene))
                    return CampaignBattle(self.services, scene.journey, index, save)
        self.services.notices.trouble(phrase("campaign.gone"))
        return None

    def _set_up_skirmish(self, setup: Setup | None) -> None:
        """After a skirmish, the next is set up where that one was, with the same choices."""
        if any(isinstance(scene, SkirmishScene) for scene in self.scenes[-2:-1]):
            self.back()
        if isinstance(self.scene, SkirmishScene) and setup is None:
            self.scene.go_to(any_skirmish_seed())
        else:
            self.open(SkirmishScene(self.services, setup))

    def _fight_skirmish(self, save: Save, slot: SaveSlot | None = None) -> None:
        """Open the battle over the screen that sets one up, so that leaving leads to another."""
        scenario = save.battle.scenario
        if not isinstance(self.scene, SkirmishScene):
            setup = setup_of(scenario, save.seed, save.players["red"])
            self.open(SkirmishScene(self.services, setup))
        live = LiveFile(MapFile(save.map_path, scenario, ()), Watcher(save.map_path))
        self.open(BattleScene(self.services, live, save, slot))

    def _keep_skirmish(self, scenario: Scenario) -> None:
        try:
            path = save_as_map(scenario)
        except OSError as error:
            cause = phrase("skirmish.not_kept", folder=user_maps(), reason=system_reason(error))
            self.services.notices.trouble(cause)
        else:
            self._edit(EditMap(path))
            self.services.notices.show(phrase("skirmish.kept", file=path.name), seconds=6)

    def _watch(self, replay: Future[Replay]) -> None:
        try:
            self.open(ReplayScene(self.services, replay.result()))
        except StoreError as error:
            self.services.ask(Dialog(phrase("replay.cannot_open"), error.cause))

    def _show_folder(self, folder: Path) -> None:
        try:
            show_folder(folder)
        except OSError:
            self.services.notices.trouble(phrase("maps.no_file_manager", folder=real_path(folder)))

    def _edit(self, request: EditMap) -> None:
        from .scenes.editor.opening import editor_for  # large, and most visits never need it

        if editor := editor_for(self.services, request.file):
            self.open(editor)


def _saved_battle(path: Path) -> _SavedBattle:
    """A save, and its map as that is now. Raises ``StoreError``."""
    file = read_save_file(path)
    map_path = file.save.map_path
    watcher = Watcher(map_path)
    try:
        return file, LiveFile(load_map(map_path), watcher)
    except BadFileError:  # the save has its own copy
        return file, LiveFile(MapFile(map_path, file.save.battle.scenario, ()), watcher)


def _replay_of(source: Replay | Path | Save) -> Replay:
    if isinstance(source, Save):
        return with_file(record(source, source.map_path))
    return read_replay(source) if isinstance(source, Path) else source
