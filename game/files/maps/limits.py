"""The most that a map may hold. They keep any file quick to open or to refuse."""

FORMAT = 1
FILE_BYTES = 8 << 20
SIDE = 1_000
UNITS = 2_000
POINTS = 999
COST = 99
NUMBER = 999  # health, attack, turns and the like
REACH = 20
DEPTH = 20
VALUES = 2_000_000  # with aliases expanded
# Only `tiles` has a use for very many values, so any other flood can be refused early.
VALUES_OUTSIDE_TILES = 200_000
PROBLEMS = 20
