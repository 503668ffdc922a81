"""Training the terrain model."""
