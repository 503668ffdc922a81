"""Finding figures in one picture: the models, boxes and base points."""
