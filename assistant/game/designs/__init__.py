"""Games that people write as a file: reading one, and the folder that they are kept in."""
