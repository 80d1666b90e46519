"""What the mouse and the keys mean: clicks, drags, shortcuts and the editing of a line."""
