"""Pictures of toys on tables, for the practice table and for training. Private."""
