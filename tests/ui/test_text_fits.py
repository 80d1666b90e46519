"""No text is cut short, overlaps other text or leaves the window, in either language."""

from itertools import chain, combinations

import pytest

from game.files.maps.catalog import find_map, maps_in
from game.shipped import shipped
from game.tactics.commands import Act
from game.tactics.computer import plan_turn
from game.text.texts import Texts
from game.ui.toolkit.canvas import Canvas
from scripts.wins import blues_orders
from tests.drawn import CASES
from tests.sizes import long
from tests.ui.player import Player
from tests.ui.unpainted import UnpaintedSurface


def tour(player):
    """Stops on every kind of screen and card."""

    def pressing(*names):
        for name in names:
            player.press(name)
            player.settle()
            yield name

    def helping():
        yield from pressing("common.help", "common.ok")

    yield from helping()
    yield from pressing("settings.title", "settings.font", "common.cancel", "menu.maps")
    yield from pressing(*(f"maps.shelf_{name}" for name in ("puzzles", "examples", "yours")))
    yield from helping()
    yield from pressing("common.back", "menu.skirmish", "skirmish.seed", "common.cancel")
    yield from pressing("skirmish.army_red")
    yield from helping()
    yield from pressing("common.back", "menu.campaign")
    yield from helping()
    yield from pressing("common.back", "menu.range")
    player.open(maps_in(shipped("maps") / "win-in-one")[0])
    yield from helping()
    yield from pressing("common.back", "menu.lab", "lab.method0_depth", "lab.step", "lab.end")
    yield from pressing("lab.method0_astar", "lab.method1_distances", "lab.step", "lab.end")
    yield from helping()
    yield from pressing("common.back", "menu.new_map", "editor.fill", "editor.tab_units")
    player.click((2, 3))
    yield from pressing("class healer", "editor.rename", "common.cancel", "editor.tab_map")
    yield from pressing("editor.type_size", "common.ok")
    yield from pressing("common.cancel", "editor.play", "map.to_editor")
    yield from helping()
    yield from pressing("common.back", "editor.discard", "menu.cat", "cat.coach", "common.more")
    yield from pressing("cat.code", "common.close", "cat.new", "cat.grade_hard", "cat.size_11")
    yield from pressing("cat.enter_code", "common.ok", "common.cancel", "cat.new", "cat.daily")
    yield from helping()
    yield from pressing("cat.hint")
    for cell in player.scene.controls.session.par.blocks:
        player.click(cell)
        player.settle()
        yield "on the way to par"
    player.open(find_map("small-garden"))
    for cell in [(x, 0) for x in range(6)]:
        player.click(cell)
        player.settle()
        yield "cat move"
    yield from pressing("cat.review")
    player.app.services.records.add(player.scene.controls.record_key(is_helped=True), 12)
    yield from pressing("cat.retry")
    yield from pressing("cat.hint", "common.more", "cat.watch", "cat.stop")
    yield from pressing("common.more", "cat.edit", "cat.level_clever")
    yield from helping()
    yield from pressing("common.back", "editor.discard")
    player.open(find_map("the-stolen-keep"))
    yield from a_turn(player)
    for name in ("the-stolen-keep", "the-narrow-sea"):
        player.open(find_map(name))
        yield from pressing(*["battle.start_over"] * (name == "the-stolen-keep"), "dialogue.next")
        player.key("escape") if player.spot("dialogue.next") else None
        battle = player.scene.battle
        flags = [each.flag for each in battle.scenario.conditions if each.flag]
        for cell in [*flags, *(unit.at for unit in battle.units)]:
            player.hover(cell)
            yield f"{name} {cell}"
    player.open(find_map("first-steps"))
    yield from pressing("battle.players", "player.red_easy", "common.ok")
    yield from pressing("common.help", "guide.page_marks", "guide.page_fighting", "common.ok")
    for unit in player.scene.battle.units:
        player.key("escape") if player.scene.controls.selection else None
        player.click(unit.at)
        yield "selected"
    yield from pressing("battle.players", "player.blue_hard", "common.ok")
    player.open(find_map("the-ford"))
    player.press("battle.players")
    player.press(f"player.red_{player.scene.battle.scenario.opponent}", "common.ok")
    for command in blues_orders(find_map("the-ford")):
        if isinstance(command, Act):
            player.aim_order(command)
            yield "forecast"
        player.give(command)
        player.settle()
        if player.scene.battle.turn > 2:
            break
    yield from answers(player)
    player.open(CASES / "typed-maps" / "misspelt-key.yaml")
    yield from helping()


def a_turn(player):
    while player.spot("dialogue.next"):
        yield "words"
        player.press("dialogue.next")
        player.settle()
    yield "the opening"
    if player.spot("battle.end_turn"):
        player.press("common.more")
        yield "more"
        players = "battle.teams" if player.spot("battle.teams") else "battle.players"
        for name in (players, "player.red_person", "common.ok", "battle.end_turn"):
            player.press(name)
        player.settle()
        yield "red's turn"


def hear_out(player):
    player.settle()
    while player.spot("dialogue.next"):
        player.press("dialogue.next")
        player.settle()


def answers(player):
    """The risk, the reasons, the log and the word before the end of a turn, in a crowded battle."""
    player.open(find_map("the-messenger"))
    hear_out(player)
    player.press("battle.players")
    player.press("player.red_easy", "common.ok")
    for command in plan_turn(player.scene.battle, "easy", 0):
        player.give(command)
        hear_out(player)
    player.press("log 1")
    yield "log"
    player.press("common.help", "guide.page_fighting")
    yield "classes"
    player.press("common.ok", "battle.next")
    field, chosen = player.scene.battle.field, player.scene.controls.selection
    for cell in [*chosen.targets, *((x, field.height // 2) for x in range(0, field.width, 3))]:
        player.hover(cell)
        player.settle()
        yield f"answer {cell}"
    while not player.spot("threat.look"):  # until red has closed in
        player.press("battle.end_turn")
        player.settle()
    yield "the enemy could win"
    player.press("threat.look")
    yield "how it could"
    player.open(find_map("first-steps"))
    player.press("settings.title", "settings.end_turn_warning", "common.ok")
    while not player.spot("unused.look"):  # until red has come within reach
        player.press("battle.end_turn")
        player.settle()
    yield "unused attacks"
    player.press("unused.look")


def layers(player):
    """The scene's text, and apart from it the text of the card that covers it."""
    app, shown = player.app, player.app.canvas
    for part in filter(None, (app.scene, app.services.dialog)):
        canvas = Canvas(app.surface, app.services.texts, shown.scale, shown.font, shown.hovered)
        with player.drawing():
            part.draw(canvas) if part is app.scene else part.draw(canvas, print)
        yield canvas.written


def assert_text_fits(player, stops):
    window, faults = player.app.surface.get_rect(), {}
    for stop in stops:
        for written in layers(player):
            faults |= {w.text: stop for w in written if w.was_cut or w.overflows}
            faults |= {w.text: stop for w in written if w.rect and not window.contains(w.rect)}
            pairs = combinations(written, 2)
            faults |= {(a.text, b.text): stop for a, b in pairs if a.rect.colliderect(b.rect)}
    assert not faults, str(faults)


@pytest.mark.parametrize(
    ("size", "percent"), [((800, 600), 100), long((1280, 720), 200), long((3840, 2160), 100)]
)
def test_all_text_fits(language, size, percent):
    player = Player(size, language)
    player.app.services.preferences.change(size=percent, animation="none")
    player.resize(size)
    assert_text_fits(player, tour(player))


# The puzzles are all laid out alike, and have tests of their own.
SHELVES = [shipped("maps") / shelf for shelf in ("campaign", "battles", "examples")]


@pytest.mark.parametrize("path", [*chain(*map(maps_in, SHELVES))], ids=lambda path: path.stem)
def test_the_text_of_every_shipped_battle_fits_the_smallest_window(language, path):
    player = Player((800, 600), language)
    player.app.services.preferences.change(animation="none")
    player.open(path)
    assert_text_fits(player, a_turn(player))


def test_the_pieces_of_a_problems_line_never_overlap_at_any_scale(player):
    player.open(CASES / "typed-maps" / "misspelt-key.yaml")
    for percent in range(100, 280, 7):
        canvas = Canvas(UnpaintedSurface((8 * percent, 6 * percent)), Texts(), percent / 100)
        player.scene.draw(canvas)
        pairs = combinations(canvas.written, 2)
        assert [(a.text, b.text) for a, b in pairs if a.rect.colliderect(b.rect)] == [], percent
