"""Learning one family's toys and table from three pictures, with no training run."""
