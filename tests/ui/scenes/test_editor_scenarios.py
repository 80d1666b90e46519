"""The editor's cards and its rarer tools, by the left mouse button alone."""

from random import Random

import pygame
import pytest

from game.files.disk.places import user_maps
from game.files.maps.catalog import maps_in
from game.files.maps.load import load_map
from game.tactics.editing.units import renumbered
from game.tactics.model.goals import Seize, Survive
from game.ui.toolkit import fonts
from tests.files.maps.editing.samples import EVERY_KEY, RULES, SIDES_AND_EFFECTS, furnish
from tests.files.maps.editing.test_scenario_edits import with_changes
from tests.sizes import long
from tests.ui.player import Player
from tests.ui.test_text_fits import assert_text_fits

MAP = """\
tiles: |
  fh....
  ~.....
  ......
  ......
units:
  - {name: Elin, at: [0, 3]}  # ours
  - {name: Gorm, team: red, at: [5, 3]}
"""


def edit(player, path):
    furnish(path.parent)
    player.open(path)
    player.press("map.edit")
    return path


@pytest.fixture
def path(player, write):
    return edit(player, write(MAP))


def enter(player, button, text):
    player.press(button, "prompt.clear")
    player.post(pygame.TEXTINPUT, text=text)
    player.press("common.ok")


def saved(player, path):
    player.press("editor.save")
    return path.read_text("utf-8")


def test_teams_wounds_clashing_traits_and_deadly_ground(player, path):
    player.press("terrain ~", "editor.change_terrain", "deadly", "common.ok")
    player.press("editor.tab_units")
    player.click((5, 3))
    player.press("editor.team_yellow", "editor.unit_more")
    enter(player, "wounds", "18")
    player.press("health-")
    player.press("health")
    player.press("prompt.clear", "key 1", "key 8", "common.ok")
    assert player.reads("`wounds`")
    player.press("common.cancel", "form.page_traits", "trait.shove", "trait.relay", "trait.pull")
    player.press("form.page_numbers", "heal+")
    assert player.reads("cannot go together")
    player.press("editor.done")
    text = saved(player, path)
    assert "team: yellow, at: [5, 3], wounds: 18, health: 19, traits: [pull, relay]}" in text
    assert '"~": {deadly: true}' in text


def test_an_all_is_edited_part_by_part(player, write):
    path = edit(player, write(SIDES_AND_EFFECTS))
    player.press("editor.tab_map", "editor.goals", "rout_wins", "goal 0", "all 0 remove")
    player.press("all 0 remove")
    assert player.reads("only 1 part")
    player.press("add survive", "count+", "editor.done", "editor.done")
    changes = [
        ("- seize: [3, 0]  # west", "# west"),
        ("# their engine\n  count: 2", "# their engine\n    - {survive: 8}\n  count: 3"),
        ("rout_wins: false", "rout_wins: true"),
    ]
    assert saved(player, path) == with_changes(SIDES_AND_EFFECTS, *changes)
    player.press("editor.goals", "add survive", "goal 0 remove", "editor.done")
    assert all(words in saved(player, path) for words in ("# west", "# of three", "{survive: 8}"))
    assert load_map(path).content.goal == Survive(8)


def test_all_about_a_unit(player, path):
    player.press("editor.tab_units")
    player.click((5, 3))
    player.press("editor.unit_more", "attack+", "least+", "movement=wing")
    player.press("health", "prompt.clear", "key 0", "common.ok")
    assert player.reads("from 1 to 999")
    player.press("prompt.clear", "key 4", "key 5", "common.ok")
    player.press("form.page_bonus", "bonus archer+", "form.page_look", "look=mage")
    player.press("boss", "form.page_traits", "trait.shove", "trait.aim")
    player.press("form.page_orders", "orders=reach", "common.cancel", "orders=guard")
    player.click((4, 1))
    enter(player, "group", "gate")
    player.press("editor.done")
    assert saved(player, path) == MAP.replace(
        "[5, 3]",
        "[5, 3], orders: {guard: [4, 1]}, group: gate, boss: true, movement: wing, health: 45, "
        "attack: 12, reach: [2, 2], bonus: {horse: 4, archer: 1}, traits: [aim, shove], look: mage",
    )
    player.press(*["common.undo"] * 11)
    assert saved(player, path) == MAP


def test_goals_ways_to_lose_and_medals(player, path):
    player.press("editor.tab_map", "editor.goals", "add seize")
    player.click((5, 0))
    player.press("goal 0 by", "pick=Elin", "add survive", "add defeat")
    assert not player.spot("pick=Elin")
    player.press("pick=Gorm", "goal 1 remove", "form.page_lose", "add falls", "pick=Elin")
    player.press("add after", "lose 1 after-", "form.page_medals", "add no_losses")
    assert not player.spot("add no_losses")
    player.press("add visit")
    player.click((2, 2))
    player.press("medals 1 visit")
    player.click((0, 0))
    player.press("editor.done")
    player.press("editor.tab_units")
    player.click((0, 3))
    enter(player, "editor.rename", "Ada")
    assert saved(player, path) == MAP.replace("Elin", "Ada") + (
        "goal: [{seize: [5, 0], by: Ada}, {defeat: Gorm}]\n"
        "lose: [{falls: Ada}, {after: 14}]\nmedals: [no_losses, {visit: [0, 0]}]\n"
    )


def test_an_undo_calls_off_the_wait_for_a_cell(player, path):
    player.press("editor.tab_map", "editor.goals", "add seize")
    player.click((3, 2))
    player.press("add survive", "goal 0 seize")
    player.press("common.undo", "common.redo")
    player.click((1, 1))
    assert player.scene.tools.scenario.goals[0] == Seize((3, 2))


def test_new_terrain_goes_on_the_brush_until_it_is_undone(player, path):
    player.press("editor.new_terrain", "look=lava", "cost horse-", "damage+")
    enter(player, "name", "Embers")
    player.press("common.ok")
    player.click((0, 3))
    player.press("editor.change_terrain", "cost foot-", "common.ok")
    assert player.reads("Elin starts or arrives on Embers")
    player.press("cost foot+", "cost foot+", "common.ok")
    assert saved(player, path).endswith(
        "terrain:\n  e: {name: Embers, cost: {foot: 2, horse: blocked, wing: 1}, damage: 1, "
        "look: lava}\n"
    )
    player.press("editor.copy")
    player.click((0, 3))
    player.press(*["common.undo"] * 3, "editor.brush")
    player.click((0, 0))
    assert player.scene.tools.scenario.field.rows[0] == ".h...."


def test_rectangle_copy_mirror_and_paste(player, path):
    player.press("editor.rectangle", "terrain X")
    player.drag(player.pixel((3, 2)), player.pixel((2, 1)), player.pixel((5, 3)))
    player.press("editor.copy")
    player.drag(player.pixel((0, 0)), player.pixel((1, 1)))
    player.press("editor.mirror_across")
    player.click((4, 0))
    rows = ("fh..hf", "~....~", "...XXX", "...XX.")
    assert player.scene.tools.scenario.field.rows == rows
    player.press("common.undo", "common.undo")
    assert not player.scene.tools.edited.has_edits


def test_edges_description_and_save_as(player, path):
    player.press("editor.tab_map", "editor.grid_hex", "editor.more", "editor.edges")
    player.press("editor.edge_top+", "editor.edge_left+", "editor.done", "editor.details")
    enter(player, "description", "Hold on.")
    player.press("editor.done")
    for _ in range(2):
        player.press("editor.more")
        enter(player, "editor.save_as", "keep")
    assert player.reads("That name is taken")
    copy = load_map(user_maps() / "keep.yaml").content
    assert (copy.units[0].at, copy.description.get("en")) == ((1, 5), "Hold on.")
    player.press("common.cancel", "editor.more", "editor.save_as", "common.ok")  # with no typing
    assert [each.stem for each in maps_in(user_maps())] == ["keep-2", "keep"]
    assert path.read_text() == MAP


def test_a_blank_start_asks_first_and_writes_nothing(player, path):
    player.click((3, 0))
    player.press("editor.tab_map", "editor.more", "editor.blank", "editor.discard")
    scenario = player.scene.tools.scenario
    assert (set("".join(scenario.field.rows)), scenario.units) == ({"."}, ())
    player.press("common.back")
    assert (player.scene.live.file.path, maps_in(user_maps())) == (path, [])


def test_the_editor_follows_shared_rules_and_offers_their_movements(player, write):
    path = edit(player, write("include: rules.yaml\ntiles: ..\nunits: [{at: [0, 0]}]"))
    (path.parent / "rules.yaml").write_text(RULES.replace("ski: foot", "ski: foot, sled: horse"))
    player.wait(0.4)
    player.press("editor.tab_units")
    player.click((0, 0))
    player.press("editor.movement_sled")
    assert saved(player, path).endswith("{at: [0, 0], movement: sled}]")


@pytest.mark.parametrize(("seed", "clicks"), [(0, 150), long(0, 400), long(1, 400)])
@pytest.mark.parametrize("sample", [EVERY_KEY, SIDES_AND_EFFECTS], ids=["keep", "quay"])
def test_random_clicks_break_nothing_and_the_map_still_saves(write, sample, seed, clicks):
    player, dice = Player((800, 600)), Random(seed)
    path, editor = edit(player, write(sample)), player.scene
    ways_out = ("common.back", "editor.play", "editor.blank", "editor.save_as", "settings.title")
    for _ in range(clicks):
        spots = player.app.canvas.hotspots
        top = max((index for index, spot in enumerate(spots) if spot.is_barrier), default=0)
        spots = [s for s in spots[top:] if s.rect and s.action and s.name not in ways_out]
        if top or dice.random() < 0.7:
            player.click_at(dice.choice(spots).rect.center)
        else:
            player.click_at((dice.randrange(530), dice.randrange(180, 410)))
    edited = editor.tools.edited
    edited.save()
    assert load_map(path).content == renumbered(edited.now) != edited.opened.content


def tour(player):
    """Names are pressed, and cells clicked."""
    steps = [
        *("editor.rectangle", "editor.copy", (1, 1), "editor.brush", "editor.new_terrain"),
        *("cost foot-", "defense", "common.cancel", "common.cancel", "terrain s"),
        *("editor.change_terrain", "common.cancel", "terrain .", "editor.change_terrain"),
        *("cost foot-", "common.ok", "common.cancel", "editor.tab_units", (7, 0), "editor.remove"),
        *("editor.rename", "prompt.clear", "common.ok", "common.cancel", "editor.unit_more"),
        *(f"form.page_{page}" for page in ("who", "bonus", "look", "traits", "orders")),
        *(
            "orders=guard",
            (9, 3),
            "orders=reach",
            (9, 3),
            "group",
            "common.ok",
        ),
        *(
            "editor.done",
            "editor.tab_map",
            "editor.goals",
            "add rout",
            "goal 0 by",
            "pick=",
            "goal 1 defeat",
        ),
        *("common.cancel", "goal 0 seize", "common.cancel", "form.page_lose", "add falls"),
        *("common.cancel", "add seized", (1, 1), "form.page_medals", "add visit", (1, 1)),
        *("editor.done", "editor.details", "description", "common.cancel", "form.page_rules"),
        *("editor.done", "editor.events", "events 0", "arrive 0", "editor.done", "arrive 0 class"),
        *("common.cancel", "add say", "form.someone_else", "common.cancel", "editor.done"),
        *("add when", "pick=meets", "pick=Gorm", "pick=Hild", "add leave", "pick=", "when=won"),
        *("when=enters", (1, 1), "add grant", "pick=Gorm", "editor.done", "add orders"),
        *("pick=Hild", "pick=hold", "add change", (1, 1), "pick=f", "add join", "pick="),
        *("editor.done", "editor.done", "editor.more"),
        *("editor.save_as", "prompt.clear", "common.ok", "common.cancel", "editor.more"),
        *("editor.edges", "editor.edge_left-", "editor.done", "editor.more", "editor.blank"),
        *("editor.discard", "editor.tab_map"),
        "common.help",
    ]
    for step in steps:
        player.press(step) if isinstance(step, str) else player.click(step)
        yield step


def test_all_text_fits(write, language):
    player = Player((800, 600), language)
    edit(player, write(EVERY_KEY))
    assert_text_fits(player, tour(player))


@pytest.mark.long
@pytest.mark.parametrize("family", ["Noto Sans", "DejaVu Sans"])
def test_all_text_fits_in_either_family(write, language, use_fonts, family):
    """As the system's font, so that its bold face is used too."""
    pygame.font.init()
    if not pygame.font.match_font(family):
        pytest.skip("needs the system's fonts: fonts-noto-core and fonts-dejavu")
    use_fonts("LATIN", tuple(each for each in fonts.LATIN if each.name == family))
    test_all_text_fits(write, language)
