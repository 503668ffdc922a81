"""Saved games: the journal, its cache, older formats, and taking a game elsewhere."""
