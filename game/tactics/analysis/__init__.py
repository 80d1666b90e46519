"""Questions about a position or a map, such as where the danger is. None changes anything."""
