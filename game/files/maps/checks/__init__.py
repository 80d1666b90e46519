"""What is well written in a map, but cannot be, or is surely not meant."""
