"""Finding a family's own toys."""
