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
    player.press("terrain ~", "editor.change_terrain", "editor.terrain_deadly", "common.ok")
    player.press("editor.tab_units")
    player.click((5, 3))
    player.press("editor.team_yellow", "editor.unit_more")
    enter(player, "editor.unit_wounds", "18")
    player.press("editor.unit_health-")
    player.press("editor.unit_health")
    player.press("prompt.clear", "key 1", "key 8", "common.ok")
    assert player.reads("from 19 to 999")
    player.press("common.cancel", "editor.page_traits", "trait.shove", "trait.relay", "trait.pull")
    player.press("editor.page_numbers", "editor.unit_heal+")
    assert player.reads("cannot go together")
    player.press("editor.done")
    text = saved(player, path)
    assert "team: yellow, at: [5, 3], wounds: 18, health: 19, traits: [pull, relay]}" in text
    assert '"~": {deadly: true}' in text


def test_an_all_is_one_entry_that_can_be_removed(player, write):
    path = edit(player, write(SIDES_AND_EFFECTS))
    player.press("editor.tab_map", "editor.goals")
    assert player.reads("2 of 3")
    player.press("add survive", "remove 0", "editor.done")
    assert all(words in saved(player, path) for words in ("# west", "# of three", "{survive: 8}"))
    assert load_map(path).content.goal == Survive(8)


def test_all_about_a_unit(player, path):
    player.press("editor.tab_units")
    player.click((5, 3))
    player.press("editor.unit_more", "editor.unit_attack+", "editor.unit_least+", "movement wing")
    player.press("editor.unit_health", "prompt.clear", "key 0", "common.ok")
    assert player.reads("from 1 to 999")
    player.press("prompt.clear", "key 4", "key 5", "common.ok")
    player.press("editor.page_bonus", "bonus archer+", "editor.page_look", "look mage")
    player.press("editor.boss", "editor.page_traits", "trait.shove", "trait.aim")
    player.press(
        "editor.page_orders", "editor.orders_reach", "common.cancel", "editor.orders_guard"
    )
    player.click((4, 1))
    enter(player, "editor.group", "gate")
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
    player.press("by 0", "unit Elin", "add survive", "add defeat")
    assert not player.spot("unit Elin")
    player.press("unit Gorm", "remove 1", "editor.section_lose", "add falls", "unit Elin")
    player.press("add after", "turns 1-", "editor.section_medals", "add no_losses", "add no_losses")
    player.press("add visit")
    player.click((2, 2))
    player.press("cell 1")
    player.click((0, 0))
    player.press("editor.done")
    assert not player.spot("editor.goal_rout")
    player.press("editor.tab_units")
    player.click((0, 3))
    enter(player, "editor.rename", "Ada")
    assert saved(player, path) == MAP.replace("Elin", "Ada") + (
        "goal: [{seize: [5, 0], by: Ada}, {defeat: Gorm}]\n"
        "lose: [{falls: Ada}, {after: 14}]\nmedals: [no_losses, {visit: [0, 0]}]\n"
    )


def test_an_undo_calls_off_the_wait_for_a_cell(player, path):
    player.press("editor.tab_map", "editor.goal_seize", "editor.goals", "add survive", "cell 0")
    player.press("common.undo", "common.redo")
    player.click((1, 1))
    assert player.scene.tools.scenario.goals[0] == Seize((3, 2))


def test_new_terrain_goes_on_the_brush_until_it_is_undone(player, path):
    player.press("editor.new_terrain", "look lava", "cost horse-", "editor.terrain_damage+")
    enter(player, "editor.terrain_name", "Embers")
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
    player.press("editor.edge_top+", "editor.edge_left+", "editor.done", "editor.more")
    enter(player, "editor.description", "Hold on.")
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
        *("cost foot-", "editor.terrain_defense", "common.cancel", "common.cancel", "terrain s"),
        *("editor.change_terrain", "common.cancel", "terrain .", "editor.change_terrain"),
        *("cost foot-", "common.ok", "common.cancel", "editor.tab_units", (7, 0), "editor.remove"),
        *("editor.rename", "prompt.clear", "common.ok", "common.cancel", "editor.unit_more"),
        *(f"editor.page_{page}" for page in ("bonus", "look", "traits", "orders")),
        *(
            "editor.orders_guard",
            (9, 3),
            "editor.orders_reach",
            (9, 3),
            "editor.group",
            "common.ok",
        ),
        *("editor.done", "editor.tab_map", "editor.goals", "add rout", "by 0", "unit ", "who 1"),
        *("common.cancel", "cell 0", "common.cancel", "editor.section_lose", "add falls"),
        *("common.cancel", "add seized", (1, 1), "editor.section_medals", "add visit", (1, 1)),
        *("editor.done", "editor.more", "editor.description", "common.cancel", "editor.more"),
        *("editor.save_as", "prompt.clear", "common.ok", "common.cancel", "editor.more"),
        *("editor.edges", "editor.edge_left-", "editor.done", "editor.more", "editor.blank"),
        *("editor.discard", "editor.tab_map", "editor.goal_seize", "editor.goal_survive"),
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
