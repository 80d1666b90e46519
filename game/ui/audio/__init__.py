"""Sound effects, made by code."""
