"""The one owner of changing state: actions, the journal, dice, and the camera set against the game."""
