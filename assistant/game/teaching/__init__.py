"""What the players teach the camera, and what it learns from play."""
