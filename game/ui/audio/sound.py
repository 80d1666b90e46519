"""Plays the effects, where there is anything to play them on."""

from concurrent.futures import Future

import pygame

from game.ui.system.background import in_background
from game.ui.system.mixer import open_mixer

from .tunes import RATE, TUNES, samples


class Sound:
    """Plays effects once it has been opened, and stays silent where there is no audio device."""

    def __init__(self) -> None:
        self.volume = 1.0
        self._samples: Future[dict[str, bytes]] | None = None

    def open(self) -> None:
        if open_mixer(RATE):
            self._samples = in_background(
                lambda: {name: samples(notes).tobytes() for name, notes in TUNES.items()}
            )

    def close(self) -> None:
        if self._samples:
            self._samples = None
            pygame.mixer.quit()

    def play(self, name: str) -> None:
        if self.volume and self._samples and self._samples.done():
            effect = pygame.mixer.Sound(buffer=self._samples.result()[name])
            effect.set_volume(self.volume)
            effect.play()
