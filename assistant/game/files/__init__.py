"""How the TOML files that people make and share are read and kept: games, army lists and scenarios."""
