"""What every scene is built on: its services, its requests, and the cards that all share."""
