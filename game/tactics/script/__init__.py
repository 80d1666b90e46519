"""What an author scripts: goals, ways to lose, medals, events and orders."""
