"""Making the models. Needs the `train` extra."""
