"""Events that are added, changed, moved and removed, as they are written into the file."""

from dataclasses import replace

import pytest

from game.tactics.model.events import Change, Join, Line, ScriptedEvent
from game.tactics.model.goals import Enters, OnTurn, Won
from game.tactics.model.units import Unit
from game.text.label import Label

HEAD = "tiles: ......\nunits: [{name: Elin, at: [0, 0]}]\n"
WAVE = """\
  # the first wave
  - when: {turn: 2}  # early
    arrive: {at: [5, 0], team: red}  # alone
"""
TALK = """\
  # a word
  - say:
      # brave
      - Elin: 'Onward'  # quoted
      - en: Dust rises.
      - zh: 尘土飞扬。
    when: {enters: [1, 0], by: Elin}
"""
MAP = f"{HEAD}events:\n{WAVE}{TALK}# The end.\n"
HELLO = Line(Label.of("Hello, you"), Label.of("Elin"))


@pytest.fixture
def rewritten(opened):
    """The text once ``edit``, given the events and a new soldier, has returned other events."""

    def rewritten(text, edit):
        edited = opened(text)
        soldier = Unit(0, "red", edited.now.units[0].kind, (4, 0))
        edited.change(replace(edited.now, events=tuple(edit(*edited.now.events, soldier))))
        edited.save()
        return edited.path.read_text("utf-8")

    return rewritten


def test_a_first_event_is_written_as_a_person_would(rewritten):
    text = rewritten(HEAD, lambda unit: [ScriptedEvent(OnTurn(3), (HELLO,), arrive=(unit,))])
    assert text == HEAD + (
        'events:\n  - when: {turn: 3}\n    say:\n      - {Elin: "Hello, you"}\n'
        "    arrive:\n      - {class: soldier, team: red, at: [4, 0]}\n"
    )


def test_a_moved_event_takes_its_comments_and_its_changes_along(rewritten):
    text = rewritten(MAP, lambda wave, talk, _: [talk, replace(wave, when=OnTurn(4))])
    assert text == MAP.replace(WAVE + TALK, TALK + WAVE.replace("turn: 2", "turn: 4"))


def test_a_new_event_goes_above_the_comments_of_the_next(rewritten):
    text = rewritten(MAP, lambda wave, talk, _: [wave, ScriptedEvent(Won()), talk])
    assert text == MAP.replace(TALK, "  - {when: won}\n" + TALK)


def test_a_removed_event_leaves_its_comments_and_the_next_is_still_itself(rewritten):
    text = rewritten(MAP, lambda _, talk, __: [replace(talk, when=Enters(((2, 0),)))])
    rest = TALK.replace("[1, 0], by: Elin", "[2, 0]")
    assert text == MAP.replace(WAVE + TALK, "  # the first wave\n  # early\n  # alone\n" + rest)


def test_a_lone_arrival_becomes_a_list(rewritten):
    def edit(wave, talk, unit):
        return [replace(wave, arrive=(replace(wave.arrive[0], at=(3, 0)), unit)), talk]

    assert rewritten(MAP, edit) == MAP.replace(
        " {at: [5, 0], team: red}  # alone",
        "\n      - {at: [3, 0], team: red}  # alone\n"
        "      - {class: soldier, team: red, at: [4, 0]}",
    )


def test_lines_keep_their_form_as_they_are_reworded_and_moved(rewritten):
    def edit(wave, talk, _):
        onward, dust = talk.say
        return [wave, replace(talk, say=(dust, replace(onward, text=Label.of("On!")), HELLO))]

    text = rewritten(MAP, edit)
    assert (
        "      - en: Dust rises.\n      - zh: 尘土飞扬。\n      # brave\n"
        "      - Elin: 'On!'  # quoted\n      - {Elin: \"Hello, you\"}\n"
    ) in text


def test_an_effect_that_is_gone_takes_its_key_along(rewritten):
    def edit(wave, talk, _):
        changed = replace(
            wave, arrive=(), change=(Change((2, 0), "f"),), join=(Join("red", "Elin"),)
        )
        return [changed, talk]

    assert rewritten(MAP, edit) == MAP.replace(
        "    arrive: {at: [5, 0], team: red}  # alone\n",
        "    # alone\n    change: {at: [2, 0], to: f}\n    join: {unit: Elin, team: red}\n",
    )


def test_an_edit_to_one_use_of_an_alias_spells_it_out(rewritten):
    shared = "events:\n- {when: {turn: 2}, arrive: &foe {at: [5, 0]}}\n"
    text = HEAD + shared + "- {when: {turn: 4}, arrive: *foe}\n"
    text = rewritten(text, lambda first, second, unit: [first, replace(second, arrive=(unit,))])
    assert shared in text
    assert "arrive: [{class: soldier, team: red, at: [4, 0]}]" in text
