"""A projector as a camera in reverse: aligning it, and keeping its light out of the tracker's pictures."""
