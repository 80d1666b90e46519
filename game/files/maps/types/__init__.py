"""The types of value that the table of keys is made of."""
