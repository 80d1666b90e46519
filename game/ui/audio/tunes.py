"""The sound effects, each a few notes worked out as samples."""

import math
from array import array
from collections.abc import Sequence
from typing import NamedTuple

RATE = 22_050
_ONSET = 0.004  # seconds; a note that starts at once clicks


class Note(NamedTuple):
    start: float  # seconds
    length: float
    pitches: tuple[float, ...]  # hertz, glided through
    loudness: float
    overtones: tuple[float, ...] = (1, 0.25, 0.08)  # how strong each multiple of the pitch is


def _chime(semitones: Sequence[int], apart: float, length: float, loudness: float) -> list[Note]:
    """Notes one after another, with ``semitones`` counted from the C above middle C."""
    return [
        Note(index * apart, length, (523.25 * 2 ** (step / 12),), loudness)
        for index, step in enumerate(semitones)
    ]


_REEDY = (1, 0.7, 0.5, 0.3, 0.15)
TUNES: dict[str, list[Note]] = {
    "click": [Note(0, 0.045, (900, 700), 0.18)],
    "step": [Note(0.09 * i, 0.07, (pitch, 130), 0.3) for i, pitch in enumerate((230, 200, 230))],
    "hit": [Note(0, 0.16, (260, 90), 0.4, _REEDY), Note(0, 0.09, (1900, 1500), 0.14)],
    "pierce": [Note(0, 0.07, (2200, 900), 0.16), Note(0.02, 0.13, (330, 170), 0.36, _REEDY)],
    "thud": [Note(0, 0.28, (150, 50), 0.55, _REEDY), Note(0, 0.05, (700, 300), 0.18)],
    "clang": [Note(0, 0.14, (260, 90), 0.32, _REEDY), Note(0, 0.3, (1480, 1440), 0.18, _REEDY)],
    "blaze": [Note(0, 0.32, (180, 520, 140, 400, 110, 260, 80), 0.4, _REEDY)],
    "fall": [Note(0, 0.14, (260, 90), 0.4, _REEDY), Note(0.08, 0.4, (392, 130), 0.3)],
    "knell": [Note(0, 0.14, (260, 90), 0.4, _REEDY), Note(0.1, 0.9, (196,), 0.3, _REEDY)],
    "heal": _chime((7, 11, 14), 0.07, 0.3, 0.2),
    "turn": _chime((-5, 0), 0.1, 0.3, 0.2),
    "win": _chime((0, 4, 7, 12), 0.11, 0.6, 0.25),
    "lose": _chime((-5, -9, -12), 0.2, 0.6, 0.28),
    "block": [Note(0, 0.1, (420, 240), 0.4)],
    "meow": [Note(0, 0.5, (560, 860, 800, 620, 480), 0.4, _REEDY)],
}


def samples(notes: Sequence[Note]) -> "array[int]":
    """The notes as signed 16-bit mono samples."""
    wave = [0.0] * (1 + max(round(note.start * RATE) + round(note.length * RATE) for note in notes))
    for note in notes:
        first, count = round(note.start * RATE), round(note.length * RATE)
        phase, strength = 0.0, note.loudness / sum(note.overtones)
        for index in range(count):
            share = index / count
            phase += math.tau * _glide(note.pitches, share) / RATE
            level = strength * min(1, index / RATE / _ONSET) * (1 - share) ** 2
            tone = sum(part * math.sin(phase * n) for n, part in enumerate(note.overtones, 1))
            wave[first + index] += level * tone
    return array("h", (round(value * 32_767) for value in wave))


def _glide(pitches: Sequence[float], share: float) -> float:
    index, part = divmod(share * (len(pitches) - 1), 1)
    here, after = pitches[int(index)], pitches[min(int(index) + 1, len(pitches) - 1)]
    return here + (after - here) * part
