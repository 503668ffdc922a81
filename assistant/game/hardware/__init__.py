"""The dice tray, the tower and the lights."""
