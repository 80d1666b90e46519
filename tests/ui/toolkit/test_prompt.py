"""Typing in a prompt: the cursor, the selection, the clipboard and input methods."""

import pygame
import pytest

from game.text.phrases import phrase
from game.ui.system import clipboard
from game.ui.toolkit import theme
from game.ui.toolkit.fonts import width_of
from game.ui.toolkit.input.edited_line import LONGEST
from game.ui.toolkit.input.events import typing_in
from game.ui.toolkit.prompt import Prompt
from tests.ui.player import Player


class Typist(Player):
    def __init__(self, text):
        super().__init__()
        self.accepted = []
        self.prompt = Prompt(phrase("editor.unit_name"), self.accepted.append, text)
        self.app.services.ask(self.prompt)
        self.wait(0)

    @property
    def caret(self):
        return typing_in(self.app.canvas.hotspots).caret

    def keys(self, names):
        for name in names.split():
            self.key(name)

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)

    def compose(self, text):
        self.post(pygame.TEXTEDITING, text=text, start=len(text), length=0)

    def before(self, index):
        box = self.spot("prompt").rect
        return box.left + 10 + width_of(self.prompt.text, theme.HEADING, count=index), box.centery


@pytest.fixture
def copied(monkeypatch):
    texts = [""]
    monkeypatch.setattr(clipboard, "copy", lambda text: texts.append(text) or True)
    monkeypatch.setattr(clipboard, "paste", lambda: texts[-1])
    return texts


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("", "|"),
        ("left", "|one two three"),
        ("right", "one two three|"),
        ("end left left", "one two thr|ee"),
        ("home left right", "o|ne two three"),
        ("end backspace", "one two thre|"),
        ("home delete", "|ne two three"),
        ("home backspace end delete", "one two three|"),
        ("end shift+left shift+left", "one two thr|"),
        ("home ctrl+right shift+end", "one|"),
        ("end ctrl+left ctrl+shift+left", "one |three"),
        ("end ctrl+backspace", "one two |"),
        ("home ctrl+delete", "| two three"),
        ("home right shift+right shift+right right", "one| two three"),
        ("home ctrl+a", "|"),
        ("home ctrl+shift+right ctrl+x end ctrl+v", " two threeone|"),
        ("ctrl+c end ctrl+v", "one two threeone two three|"),
        ("home ctrl+shift+right shift+delete end shift+insert", " two threeone|"),
        ("end ctrl+x ctrl+c ctrl+v", "one two three|"),
    ],
)
def test_keys_move_select_and_edit(copied, keys, expected):
    typist = Typist("one two three")
    typist.keys(keys)
    typist.type("|")
    typist.key("return")
    assert typist.accepted == [expected]


def test_an_accent_stays_with_its_letter():
    typist = Typist("cafe\u0301")
    typist.keys("end backspace")
    assert typist.prompt.text == "caf"


@pytest.mark.parametrize("text", ["one two three", "one two 渡口 x"])
def test_the_mouse_places_the_cursor_and_selects(copied, monkeypatch, text):
    typist = Typist(text)
    typist.click_at(typist.before(2))
    assert typist.caret.centerx == typist.before(2)[0]
    typist.drag(typist.before(7), typist.before(5), typist.before(1))
    typist.press("prompt.copy")
    typist.click_at(typist.before(5))
    typist.click_blindly(typist.before(5))
    typist.press("prompt.copy")
    typist.click_at(typist.before(2))
    monkeypatch.setattr(pygame.key, "get_mods", lambda: pygame.KMOD_LSHIFT)
    typist.click_at(typist.before(5))
    typist.press("prompt.cut")
    assert (copied[1:], typist.prompt.text) == (["ne two", "two", "e t"], "on" + text[5:])


def test_with_no_clipboard_cutting_loses_nothing(monkeypatch):
    monkeypatch.setattr(clipboard, "copy", lambda _: False)
    typist = Typist("name")
    typist.key("ctrl+x")
    assert typist.prompt.text == "name"


def test_a_paste_is_one_line_and_never_pushes_out_what_is_there(copied):
    typist = Typist("end")
    copied.append("a\r\nb\tc\x07\r\n")
    typist.keys("home ctrl+v")
    assert typist.prompt.text == "a b cend"
    copied.append("x" * 10_000)
    typist.key("ctrl+v")
    assert (len(typist.prompt.text), typist.prompt.text[-4:]) == (LONGEST, "xend")


def test_the_cursor_stays_in_view_of_a_long_text():
    typist = Typist("first " + "word " * 50 + "last")
    box = typist.spot("prompt").rect
    for keys, seen in (("end", "last"), ("home", "first"), ("ctrl+right " * 30, "word")):
        typist.keys(keys)
        assert box.contains(typist.caret)
        assert typist.reads(seen)
    assert not typist.reads("first")


def test_a_composition_is_shown_and_keeps_the_keys_until_it_is_finished():
    typist = Typist("ab")
    typist.keys("end left")
    start = typist.caret.left
    typist.compose("du kou")
    assert (typist.reads("adu koub"), typist.caret.left > start) == (True, True)
    typist.keys("backspace left return escape")  # as macOS passes them on
    assert (typist.prompt.text, typist.accepted) == ("ab", [])
    typist.type("渡口")
    assert not typist.reads("du kou")
    typist.key("return")
    assert typist.accepted == ["a渡口b"]


@pytest.mark.parametrize(
    "call_off", [lambda t: t.compose(""), lambda t: t.post(pygame.WINDOWFOCUSLOST)]
)
def test_a_composition_that_is_called_off_changes_nothing(call_off):
    typist = Typist("name")
    typist.compose("d")
    call_off(typist)
    typist.key("return")
    assert typist.accepted == ["name"]


def test_altgr_types_its_letter_and_selects_nothing():
    typist = Typist("W")
    typist.key("end")
    typist.post(pygame.KEYDOWN, key=pygame.K_a, mod=pygame.KMOD_LCTRL | pygame.KMOD_RALT)
    typist.type("ą")
    assert typist.prompt.text == "Wą"
