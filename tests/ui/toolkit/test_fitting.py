"""Text wraps or steps down to fit its room, and is cut only where that is asked for."""

import pygame
import pytest
from pygame import Rect, Surface

from game.text.texts import Texts
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.theme import BODY, SMALLEST_TEXT

SENTENCE = "Visit the starred cell before the ferry leaves"


@pytest.fixture(params=[1, 1.37, 2])
def canvas(request):
    pygame.font.init()
    return Canvas(Surface((800, 600)), Texts(), request.param)


def words(canvas):
    return " ".join(written.text for written in canvas.written)


@pytest.mark.parametrize("write", [Canvas.label, Canvas.paragraph])
@pytest.mark.parametrize("size", [(380, 20), (300, 20), (200, 32), (110, 130)])
def test_a_sentence_stays_whole_inside_its_room(canvas, write, size):
    room = Rect((10, 10), size)
    write(canvas, SENTENCE, room)
    assert words(canvas) == SENTENCE
    assert all(canvas.pixels(room).contains(written.rect) for written in canvas.written)
    assert not any(written.overflows for written in canvas.written)


@pytest.mark.parametrize("write", [Canvas.label, Canvas.paragraph])
@pytest.mark.parametrize("height", [-5, 0, 20])
def test_a_sentence_with_no_room_is_still_whole_and_is_marked(canvas, write, height):
    write(canvas, SENTENCE, Rect(10, 50, 100, height))
    assert words(canvas) == SENTENCE
    assert all(written.overflows for written in canvas.written)


def test_the_size_steps_down_only_when_wrapping_is_not_enough(canvas):
    height = canvas.height_of(SENTENCE, 150)
    assert canvas.fit(SENTENCE, Rect(0, 0, 150, height), BODY).size == BODY
    assert canvas.fit(SENTENCE, Rect(0, 0, 150, height - 1), BODY).size == BODY - 1
    assert canvas.fit(SENTENCE, Rect(0, 0, 150, 1), BODY).size == SMALLEST_TEXT


def test_a_label_gets_smaller_rather_than_break_a_word(canvas):
    canvas.label("Animation", Rect(0, 0, canvas.measure("Animation") - 6, 100))
    assert words(canvas) == "Animation"


@pytest.mark.parametrize("icon", ["", "flag"])
def test_a_buttons_label_wraps_inside_it(canvas, icon):
    rect = Rect(10, 10, 220, 36)
    widgets.button(canvas, rect, "visit", None, icon=icon, label=SENTENCE)
    assert words(canvas) == SENTENCE
    assert all(canvas.pixels(rect).contains(written.rect) for written in canvas.written)


@pytest.mark.parametrize("name", [SENTENCE * 50, "W" * 5000, "a\nb\nc\nd"], ids=len)
@pytest.mark.parametrize("height", [20, 36])
def test_a_users_text_is_shortened_to_its_room_and_is_whole_in_the_tooltip(canvas, name, height):
    room = Rect(10, 10, 120, height)
    assert canvas.shortened(name, room) == name == canvas.hotspots[-1].tip
    assert words(canvas).endswith("…")
    assert all(canvas.pixels(room).contains(written.rect) for written in canvas.written)


def test_a_users_text_that_can_be_made_to_fit_is_not_shortened(canvas):
    assert canvas.shortened(SENTENCE, Rect(10, 10, 200, 32)) == ""
    assert (words(canvas), canvas.hotspots) == (SENTENCE, [])
