"""A voice of our own, for a browser that has none: text in, sound out. It knows no game."""
