"""Random maps that are fair: turned half round, each is itself with the teams swapped."""

from pathlib import Path
from random import Random

from game.files.maps.load import load_map

FIGHTERS = ["soldier", "soldier", "archer", "archer", "guard", "rider", "rider", "flyer"]
HARMFUL = "terrain: {s: {name: swamp, cost: 2, damage: 3}, L: {name: lava, cost: 1, damage: 8}}"
_TRAITS = ("aim", "brace", "charge", "hit_and_run", "shove")  # those that release 1.1 knows


def mirrored_text(seed, width=16, height=12, army=None, goal="rout", is_wild=False):
    """``height`` must be even, for hex rows to mirror. A wild map has traits and harmful ground."""
    dice = Random(seed)
    army = army or dice.choice([4, 5, 5, 6])
    shares = [66, 14, 6, 3, 6, 3, 2, 6 * is_wild, 6 * is_wild]
    rows = [dice.choices(".fh^~X+sL", shares, k=width) for _ in range(height)]
    kinds = dice.choices(FIGHTERS, k=army)
    if army > 1 and dice.random() < 0.4:
        kinds[-1] = "healer"
    deep = max(3, 2 * army // height + 1)
    places = dice.sample([(x, y) for x in range(deep) for y in range(height)], army)
    for x, y in places:
        rows[y][x] = "."
    for y, row in enumerate(rows):
        for x in range((width + 1) // 2):
            rows[-1 - y][-1 - x] = row[x]
    if is_wild:
        kinds = [with_a_trait(kind, dice) for kind in kinds]
    units = [
        f"- {{class: {kind}, team: {team}, at: [{x}, {y}]}}"
        for kind, (left, top) in zip(kinds, places, strict=True)
        for team, x, y in (("blue", left, top), ("red", width - 1 - left, height - 1 - top))
    ]
    head = [
        f"grid: {dice.choice(['square', 'hex'])}",
        f"zone_of_control: {dice.random() < 0.5}",
        f"goal: {goal}",
        *[HARMFUL] * is_wild,
    ]
    return "\n".join([*head, "tiles: |", *("  " + "".join(row) for row in rows), "units:", *units])


def with_a_trait(kind, dice):
    """Two fighters in three get a trait."""
    has_one = kind != "healer" and dice.random() < 2 / 3
    return f"{kind}, traits: [{dice.choice(_TRAITS)}]" if has_one else kind


def playable_text(seed, **options):
    """Drawn again while the loader warns, as it does where the armies cannot meet."""
    for attempt in range(100):
        text = mirrored_text(f"{seed}/{attempt}", **options)
        if not load_map(Path("generated"), text.encode()).warnings:
            return text
    raise ValueError(f"no playable map for {options}")


def mirrored(seed, **options):
    return load_map(Path("generated"), playable_text(seed, **options).encode()).content
