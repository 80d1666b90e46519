"""Turns the player's clicks into orders and questions. It knows cells, not pixels."""
