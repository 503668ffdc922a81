"""Making the dice models."""
