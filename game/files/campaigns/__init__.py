"""Campaigns: a folder's battles in order, the rules that they share, and the way through them."""
