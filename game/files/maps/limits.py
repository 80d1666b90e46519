"""The most that a map may hold. They keep any file quick to open or to refuse."""

from game.files.yamltext.tree import Dialect, Limit
from game.text.texts import LANGUAGES

FORMAT = 1  # the newest; a map that names none is format 1 for ever
FILE_BYTES = 8 << 20
SIDE = 1_000
LANDSCAPE_SIDE = 100  # of a campaign's: more could not be made out
UNITS = 2_000
POINTS = 999
COST = 99
NUMBER = 999  # health, attack, turns and the like
REACH = 20
OWN_MOVEMENTS = 12
CONDITIONS = 12  # goals; ways to lose; medals
EVENTS = 200
LINES = 100  # in one event
CHANGES = 2_000  # likewise
EFFECTS = 100  # of one kind on units, likewise
INCLUDES = 20  # files in all
PICTURE_SIDE = 4_096

DIALECT = Dialect(
    depth=Limit(20, "limit.depth"),
    values=Limit(2_000_000, "limit.values"),
    bulk_key="tiles",
    bulk_side=Limit(SIDE, "limit.side"),
    outside_bulk=Limit(200_000, "limit.outside_tiles"),
    list_lengths={"units": Limit(UNITS, "limit.units")},
    text_keys=("name", "description", "hint", "author", "text", *LANGUAGES),
)
