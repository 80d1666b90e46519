import math

import pygame
import pytest

from game.files.maps.keys import FIGURES
from game.tactics.commands import Act
from game.tactics.rules import perform
from game.ui.art.health import HALE
from game.ui.art.motions import MOTIONS
from game.ui.audio.tunes import TUNES
from game.ui.scenes.battle.animation.pieces import draw_units
from game.ui.scenes.battle.animation.playback import AFTERMATH, IMPACT, Playback
from game.ui.toolkit.theme import INK
from tests.ui.art.pixels import GREEN, area_of, encoded, filled, pixels


@pytest.fixture
def blow(player, write):
    """Blue strikes to its left. Gives the units as they are drawn, so many seconds into it."""

    def blow(striker="look: soldier", target="health: 30", gap=1):
        path = write(f"""
            tiles: ........
            classes: {{x: {{{striker}, reach: [1, 3]}}}}
            units:
              - {{at: [4, 0], class: x}}
              - {{at: [{4 - gap}, 0], team: red, attack: 0, {target}}}
              - {{at: [7, 0], team: red}}
        """)
        path.with_name("own.png").write_bytes(encoded(filled(GREEN, (8, 12))))
        player.open(path)
        battle = player.scene.battle
        after, events = perform(battle, Act(battle.units[0].id, ((4, 0),), battle.units[1].id))

        def frame(seconds):
            playback, surface = Playback(battle), pygame.Surface(player.app.surface.get_size())
            playback.play(events, after)
            playback.update(seconds)
            draw_units(surface, player.scene.board, playback, (), {})
            return surface

        return frame

    return blow


def cell_of(player, surface, cell):
    size = player.camera.size
    return surface.subsurface(pygame.Rect(player.pixel(cell), (0, 0)).inflate(size, size))


def test_every_look_has_a_motion_of_its_own():
    assert set(MOTIONS) == set(FIGURES)
    assert len(set(MOTIONS.values())) == len(FIGURES)
    assert {motion.sound for motion in MOTIONS.values()} <= set(TUNES)


@pytest.mark.parametrize(
    ("striker", "gap"),
    [*((f"look: {look}", 1) for look in FIGURES), ("look: guard", 3), ("image: own.png", 1)],
)
def test_a_striker_winds_up_strikes_and_comes_to_rest(player, blow, striker, gap):
    frame = blow(striker, gap=gap)
    times = (0, 0.17, IMPACT - 0.03, IMPACT + 0.02, IMPACT + AFTERMATH - 0.01)
    first, *moving, last = (pixels(cell_of(player, frame(time), (4, 0))) for time in times)
    assert first == last
    assert first not in moving
    assert moving[0] != moving[-1]


def test_a_drummer_beats_his_drum_as_he_hands_over_points(player, write):
    path = write("""
        tiles: .....
        units:
          - {at: [1, 0], look: drummer, traits: [relay], color: "#14b43c"}
          - {at: [2, 0]}
          - {at: [4, 0], team: red}
    """)
    player.open(path)
    battle, places = player.scene.battle, []
    after, events = perform(battle, Act(battle.units[0].id, ((1, 0),), battle.units[1].id))
    playback = Playback(battle)
    playback.play(events, after)
    for _ in range(2):
        surface = pygame.Surface(player.app.surface.get_size())
        draw_units(surface, player.scene.board, playback, (), {})
        places.append(area_of(surface, GREEN))
        playback.update(0.15)
    assert places[1].top < places[0].top
    assert playback.sounds == {"drum"}


def test_an_authors_picture_draws_back_and_then_lunges_at_its_target(blow):
    frame = blow("image: own.png")
    rest, wound, struck = (area_of(frame(time), GREEN).centerx for time in (0, 0.25, IMPACT))
    assert struck < rest < wound


def test_health_drains_only_once_the_blow_has_landed(player, blow):
    frame, bars = blow(), []
    bar = area_of(cell_of(player, frame(0), (3, 0)), HALE).inflate(0, -2)
    for time in (0, IMPACT - 0.1, IMPACT + 0.12, IMPACT + 0.22, math.inf):
        empty = area_of(cell_of(player, frame(time), (3, 0)).subsurface(bar), INK)
        bars.append(empty.width if empty else 0)
    assert 0 == bars[0] == bars[1] < bars[2] < bars[3] < bars[4]


def test_one_who_falls_is_seen_lying_and_then_is_gone(player, blow):
    frame = blow(target="health: 1, color: '#14b43c'")
    standing, lying, gone = (area_of(frame(time), GREEN) for time in (0, IMPACT + 0.6, math.inf))
    assert lying.width < lying.height * standing.width / standing.height
    assert gone is None


def test_a_spent_unit_is_greyed_and_its_health_dimmed(player, blow):
    blow()
    battle, board, shown = player.scene.battle, player.scene.board, []
    for spent in ((), [battle.units[2].id]):
        surface = pygame.Surface(player.app.surface.get_size())
        draw_units(surface, board, Playback(battle), spent, {})
        cell = cell_of(player, surface, (7, 0))
        shown.append(bool(area_of(cell, HALE)))
    assert shown == [True, False]
