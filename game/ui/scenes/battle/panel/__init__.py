"""Draws the cards, the log and the buttons beside a battle's board."""
