"""The sound effects, each a few notes worked out as samples, and all made equally loud."""

import math
from array import array
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

RATE = 22_050
_LEVEL = -26.5  # decibels below full scale: low enough that any three effects add up unclipped
_HEARD_AT_ONCE = 0.08  # seconds over which the ear sums a sound
_BASS = 500  # hertz; below it, ears and small speakers lose a note


class Note(NamedTuple):
    start: float  # seconds
    length: float
    pitches: tuple[float, ...]  # hertz, glided through
    strength: float = 1  # beside the other notes of its tune
    overtones: tuple[float, ...] = (1, 0.25, 0.08)  # how strong each multiple of the pitch is
    onset: float = 0.005  # seconds; a note that starts at once clicks


class Tune(NamedTuple):
    notes: Sequence[Note]
    softer_by: float = 0  # decibels, for one that is heard all the time


def _chime(semitones: Sequence[int], apart: float, length: float) -> list[Note]:
    """Notes one after another, with ``semitones`` counted from the C above middle C."""
    return [
        Note(index * apart, length, (523.25 * 2 ** (step / 12),))
        for index, step in enumerate(semitones)
    ]


_REEDY = (1, 0.7, 0.5, 0.3, 0.15)
_HOLLOW = (0.6, 0.8, 1, 0.8, 0.6, 0.4)  # so that a low note carries
_BLOW = Note(0, 0.16, (260, 90), 1, _REEDY)
TUNES: dict[str, Tune] = {
    "click": Tune([Note(0, 0.045, (900, 700))], softer_by=8),
    "step": Tune(
        [Note(0.09 * i, 0.07, (pitch, 130)) for i, pitch in enumerate((230, 200, 230))], softer_by=8
    ),
    "turn": Tune(_chime((-5, 0), 0.1, 0.3), softer_by=3),
    "hit": Tune([_BLOW, Note(0, 0.09, (1900, 1500), 0.35)]),
    "pierce": Tune([Note(0, 0.07, (2200, 900), 0.45), Note(0.02, 0.13, (330, 170), 1, _REEDY)]),
    "thud": Tune([Note(0, 0.28, (150, 50), 1, _HOLLOW), Note(0, 0.05, (700, 300), 0.2)]),
    "clang": Tune([_BLOW, Note(0, 0.3, (1480, 1440), 0.55, _REEDY)]),
    "blaze": Tune([Note(0, 0.32, (180, 520, 140, 400, 110, 260, 80), 1, _REEDY)]),
    "rend": Tune([_BLOW, Note(0, 0.2, (700, 1700), 0.4)]),
    "boom": Tune([Note(0, 0.45, (220, 70, 110, 45), 1, _HOLLOW), Note(0, 0.12, (900, 250), 0.3)]),
    "reel": Tune([Note(0.05 * i, 0.05, (420 + 70 * i,), 1, _REEDY) for i in range(5)]),
    "net": Tune([Note(0, 0.2, (1300, 500, 700, 260))]),
    "drum": Tune([Note(start, 0.14, (190, 110), 1, _HOLLOW) for start in (0, 0.16, 0.27)]),
    "creak": Tune([Note(0, 0.4, (130, 170, 160, 330), 1, _HOLLOW, onset=0.12)]),
    "sink": Tune([Note(0.13 * i, 0.22, (340 - 60 * i, 760 - 150 * i)) for i in range(3)]),
    "gain": Tune(_chime((0, 7, 12), 0.05, 0.2)),
    "fall": Tune([_BLOW, Note(0.08, 0.4, (392, 130), 0.75)]),
    # A bell: a low note, and the minor third above its octave.
    "knell": Tune([_BLOW, Note(0.15, 1.7, (196,), 1, _HOLLOW), Note(0.15, 1.2, (466,), 0.3, (1,))]),
    "heal": Tune(_chime((7, 11, 14), 0.07, 0.3)),
    "win": Tune(_chime((0, 4, 7, 12), 0.11, 0.6)),
    "lose": Tune(_chime((-5, -9, -12), 0.2, 0.6)),
    "block": Tune([Note(0, 0.1, (420, 240))], softer_by=2),
    "meow": Tune([Note(0, 0.5, (560, 860, 800, 620, 480), 1, _REEDY, onset=0.09)]),
}


def samples(tune: Tune) -> "array[int]":
    """The tune as signed 16-bit mono samples."""
    wave = _wave(tune.notes)
    gain = 10 ** ((_LEVEL - tune.softer_by) / 20) / _loudness(wave)
    return array("h", (round(value * gain * 32_767) for value in wave))


def _wave(notes: Sequence[Note]) -> list[float]:
    wave = [0.0] * (1 + max(round(note.start * RATE) + round(note.length * RATE) for note in notes))
    for note in notes:
        first, count = round(note.start * RATE), round(note.length * RATE)
        phase, strength = 0.0, note.strength / sum(note.overtones)
        # Overtones that are out of step sound the same, but their peaks do not pile up.
        parts = [(n, part, n * n * math.pi / 5) for n, part in enumerate(note.overtones, 1)]
        for index in range(count):
            share = index / count
            phase += math.tau * _glide(note.pitches, share) / RATE
            swell = math.sin(math.pi / 2 * min(1, index / RATE / note.onset)) ** 2
            tone = sum(part * math.sin(phase * n + lead) for n, part, lead in parts)
            wave[first + index] += strength * swell * (1 - share) ** 2 * tone
    return wave


def _glide(pitches: Sequence[float], share: float) -> float:
    index, part = divmod(share * (len(pitches) - 1), 1)
    here, after = pitches[int(index)], pitches[min(int(index) + 1, len(pitches) - 1)]
    return here + (after - here) * part


def _loudness(wave: Sequence[float]) -> float:
    """The root mean square of the wave's loudest moment, with its bass turned down."""
    pull, window = math.tau * _BASS / RATE, round(_HEARD_AT_ONCE * RATE)
    bass = accumulate(wave, lambda smoothed, value: smoothed + (value - smoothed) * pull)
    energy = list(accumulate((value - low) ** 2 for value, low in zip(wave, bass, strict=True)))
    earlier = [0.0] * window + energy
    return math.sqrt(max(now - then for now, then in zip(energy, earlier, strict=False)) / window)
