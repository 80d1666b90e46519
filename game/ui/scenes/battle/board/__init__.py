"""Draws a battle's board."""
