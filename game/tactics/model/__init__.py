"""What a map can say, and the state of play: plain frozen data, with no rules of combat."""
