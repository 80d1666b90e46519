"""Choosing a generated map, and an army for it."""
