"""Playing on a map: a battle, or a sandbox where the map has one team."""
