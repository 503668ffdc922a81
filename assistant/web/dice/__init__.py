"""The dice tray, the tower and the tally."""
