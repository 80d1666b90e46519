"""The keys of a scenario: what they load to, and their errors and warnings, each at its §."""

import pytest

from game.text.texts import LANGUAGES, Texts
from tests.drawn import loaded, scenario

from .test_map_problems import check_explanation, place_of_mark

T = "tiles: ['....~.', '....~.']\n"
TWO = T + "units:\n- {name: Gorm, at: [3, 0], team: red}\n- name: Elin\n  at: [0, 0]\n"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (TWO + "goal: [rout, §{defeat: Grom}]", "did you mean `Gorm`?"),
        (TWO + "goal: §{defeat: Gorm, by: Elin}", "the goal is one of"),
        (TWO + "goal: §[]", "the goal is one of"),
        (TWO + "goal: §{seize: [1, 0], by: Zed}", "choose from `Gorm`, `Elin`"),
        (TWO + "- {name: elin, at: [1, 0]}\nlose: §{falls: Elin}", "2 units are called"),
        (TWO + "lose: §{falls: Elin, after: 3}", "braces of its own"),
        (TWO + "lose: [{§fall: Elin}]", "did you mean `falls`?"),
        (TWO + "lose: [{after: §0}]", "from 1 to 999"),
        (TWO + "lose: [§{seized: [9, 9]}]", "off the map"),
        (TWO + "medals: [§no_loses]", "a medal is one of"),
        (TWO + "medals: §[" + "no_losses," * 13 + "]", "at most 12"),
        (TWO + "  orders: §guard", "orders are one of"),
        (TWO + "  orders: §{reach: [6, 0]}", "off the map"),
        (TWO + "  traits: [aim, §shoove]", "did you mean `shove`?"),
        (TWO + "  bonus: {§archr: 2}", "did you mean `archer`?"),
        (TWO + "  color: §blue", "is not a colour"),
        (TWO + "  movement: §saa\nmovements: {sea: foot}", "did you mean `sea`?"),
        (TWO + "movements: {sea: §boat}", "choose from `blocked`"),
        (TWO + "movements: {§wing: foot}", "choose another word"),
        (TWO + "movements: {§a: b, b: a}", "in a circle"),
        (TWO + "theme: §nigth", "did you mean `night`?"),
        (TWO + "events: [§{say: Hello}]", "needs a `when`"),
        (TWO + "events: [{when: §3, say: Hello}]", "`when` is one of"),
        (TWO + "events: [{when: {turn: 2}, say: [{Elin: Stand, §men}]}]", "one speaker"),
        (TWO + "events: [{when: {turn: 2}, say: [§{Elin: }]}]", "has no text"),
        (TWO + "events: [{when: {turn: 2}, say: [§{speaker: Elin}]}]", "has no text"),
        (TWO + "events:\n- when: {turn: 2}\n  say:\n  - Elin: §Listen: run!", "in quotes"),
        (TWO + "- {at: §[4, 0], movement: sea}\nmovements: {sea: blocked}", "a `cost` for `sea`"),
        (TWO + "  image: §art/none.png", "`art/none.png`: there is no such file"),
        (TWO + "events: [{when: {turn: 2}, change: {at: [0, 0], to: §q}}]", "unknown symbol"),
        (TWO + "events: [{when: {turn: 2}, change: {at: §[0, 5], to: f}}]", "off the map"),
        (TWO + "events: [{when: {turn: 2}, change: §{at: [0, 0]}}]", "a cell and a symbol"),
        (TWO + "events: [{when: {turn: 2}, arrive: {at: §[4, 0]}}]", "cannot stand on Water"),
        (TWO + "events: [{when: {turn: 2}, arrive: {at: [4, 0], class: §flier}}]", "`flyer`"),
    ],
)
def test_one_mistake_gets_one_located_explanation(text, words):
    check_explanation(text, words)


@pytest.mark.parametrize(
    ("text", "key"),
    [
        (TWO + "events: {when: §{enters: [5, 0]}, say: Hi}", "never_entered"),
        (TWO + "medals: §{visit: [4, 0]}", "never_entered"),
        (TWO + "lose: §{seized: [5, 1]}", "never_seized"),
        (TWO + "lose: §{seized: [3, 0]}", "seized_at_once"),
        (TWO + "lose: {after: 4}\nevents: {when: §{turn: 5}, say: Hi}", "too_late"),
        (TWO + "lose: {after: 4}\ngoal: §{survive: 4}", "lost_first"),
        (TWO + "lose: {falls: Gorm}\ngoal: §{defeat: Gorm}", "win_is_loss"),
        (TWO + "goal: §{defeat: Elin}", "own_unit"),
        (TWO + "goal: §{seize: [1, 1], by: Gorm}", "not_blue"),
        (TWO + "- {at: [1, 0], class: flyer}\ngoal: §{seize: [5, 1], by: Elin}", "goal_cut_off"),
        (TWO + "events: {when: §{turn: 2}}", "empty_event"),
        (
            TWO + "events: {when: §{falls: Ash}, arrive: {name: Ash, at: [0, 0]}}",
            "arrives_too_late",
        ),
        (TWO + "events: {when: {turn: 2}, say: §{Elim: Hi}}", "speaker"),
        (TWO + "  orders: §{reach: [4, 0]}", "bad_post"),
        (TWO + "- {at: §[1, 0], class: healer, traits: shove}", "idle_trait"),
        (TWO + "- {at: [1, 0], class: healer, orders: §wait}", "never_wakes"),
    ],
)
def test_what_cannot_be_meant_gets_a_located_warning(text, key):
    [warning] = loaded(text.replace("§", "")).warnings
    assert (warning.cause.key.partition(".")[2], warning.line, warning.column) == (
        key,
        *place_of_mark(text),
    )
    assert all(warning.message(Texts(language)) for language in LANGUAGES)


def test_a_way_that_an_event_opens_is_no_cause_for_warning():
    bridge = "events: {when: {turn: 2}, change: {at: [4, 0], to: '='}, arrive: {at: [4, 0]}}\n"
    assert loaded(TWO + bridge + "goal: {seize: [5, 1]}").warnings == ()


def test_own_movements_pay_what_they_are_told_or_else_as_their_base():
    legend = scenario("""
        movements: {sea: blocked, ski: sled, sled: {base: horse, name: Sledge}}
        terrain: {"~": {cost: {sea: 1}}, v: 2, s: {cost: {foot: 3, sled: 1}}}
        tiles: .
    """).field.legend
    costs = {s: [legend[s].cost(kind) for kind in ("foot", "sea", "ski")] for s in "~vsf"}
    assert costs == {"~": [None, 1, None], "v": [2, None, 2], "s": [3, None, 1], "f": [2, None, 4]}


def test_ways_of_writing_a_line():
    say = (
        "[Dawn., {en: a, zh: b}, {Jo: c}, {Elin: {en: d}}, "
        "{speaker: {en: Cook, zh: 厨子}, text: e}]"
    )
    [event] = scenario(TWO + f"events: [{{when: {{turn: 2}}, say: {say}}}]").events
    said = [(line.speaker.get("zh"), line.text.get("zh")) for line in event.say]
    assert said == [("", "Dawn."), ("", "b"), ("Jo", "c"), ("Elin", "d"), ("厨子", "e")]


def test_a_released_map_may_hold_an_anchor_under_a_key_that_now_has_a_meaning():
    read = scenario("theme: &green '#3f8b4f'\nterrain: {g: {cost: 1, color: *green}}\ntiles: g")
    assert (read.field[0, 0].color, read.theme) == ("#3f8b4f", "day")
