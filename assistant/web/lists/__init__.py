"""Army lists, and matching one to the toys."""
