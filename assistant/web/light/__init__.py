"""Light on the table: the projector and the strip."""
