"""Actions, offers and results."""
