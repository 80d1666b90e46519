"""What is legal in a map, but surely not meant."""
