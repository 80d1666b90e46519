"""The first screen, and choosing a map."""
