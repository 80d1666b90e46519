"""A cat board on the screen, and advice about it, as the game and the editor share them."""
