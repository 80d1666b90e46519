"""Maps and campaigns as zips: packing one, and opening one that a friend has sent."""
