"""Making the object head, which finds things of any kind in the backbone's features."""
