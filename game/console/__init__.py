"""What the commands that open no window work out and print."""
