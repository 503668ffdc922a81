"""What the camera sees, set against the game."""
