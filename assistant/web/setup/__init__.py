"""From a first start to a game."""
