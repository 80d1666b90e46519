"""Drawing, text, widgets and dialogs. It knows nothing of the game."""
