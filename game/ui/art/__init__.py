"""All of the game's pictures, drawn by code at whatever size is asked for."""
