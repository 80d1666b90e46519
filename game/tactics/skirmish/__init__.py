"""Battles made from a seed. Start reading at ``land.make_land``."""
