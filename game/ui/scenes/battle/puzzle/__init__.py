"""What a Win in one puzzle does differently from a battle."""
