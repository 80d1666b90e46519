"""Events and the map's details by mouse, and the cards that follow the table of keys."""

import pytest

from game.files.maps import keys
from game.files.maps.load import load_map
from game.files.yamltext.keys import Key
from game.files.yamltext.value_types import Number, Switch
from game.tactics.model.goals import All, Seize
from game.text.label import Label
from game.ui.scenes.editor.forms.card import open_events
from tests.files.maps.editing.samples import EVERY_KEY
from tests.ui.player import Player

from .test_editor_scenarios import MAP, edit, enter, saved


@pytest.fixture
def path(player, write):
    path = edit(player, write(MAP))
    player.press("editor.tab_map")
    return path


def test_reinforcements_that_announce_themselves(player, path):
    player.press("editor.events", "add arrive")
    player.click((5, 0))
    player.press("when turn+", "arrive 0 class", "pick=rider", "add arrive")
    player.click((0, 1))
    assert player.reads("cannot stand on")
    player.press("add arrive")
    player.click((5, 1))
    player.press("arrive 1")
    enter(player, "name", "Ulf")
    player.press("form.page_orders", "orders=charge", "editor.done", "add say")
    enter(player, "pick=Ulf", "Ride: now!")
    player.press("add say")
    enter(player, "form.someone_else", "村民")
    player.press("common.ok")
    assert player.reads("needs some words")
    enter(player, "prompt.clear", "快跑！")
    player.press("say 1 sooner", "editor.done")
    assert player.reads("In turn 3: more units arrive. 村民")
    player.press("editor.done")
    assert saved(player, path) == MAP + (
        'events:\n  - when: {turn: 3}\n    say:\n      - {"村民": "快跑！"}\n'
        '      - {Ulf: "Ride: now!"}\n    arrive:\n      - {class: rider, team: red, at: [5, 0]}\n'
        "      - {name: Ulf, class: rider, team: red, at: [5, 1], orders: charge}\n"
    )
    player.press(*["common.undo"] * 9)
    assert saved(player, path) == MAP


@pytest.mark.parametrize(
    ("effect", "words"),
    [("join", "changes teams"), ("grant", "is rewarded"), ("orders", "gets"), ("leave", "leaves")],
)
def test_the_question_for_a_unit_says_what_for(player, path, effect, words):
    player.press("editor.events", "add when", "pick=won", f"add {effect}")
    assert player.reads(f"Which unit {words}")


def test_new_ground_offers_one_wall(player, path):
    player.press("editor.events", "add when", "pick=won", "add change")
    player.click((0, 1))
    assert (bool(player.spot("pick=X")), player.spot("pick=#")) == (True, None)


def test_every_other_trigger_and_effect(player, path):
    player.press("editor.events", "add when", "pick=meets", "pick=Elin", "pick=Elin")
    assert player.reads("takes two units")
    player.press("add when", "pick=meets", "pick=Elin", "pick=Gorm", "add join", "pick=Gorm")
    player.press("join 0 team", "pick=green", "editor.done", "add when", "pick=enters")
    player.click((2, 2))
    player.press("add enters")
    player.click((3, 2))
    player.press("when team", "pick=red", "add leave", "pick=", "when=won")
    assert player.reads("first say which unit")
    player.press("add change")
    player.click((0, 1))
    player.press("pick==", "editor.done", "add when", "pick=falls", "pick=Gorm", "add orders")
    player.press("pick=Elin", "pick=guard")
    player.click((1, 1))
    player.press("editor.done", "add when", "pick=won", "add grant")
    assert not player.spot("pick=")
    player.press("pick=Elin", "attack+", "trait.pierce", "editor.done", "editor.done")
    player.press("events 3 sooner", "editor.done")
    assert saved(player, path) == MAP + (
        "events:\n  - when: {meets: [Elin, Gorm]}\n    join:\n      - {unit: Gorm, team: green}\n"
        "  - when: {enters: [[2, 2], [3, 2]], team: red}\n"
        '    change:\n      - {at: [0, 1], to: "="}\n    leave:\n      - {}\n'
        "  - when: won\n    grant:\n      - {unit: Elin, attack: 1, traits: [pierce]}\n"
        "  - when: {falls: Gorm}\n    orders:\n      - {unit: Elin, to: {guard: [1, 1]}}\n"
    )


def test_the_script_follows_an_arrivals_name_and_keeps_the_arrival(player, write):
    text = (
        MAP + "lose: {falls: Pim}\nevents:\n- when: {turn: 2}\n  arrive: {name: Pim, at: [3, 3]}\n"
    )
    path = edit(player, write(text))
    player.press("editor.tab_map", "editor.events", "events 0 remove")
    assert player.reads("names Pim")
    player.press("editor.done")
    open_events(player.app.services, player.scene.tools, 0, 0)
    player.wait(0)
    enter(player, "name", "Tom")
    player.press("editor.done")
    assert saved(player, path) == text.replace("Pim", "Tom")


def test_a_line_typed_in_chinese_keeps_its_english(write, chinese):
    player = Player((800, 600), "zh")
    path = edit(player, write(EVERY_KEY))
    player.press("editor.tab_map", "editor.events", "events 1")
    enter(player, "say 0 text", "过桥吧。")
    enter(player, "say 1 text", "站住！")
    player.press("say 1 speaker")
    enter(player, "form.someone_else", "哨兵")
    player.press("editor.done", "editor.done")
    changed = EVERY_KEY.replace("Take the bridge.", '{en: "Take the bridge.", zh: "过桥吧。"}')
    changed = changed.replace("- Gorm:", '- "哨兵":')
    assert saved(player, path) == changed.replace("拦住他们！", '"站住！"')


def test_details_and_a_new_all(player, path):
    player.press("editor.details")
    enter(player, "hint", "Go left.")
    player.press("form.page_rules", "opponent=master", "draw_after+", "allies red yellow")
    player.press("allies blue green", "editor.done", "editor.goals", "add all", "pick=seize")
    player.click((1, 1))
    player.press("goal 0", "add seize")
    player.click((2, 1))
    player.press("count+", "editor.done", "editor.done")
    before = player.scene.tools.edited.opened.content
    saved(player, path)
    after = load_map(path).content
    assert (after.hint, after.opponent) == (Label.of("Go left."), "master")
    assert (after.allies, after.draw_after) == ((("red", "yellow"),), before.draw_after + 1)
    assert after.goal == All((Seize((1, 1)), Seize((2, 1))), 1)


def test_a_new_key_in_the_table_needs_no_form(player, write, monkeypatch):
    made_up = [
        Key("thirst", Number(0, 5), attribute="remedies_used", usual=0),
        Key("asleep", Switch(), attribute="done", usual=False),
    ]
    for key in made_up:
        for table in (keys.PLACING_KEYS, keys.UNIT_KEYS):
            monkeypatch.setitem(table, key.name, key)
            monkeypatch.setitem(table.attributes, key.name, key.attribute)
    path = edit(player, write(MAP))
    player.press("editor.tab_units")
    player.click((0, 3))
    player.press("editor.unit_more", "thirst+", "thirst+", "asleep")
    assert player.reads("thirst")
    player.press("editor.done")
    assert saved(player, path) == MAP.replace("[0, 3]", "[0, 3], thirst: 2, asleep: true")
    assert load_map(path).content.units[0].remedies_used == 2


def test_ground_that_an_arrival_needs_cannot_stay_unchanged(player, write):
    events = "events:\n- {when: {turn: 2}, change: {at: [0, 1], to: .}}\n"
    edit(player, write(MAP + events + "- {when: {turn: 3}, arrive: {at: [0, 1]}}\n"))
    player.press("editor.tab_map", "editor.events", "events 0 remove")
    assert player.reads("cannot stand on")
    assert not player.scene.tools.edited.has_edits
