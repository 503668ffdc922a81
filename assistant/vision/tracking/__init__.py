"""Following figures through time: the background model, occlusion and tracks."""
