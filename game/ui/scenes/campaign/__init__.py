"""A campaign's chain of battles, and improving a hero between them."""
