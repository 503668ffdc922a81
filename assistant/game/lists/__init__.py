"""Army lists: the file, what it comes to in a game, and which toy is which of its figures."""
