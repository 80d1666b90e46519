import subprocess
import sys
import time

import pygame

from game.ui.audio.sound import Sound
from game.ui.audio.tunes import TUNES
from tests.drawn import ROOT


def test_an_effect_reaches_the_mixer_unless_the_volume_is_off(monkeypatch):
    monkeypatch.setattr("game.ui.audio.sound.TUNES", {"win": TUNES["win"]})  # for speed
    sound = Sound()
    sound.open()
    while not sound._samples.done():
        time.sleep(0.01)
    for volume in (0, 0.5):
        sound.volume = volume
        sound.play("win")
        assert pygame.mixer.get_busy() == bool(volume)
    sound.close()


def test_a_battle_is_heard(player, write):
    heard = []
    player.app.services.sound.play = heard.append
    player.open(write("tiles: ....\nunits: [{at: [0, 0]}, {at: [3, 0], team: red, health: 1}]"))
    player.click((0, 0), (3, 0))
    player.settle()
    assert heard == ["step", "fall", "win"]


def test_with_no_audio_device_nothing_is_printed(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "alsa")
    monkeypatch.setenv("AUDIODEV", "no-such-device")
    code = "from game.ui.audio.sound import Sound; s = Sound(); s.open(); s.play('win'); s.close()"
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, check=True)
    assert done.stdout + done.stderr == b""
