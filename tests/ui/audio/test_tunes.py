"""The sound effects, measured as the mixer gets them: it is opened for this one format alone."""

from itertools import combinations, product

import numpy as np
import pytest

from game.ui.audio.tunes import RATE, TUNES, samples

BLOWS = ("hit", "pierce", "thud", "clang", "blaze", "fall", "knell")


@pytest.fixture(scope="module")
def waves():
    return {name: np.array(samples(tune)) / 32_767 for name, tune in TUNES.items()}


def decibels(amplitude):
    return 20 * np.log10(amplitude)


def filtered(wave, gain_at):
    """The wave, between two silences, with each frequency multiplied by its gain."""
    padded = np.pad(wave, 4096)
    gains = gain_at(np.fft.rfftfreq(len(padded), 1 / RATE))
    return np.fft.irfft(np.fft.rfft(padded) * gains, len(padded))


def a_weighting(hertz):
    """The ear's gain for quiet sounds, as a sound level meter has it."""
    low, lower_middle, upper_middle, high = (hertz**2 + f**2 for f in (20.6, 107.7, 737.9, 12194))
    return 1.259 * 12194**2 * hertz**4 / (low * np.sqrt(lower_middle * upper_middle) * high)


def loudness(wave):
    """The A-weighted level of the loudest eighth of a second."""
    energy, window = np.cumsum(filtered(wave, a_weighting) ** 2), RATE // 8
    return decibels(np.sqrt((energy[window:] - energy[:-window]).max() / window))


def splash(wave):
    """The peak above every overtone. Only a jump or a corner in the wave reaches so high."""
    return decibels(abs(filtered(wave, lambda hertz: np.clip(hertz / 2000 - 4.25, 0, 1))).max())


@pytest.mark.parametrize("name", TUNES)
def test_an_effect_is_short_and_centred_and_has_no_click_anywhere(waves, name):
    wave = waves[name]
    assert len(wave) < 2 * RATE
    assert wave[0] == wave[-1] == 0
    assert abs(wave.mean()) < 0.001
    assert splash(wave) < -95


def test_the_measure_of_clicks_finds_a_note_that_is_cut_short(waves):
    assert splash(waves["win"][: RATE // 2]) > -70


def test_any_three_effects_can_overlap_anyhow_without_clipping(waves):
    assert max(abs(wave).max() for wave in waves.values()) < 1 / 3


def test_all_the_effects_of_one_order_can_start_together_as_they_do_with_no_animation(waves):
    longest = max(map(len, waves.values()))
    padded = {name: np.pad(wave, (0, longest - len(wave))) for name, wave in waves.items()}
    for blows, last in product(combinations(BLOWS, 2), ("click", "win", "lose")):
        assert abs(sum(padded[name] for name in ("step", *blows, "block", last))).max() < 1


def test_effects_are_equally_loud_but_for_the_softer_ones_that_are_heard_all_the_time(waves):
    levels = {name: loudness(wave) for name, wave in waves.items()}
    usual = [levels.pop(name) for name, tune in TUNES.items() if not tune.softer_by]
    assert -28 < min(usual) < max(usual) < min(usual) + 3
    assert set(levels) == {"click", "step", "turn", "block"}
    assert all(min(usual) - 10 < level < min(usual) for level in levels.values())
