import pytest
from pygame import Surface

from game.ui.toolkit.pictures import PictureCache


@pytest.mark.parametrize(
    ("window", "megabytes"),
    [((1, 1), 4), ((1280, 720), 4), ((1920, 1080), 6), ((3840, 2160), 12), ((7680, 4320), 12)],
)
def test_a_cache_keeps_more_for_a_larger_window(window, megabytes, monkeypatch):
    monkeypatch.setattr(PictureCache, "_share", 1)
    cache = PictureCache(12)
    PictureCache.fit_all_to(window)
    for key in range(20):
        cache.put(key, Surface((500, 500), 0, 32))  # a little under a megabyte
    assert [key for key in range(20) if cache.get(key)] == list(range(20 - megabytes, 20))
