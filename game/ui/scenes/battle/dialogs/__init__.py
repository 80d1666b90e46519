"""The cards that cover a battle until they are answered."""
